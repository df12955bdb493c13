// What the exercises say of Grundy numbers.
#pragma once

#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message which_value{"What is the value of a pile of {0}?",
                                     "돌 {0}개의 그런디 수는 얼마일까요?"};
inline constexpr Message value_is_reached{
    "{0} is not missing: a move reaches it.",
    "{0}{0:은/는} mex가 아닙니다. 이렇게 두면 갈 수 있습니다."};
inline constexpr Message smaller_is_missing{
    "A smaller number than {0} is missing. These are all the moves.",
    "{0}보다 작은 수 중에 빠진 것이 있습니다. 가능한 수는 다음이 전부입니다."};
inline constexpr Message reaches{"Taking {0} leaves {1}, whose value is {2}.",
                                 "{0}개를 가져가면 {1}개가 남고, 그런디 수는 {2}입니다."};
inline constexpr Message right_value{
    "Right: the moves reach {0}, so the first that is missing is {1}.",
    "맞습니다. 갈 수 있는 그런디 수는 {0}뿐이므로 mex는 {1}입니다."};
inline constexpr Message values_filled{
    "A value of 0 is a loss, and any other is a win. The number says more than that, "
    "as you will see.",
    "그런디 수가 0이면 필패 상태, 아니면 필승 상태입니다. 그런디 수로 승패 말고 무엇을 더 알 수 "
    "있는지 이어서 봅시다."};
inline constexpr Message mask_legend{"Bit v is 1 if a move from {0} reaches the value v",
                                     "{0}개에서 그런디 수 v로 갈 수 있으면 v번 비트가 1"};
inline constexpr Message mask_read{
    "One number has done the work of 16 flags, and it needs no clearing and no search.",
    "정수 하나로 16칸 배열을 대신했습니다. 배열을 초기화하거나 탐색할 필요도 없습니다."};

inline constexpr Message reach_value{
    "This pile has the value {0}. Move to the value {1}.",
    "이 더미의 그런디 수는 {0}입니다. {1}{1:으로/로} 만들어 보세요."};
inline constexpr Message other_value{"That reaches the value {0}, and not {1}.",
                                     "그러면 그런디 수가 {1}{1:이/가} 아니라 {0}{0:이/가} 됩니다."};
inline constexpr Message every_smaller_value{
    "From the value {0} you can reach every smaller one, just as from a Nim pile of {0}.",
    "그런디 수가 {0}이면 그보다 작은 어떤 값으로도 만들 수 있습니다. 님 게임에서 돌이 {0}개인 "
    "더미와 똑같습니다."};
inline constexpr Message undo_the_rise{
    "Nimbell has raised the value from {0} to {1}. Bring it back to {0}.",
    "Nimbell이 그런디 수를 {0}에서 {1}{1:으로/로} 올렸습니다. 다시 {0}{0:으로/로} 만드세요."};
inline constexpr Message rise_undone{
    "The value is {0} again, and it is Nimbell’s move again. Raising it gained nothing.",
    "그런디 수는 다시 {0}이고 또 Nimbell의 차례입니다. 올려 봐야 소용이 없었습니다."};

inline constexpr Message which_partner{
    "Nimbell moves first. How many stones in B make that a loss for Nimbell?",
    "Nimbell이 먼저 둡니다. B에 돌을 몇 개 놓아야 Nimbell이 질까요?"};
inline constexpr Message values_differ{
    "The values {0} and {1} differ, so Nimbell evens them and wins.",
    "그런디 수가 {0}{0:과/와} {1}{1:으로/로} 달라서 Nimbell이 같게 맞추고 이깁니다."};
inline constexpr Message right_partner{"Right. Now keep the two values equal. {0}",
                                       "맞습니다. 이제 두 그런디 수를 계속 같게 맞추세요. {0}"};
inline constexpr Message leaves_values{
    "That leaves the values {0} and {1}, so now it is Nimbell who makes them equal.",
    "그런디 수가 {0}{0:과/와} {1}{1:으로/로} 달라져서 이제 Nimbell이 같게 맞춥니다."};
inline constexpr Message played_like_nim{
    "A pile of {0} played just like a Nim pile of {1}.",
    "돌 {0}개인 더미가 님 게임의 돌 {1}개짜리 더미와 같은 역할을 했습니다."};

inline constexpr Message up_to{"Up to {0} stones", "돌 {0}개까지"};
inline constexpr Message largest_value{"largest value {0}", "최댓값 {0}"};
inline constexpr Message how_large{"How large do the values get?", "그런디 수는 얼마나 커질까요?"};
inline constexpr Message fill_to{"Fill the table to {0}", "표를 {0}까지 채우기"};
inline constexpr Message how_many_flags{
    "A program ticks off each value that it meets in an array. How many places are just enough?",
    "나온 그런디 수를 배열에 표시하려고 합니다. 배열은 최소 몇 칸이어야 할까요?"};
inline constexpr Message too_few_flags{"Too few: {0} places end at the value {1}.",
                                       "모자랍니다. {0}칸으로는 {1}까지만 표시할 수 있습니다."};
inline constexpr Message too_many_flags{"That works, but {0} places are more than is needed.",
                                        "그래도 되지만 {0}칸까지는 필요 없습니다."};
inline constexpr Message first_with_value{"A pile of {0} has the value {1}.",
                                          "돌 {0}개의 그런디 수가 {1}입니다."};
inline constexpr Message none_larger{"No pile up to {0} has a larger one.",
                                     "돌 {0}개까지 그보다 큰 그런디 수는 없습니다."};
inline constexpr Message right_flags{"Right: the values go from 0 to {0}.",
                                     "맞습니다. 그런디 수는 0부터 {0}까지입니다."};
inline constexpr Message stays_small{
    "The value {0} first appears at {1} stones, and nothing larger follows within "
    "the problem’s limit.",
    "그런디 수 {0}{0:은/는} 돌 {1}개에서 처음 나오고, 문제의 제한 안에서는 더 커지지 않습니다."};

}  // namespace nimbell::learn::say
