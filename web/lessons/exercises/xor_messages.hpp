// What the exercises say of the XOR.
#pragma once

#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message which_digit{"What is the XOR’s digit in the column headed {0}?",
                                     "XOR한 값에서 {0}의 자리는 무엇일까요?"};
inline constexpr Message count_the_ones{"Not quite. Count the ones in that column.",
                                        "아닙니다. 그 자리의 1을 세어 봅시다."};
inline constexpr Message has_digit{"{0} has a {1} there.", "{0}{0:은/는} 그 자리가 {1}입니다."};
inline constexpr Message odd_ones{"The number of ones is {0}, which is odd, so the digit is 1.",
                                  "1이 {0}개로 홀수이므로 1입니다."};
inline constexpr Message even_ones{"The number of ones is {0}, which is even, so the digit is 0.",
                                   "1이 {0}개로 짝수이므로 0입니다."};
inline constexpr Message right_because{"Right. {0}", "맞습니다. {0}"};
inline constexpr Message the_xor{"The XOR of {0} is {1}. In code, XOR is written ^.",
                                 "{0}의 XOR은 {1}입니다. 코드에서는 XOR을 ^로 씁니다."};

inline constexpr Message keep_zero{"Find a move that keeps the XOR at 0. Tries left: {0}.",
                                   "XOR을 0으로 유지하는 수를 찾아보세요. {0}번 남았습니다."};
inline constexpr Message zero_is_gone{
    "Pile {0} changed, so a digit flipped and the XOR became {1}. Nimbell brings it back to 0.",
    "{0}의 비트가 바뀌어 XOR이 {1}{1:이/가} 되었습니다. Nimbell이 다시 0으로 만듭니다."};
inline constexpr Message no_move_keeps_zero{
    "Of all {0} moves, {1} keep the XOR at 0. A move changes just one row, so some column always "
    "turns odd.",
    "가능한 수 {0}가지 중 XOR이 0으로 유지되는 것은 {1}가지입니다. 한 번에 한 더미만 바뀌므로 1이 "
    "홀수 개인 자리가 반드시 생깁니다."};

inline constexpr Message which_pile{"From which pile can you bring the XOR to 0?",
                                    "어느 더미에서 가져가야 XOR을 0으로 만들 수 있을까요?"};
inline constexpr Message pile_button{"Pile {0}", "더미 {0}"};
inline constexpr Message would_grow{
    "{0} has a 0 in the column headed {1}, so it would have to grow from {2} to {3}. Any move "
    "there loses, as this one does.",
    "{0}{0:은/는} {1}의 자리가 0이라서 {2}개에서 {3}개로 늘어나야 합니다. "
    "여기서 가져가면 이렇게 집니다."};
inline constexpr Message right_pile{"Right: {0} has a 1 in the column headed {1}.",
                                    "맞습니다. {0}{0:은/는} {1}의 자리가 1입니다."};
inline constexpr Message how_many_stay{
    "Flip the digits of {0} wherever the XOR has a 1. How many stones does that leave in {0}?",
    "XOR이 1인 자리마다 {0}의 비트를 뒤집으세요. {0}에 돌이 몇 개 남을까요?"};
inline constexpr Message xor_not_zero{"That leaves an XOR of {0}, and Nimbell takes over.",
                                      "그러면 XOR이 {0}{0:이/가} 되어 Nimbell이 이깁니다."};
inline constexpr Message restored{
    "{0} XOR {1} = {2}. The highest digit that flips goes from 1 to 0, so the pile always shrinks.",
    "{0} XOR {1} = {2}입니다. 뒤집히는 비트 중 최상위 비트가 1에서 0이 되므로 "
    "더미는 항상 줄어듭니다."};

}  // namespace nimbell::learn::say
