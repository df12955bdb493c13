// What the exercises say of patterns that repeat.
#pragma once

#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message which_period{"How long is the part that repeats?",
                                      "패턴이 몇 칸마다 반복될까요?"};
inline constexpr Message not_the_period{
    "Not every {0}: a pile of {1} is a loss, but a pile of {2} is a win. Here is that win.",
    "주기는 {0}{0:이/가} 아닙니다. 돌 {1}개는 필패 상태지만 {2}개는 필승 상태입니다. "
    "이렇게 두면 이깁니다."};
inline constexpr Message right_period{"Right: it repeats every {0}.",
                                      "맞습니다. {0}칸마다 반복됩니다."};
inline constexpr Message seems_to_repeat{
    "Cut into rows of {0}, each column is all alike. But does that hold for ever?",
    "{0}칸씩 끊어 놓으면 세로로 결과가 모두 같습니다. 그런데 끝까지 그럴까요?"};

inline constexpr Message how_far_back{"To mark {0}, how many sizes back must you look at most?",
                                      "돌 {0}개의 승패를 구하려면 최대 몇 칸 앞까지 봐야 할까요?"};
inline constexpr Message window_too_short{"That is too few: one move goes back {0}.",
                                          "모자랍니다. {0}칸 앞으로 가는 수가 있습니다."};
inline constexpr Message window_too_long{
    "No move goes that far. The largest goes back {0}.",
    "그렇게 멀리는 가지 못합니다. 가장 멀리 가도 {0}칸입니다."};
inline constexpr Message right_window{"Right: the {0} sizes before it decide everything.",
                                      "맞습니다. 직전 {0}칸만 보면 승패가 정해집니다."};
inline constexpr Message twin_windows{
    "The framed window from {0} is the same as that from {1}, and {2} is a {3}. So what is {4}?",
    "{0}부터의 구간과 {1}부터의 구간이 똑같고, {2}{2:은/는} ‘{3}’입니다. "
    "그러면 {4}{4:은/는} 어떨까요?"};
inline constexpr Message proved{
    "Equal windows give equal next marks, and so equal windows again, without end. That proves the "
    "period of {0}.",
    "구간이 같으면 다음 칸도 같고, 그러면 한 칸 옮긴 구간도 같습니다. 이 과정이 계속되므로 주기가 "
    "{0}임이 증명됩니다."};

inline constexpr Message division{"{0} = {1} × {2} + <b>{3}</>", "{0} = {1} × {2} + <b>{3}</>"};
inline constexpr Message by_remainder{"One remainder gave the answer, with no table of {0} marks.",
                                      "{0}칸짜리 표 없이 나머지만으로 답을 구했습니다."};

}  // namespace nimbell::learn::say
