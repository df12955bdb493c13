// What the rules say of an entry in a program's table.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::recorded {

inline constexpr Message opener_wins{
    "With N = {0} the first player wins, by starting with stone {1}.",
    "N = {0}이면 선공이 {1}번 돌로 시작해서 이깁니다."};
inline constexpr Message opener_loses{
    "With N = {0} the first player loses, whichever of the {0} stones they start with.",
    "N = {0}이면 선공은 돌 {0}개 중 어느 것으로 시작해도 집니다."};

}  // namespace nimbell::msg::recorded
