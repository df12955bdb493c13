// What the exercises say of Grundy numbers.
#pragma once

#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message which_value{"What is the value of a pile of {0}?",
                                     "돌이 {0}개인 더미의 값은 얼마일까요?"};
inline constexpr Message value_is_reached{"{0} is not missing: a move reaches it.",
                                          "{0}{0:은/는} 빠진 값이 아닙니다. 이렇게 두면 닿습니다."};
inline constexpr Message smaller_is_missing{
    "A smaller number than {0} is missing. These are all the moves.",
    "{0}보다 작은 숫자 가운데 빠진 것이 있습니다. 둘 수 있는 방법은 이것이 전부입니다."};
inline constexpr Message reaches{"Taking {0} leaves {1}, whose value is {2}.",
                                 "{0}개를 가져가면 {1}개가 남고, 그 값은 {2}입니다."};
inline constexpr Message right_value{
    "Right: the moves reach {0}, so the first that is missing is {1}.",
    "맞습니다. 닿는 값은 {0}뿐이므로 처음 빠진 숫자는 {1}입니다."};
inline constexpr Message values_filled{
    "A value of 0 is a loss, and any other is a win. The number says more than that, as you will "
    "see.",
    "값이 0이면 지는 상태이고 나머지는 이기는 상태입니다. 값은 그보다 많은 것을 알려 줍니다."};
inline constexpr Message mask_legend{"Bit v is 1 if a move from {0} reaches the value v",
                                     "{0}개에서 한 번에 값 v로 갈 수 있으면 v번 비트가 1"};
inline constexpr Message mask_read{
    "One number has done the work of 16 flags, and it needs no clearing and no search.",
    "정수 하나가 칸 16개의 일을 했습니다. 배열을 지울 일도, 뒤질 일도 없습니다."};

inline constexpr Message reach_value{"This pile has the value {0}. Move to the value {1}.",
                                     "이 더미의 값은 {0}입니다. 값이 {1}인 곳으로 가세요."};
inline constexpr Message other_value{"That reaches the value {0}, and not {1}.",
                                     "그러면 값이 {1}{1:이/가} 아니라 {0}{0:이/가} 됩니다."};
inline constexpr Message every_smaller_value{
    "From the value {0} you can reach every smaller one, just as from a Nim pile of {0}.",
    "값 {0}에서는 더 작은 모든 값으로 갈 수 있습니다. 돌이 {0}개인 님 더미와 똑같습니다."};
inline constexpr Message undo_the_rise{
    "Nimbell has raised the value from {0} to {1}. Bring it back to {0}.",
    "Nimbell이 값을 {0}에서 {1}{1:으로/로} 올렸습니다. 다시 {0}{0:으로/로} 돌려놓으세요."};
inline constexpr Message rise_undone{
    "The value is {0} again, and it is Nimbell’s move again. Raising it gained nothing.",
    "값은 다시 {0}이고 차례도 다시 Nimbell입니다. 값을 올려서 얻은 것이 없습니다."};

inline constexpr Message which_partner{
    "Nimbell moves first. How many stones in B make that a loss for Nimbell?",
    "Nimbell이 먼저 둡니다. B에 돌을 몇 개 놓아야 Nimbell이 질까요?"};
inline constexpr Message values_differ{
    "The values {0} and {1} differ, so Nimbell evens them and wins.",
    "값이 {0}{0:과/와} {1}{1:으로/로} 달라서 Nimbell이 같게 맞추고 이깁니다."};
inline constexpr Message right_partner{"Right. Now keep the two values equal. {0}",
                                       "맞습니다. 이제 두 값을 계속 같게 맞추세요. {0}"};
inline constexpr Message played_like_nim{"A pile of {0} played just like a Nim pile of {1}.",
                                         "돌 {0}개인 더미가 돌 {1}개인 님 더미처럼 움직였습니다."};

inline constexpr Message up_to{"Up to {0} stones", "돌 {0}개까지"};
inline constexpr Message largest_value{"largest value {0}", "가장 큰 값 {0}"};
inline constexpr Message how_large{"How large do the values get?", "값은 얼마나 커질까요?"};
inline constexpr Message fill_to{"Fill the table to {0}", "표를 {0}까지 채우기"};
inline constexpr Message how_many_flags{
    "A program ticks off each value that it meets in an array. How many places are just enough?",
    "나온 값을 배열에 하나씩 표시하려고 합니다. 딱 맞는 칸 수는 얼마일까요?"};
inline constexpr Message too_few_flags{"Too few: {0} places end at the value {1}.",
                                       "모자랍니다. {0}칸으로는 값 {1}까지만 표시합니다."};
inline constexpr Message too_many_flags{"That works, but {0} places are more than is needed.",
                                        "그래도 되지만 {0}칸은 남습니다."};
inline constexpr Message first_with_value{"A pile of {0} has the value {1}.",
                                          "돌이 {0}개인 더미의 값이 {1}입니다."};
inline constexpr Message none_larger{"No pile up to {0} has a larger one.",
                                     "{0}개까지 그보다 큰 값은 없습니다."};
inline constexpr Message right_flags{"Right: the values go from 0 to {0}.",
                                     "맞습니다. 값은 0부터 {0}까지입니다."};
inline constexpr Message stays_small{
    "The value {0} first appears at {1} stones, and nothing larger follows within the problem’s "
    "limit.",
    "값 {0}{0:은/는} 돌 {1}개에서 처음 나오고, 문제의 제한 안에서는 더 커지지 않습니다."};

}  // namespace nimbell::learn::say
