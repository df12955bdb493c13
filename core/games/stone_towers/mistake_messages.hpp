// The titles of the known mistakes. messages.hpp has the rules that they break.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::title {

inline constexpr Message odd_n_loses{"Every odd N loses", "홀수를 모두 패배로 봄"};
inline constexpr Message n_mod_3{"A period of 3", "주기를 3으로 봄"};
inline constexpr Message n_1_wrong{"Wrong for one stone", "돌이 하나일 때 틀림"};

}  // namespace nimbell::msg::title
