// The catalogue: generated inputs.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message shape_random{"Random", "무작위"};
inline constexpr Message shape_first_wins{"The first player wins", "선공이 이기는 입력"};
inline constexpr Message shape_second_wins{"The second player wins", "후공이 이기는 입력"};

inline constexpr Message unknown_shape{"There is no shape “{0}”. The shapes are {1}.",
                                       "없는 유형입니다: “{0}”. 유형 목록: {1}"};
inline constexpr Message bad_seed{"A seed is a whole number of up to 19 digits; found “{0}”.",
                                  "시드는 19자리 이하의 음이 아닌 정수입니다: “{0}”"};
inline constexpr Message no_steps{"Only Halli Galli has a number of steps.",
                                  "진행 횟수는 할리갈리에만 있습니다."};

}  // namespace nimbell::msg
