// What the exercises say of piles.
#pragma once

#include "web/lessons/exercises/playing_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message either{"{0} or {1}", "{0}개 또는 {1}"};
inline constexpr Message take_listed{"A move takes {0} stones.", "한 번에 돌을 {0}개 가져갑니다."};
inline constexpr Message take_any{"A move takes any number of stones from one pile.",
                                  "한 더미에서 원하는 만큼 가져갑니다."};
inline constexpr Message take_fibonacci{"A move takes 1, 2, 3, 5, 8, 13, … stones from one pile.",
                                        "한 더미에서 1, 2, 3, 5, 8, 13, …개를 가져갑니다."};
inline constexpr Message last_wins{"The last stone wins.", "마지막 돌을 가져가면 이깁니다."};
inline constexpr Message last_loses{"The last stone <b>loses</>.",
                                    "마지막 돌을 가져가면 <b>집니다</>."};
inline constexpr Message no_stones_left{"No stones are left.", "남은 돌이 없습니다."};

inline constexpr Message a_pile_of{"a pile of {0}", "돌 {0}개"};
inline constexpr Message piles_of{"the position {0}", "더미 {0}"};
inline constexpr Message stone_count{"{0} {0:stone/stones}", "돌 {0}개"};
inline constexpr Message named_pile{"{0}: {1} {1:stone/stones}", "{0}: 돌 {1}개"};
inline constexpr Message valued_pile{"{0}: {1} {1:stone/stones}, value {2}",
                                     "{0}: 돌 {1}개, 그런디 {2}"};
inline constexpr Message take{"take {0}", "{0}개 가져가기"};
inline constexpr Message take_from{"take {0} from {1}", "{1}에서 {0}개 가져가기"};
inline constexpr Message take_button{"Take {0}", "{0}개 가져가기"};
inline constexpr Message from_pile{"Take from {0}", "{0}에서 가져가기"};
inline constexpr Message took{"{0} took {1}, leaving {2}.",
                              "{0}: {1}개를 가져가 {2}개가 남았습니다."};
inline constexpr Message took_from{"{0} took {1} from {2}, leaving {3}.",
                                   "{0}: {2}에서 {1}개를 가져가 {3}{3:이/가} 되었습니다."};
inline constexpr Message move_to{"Move to {0}", "{0}{0:으로/로} 이동"};
inline constexpr Message tap_a_square{"Your move: choose a framed square.",
                                      "내 차례입니다. 테두리가 있는 칸을 고르세요."};
inline constexpr Message grid_legend{"Down: stones in A. Across: stones in B",
                                     "세로: A의 돌 개수, 가로: B의 돌 개수"};
inline constexpr Message size_bits{"Each size in binary", "돌 개수를 이진수로"};
inline constexpr Message value_bits{"Each value in binary", "그런디 수를 이진수로"};
inline constexpr Message xor_is{"XOR = {0}", "XOR = {0}"};

inline constexpr Message leaves_a_win{"That move hands Nimbell a <1>win</>.",
                                      "그렇게 두면 Nimbell에게 <1>필승 상태</>를 넘겨줍니다."};
inline constexpr Message leaves_unequal{
    "That leaves the piles unequal, so the mirror is now Nimbell’s.",
    "두 더미의 크기가 달라져서 이제 Nimbell이 대칭 전략을 씁니다."};
inline constexpr Message leaves_xor{
    "That leaves an XOR of {0}, so from now on it is Nimbell who makes it 0.",
    "XOR이 0이 아니라 {0}{0:이/가} 되었습니다. 이제부터 0을 만드는 쪽은 Nimbell입니다."};
inline constexpr Message last_stone_wins{"If the last stone wins", "마지막 돌을 가져가면 승리"};
inline constexpr Message last_stone_loses{"If the last stone loses", "마지막 돌을 가져가면 패배"};
inline constexpr Message not_swapped{
    "No, they are not just swapped: a pile of {0} has the same mark in both tables.",
    "승패가 그대로 뒤집히지는 않습니다. 돌 {0}개는 두 표에서 결과가 같습니다."};
inline constexpr Message pair{"({0})", "({0})"};
inline constexpr Message try_a_move{"Try a move: {0} to go.",
                                    "한 수 두어 보세요. {0}번 남았습니다."};
inline constexpr Message has_an_answer{"Nimbell has an answer to that.",
                                       "Nimbell이 받아칠 수 있습니다."};
inline constexpr Message all_moves_lose{
    "Every move loses, so {0} is a losing position. Leave it to your opponent whenever you can.",
    "어떻게 두어도 지므로 {0}{0:은/는} 필패 상태입니다. 이 상태를 상대에게 넘겨주면 이깁니다."};
inline constexpr Message losing_sizes{"The losing sizes so far are {0}.",
                                      "여기까지의 필패 상태는 {0}입니다."};
inline constexpr Message losing_squares{"The losing positions are {0}: the two piles are equal.",
                                        "필패 상태는 {0}입니다. 모두 두 더미의 크기가 같습니다."};

}  // namespace nimbell::learn::say
