// Fimber's rules, input, answers and mistakes, in both languages.
#pragma once

#include "core/messages/catalogue/reading.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message fimber{"Fimber", "핌버"};
inline constexpr Message fimber_summary{"Nim with moves of 1, 2, 3, 5, 8 and so on",
                                        "한 더미에서 피보나치 수만큼"};
inline constexpr Message fimber_rules{
    "There are N piles of stones, and two players take turns. A move takes a Fibonacci number of "
    "stones (1, 2, 3, 5, 8, …) from one pile. Whoever takes the last stone wins. "
    "Both play perfectly.",
    "돌 더미 N개를 두고 두 사람이 번갈아 한 더미에서 피보나치 수(1, 2, 3, 5, 8, …)만큼 돌을 "
    "가져갑니다. 마지막 돌을 가져가는 사람이 이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message fimber_format{
    "The first line holds N (1 to 100,000). The second holds the sizes of the N piles "
    "(1 to 3,000,000).\n"
    "The output is koosaga if the first player wins, and cubelover if the second does.",
    "첫째 줄에 N(1 이상 100,000 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 "
    "3,000,000 이하)가 주어집니다.\n"
    "선공이 이기면 koosaga, 후공이 이기면 cubelover를 출력합니다."};

inline constexpr Message pile_count{"the number of piles", "더미의 개수"};
inline constexpr Message too_few_piles{"A game has at least 1 pile; found {0}.",
                                       "더미는 1개 이상이어야 하는데 {0}입니다."};
inline constexpr Message too_many_piles{"{0} is above the limit of {1} piles.",
                                        "더미는 최대 {1}개인데 {0}개입니다."};
inline constexpr Message pile_size{"the size of a pile", "더미의 크기"};
inline constexpr Message pile_too_small{"A pile has at least 1 stone; found {0}.",
                                        "더미에는 돌이 1개 이상 있어야 하는데 {0}입니다."};
inline constexpr Message pile_too_large{"{0} is above the limit of {1} stones in a pile.",
                                        "한 더미의 돌은 최대 {1}개인데 {0}개입니다."};
inline constexpr Message beyond_budget{
    "These moves show no period within {1} stones, so a pile of {0} is out of reach.",
    "이 규칙은 돌 {1}개까지 주기가 나타나지 않아 {0}개짜리 더미는 풀 수 없습니다."};
inline constexpr Message piles_miscounted{"{0} {0:pile was/piles were} announced and {1} found.",
                                          "더미는 {0}개여야 하는데 {1}개입니다."};

inline constexpr Message unknown_moves{
    "The moves are fibonacci, any, powers:K, or a list such as 1,3,4; found “{0}”.",
    "가져갈 개수는 fibonacci, any, powers:K 또는 1,3,4 같은 목록으로 적습니다: “{0}”"};
inline constexpr Message bad_list{"A list is whole numbers, such as 1, 3 or 4; found “{0}”.",
                                  "목록에는 1, 3, 4처럼 자연수만 적습니다: “{0}”"};
inline constexpr Message bad_base{"The powers are of a number from 2 to {0}; found “{1}”.",
                                  "거듭제곱의 밑은 2부터 {0}까지입니다: “{1}”"};
inline constexpr Message bad_move{"A move takes 1 to {0} stones; found {1}.",
                                  "한 번에 가져갈 개수는 1부터 {0}까지여야 하는데 {1}입니다."};
inline constexpr Message too_many_moves{"A list holds at most {0} moves.",
                                        "목록에는 {0}가지까지 적을 수 있습니다."};

inline constexpr Message piles{"{0} {0:pile/piles}", "더미 {0}개"};
inline constexpr Message xor_not_zero{
    "The values XOR to {0}, not 0, so the first player wins. Take {1} from pile {2}.",
    "그런디 수의 XOR이 0이 아닌 {0}{0:이라서/라서} 선공이 이깁니다. {2}번 더미에서 {1}개를 "
    "가져가면 됩니다."};
inline constexpr Message xor_zero{"The values XOR to 0, so the second player wins.",
                                  "그런디 수의 XOR이 0이라서 후공이 이깁니다."};
inline constexpr Message period_found{
    "The values have period {0} and pre-period {1}. A stretch of {2}, the largest move, comes "
    "back, so all that follows it does too.",
    "그런디 수는 {1}부터 주기 {0}{0:으로/로} 반복됩니다. 최대 {2}개를 가져가는데 그 길이의 구간이 "
    "다시 나오므로 그 뒤도 반복됩니다."};
inline constexpr Message no_period{
    "No period appears within {0} stones, so piles are limited to that size.",
    "돌 {0}개까지 주기가 나타나지 않아 더미도 그 크기까지만 풀 수 있습니다."};

inline constexpr Message working_pile{"{0}  pile {1} has {2} {2:stone/stones} and value {3}",
                                      "{0}  {1}번 더미: 돌 {2}개, 그런디 수 {3}"};
inline constexpr Message working_rest{"{0}  the other {1} {1:pile gives/piles give} {2}",
                                      "{0}  나머지 더미 {1}개의 XOR: {2}"};
inline constexpr Message working_xor{"{0}  the XOR is {1}", "{0}  전체 XOR: {1}"};
inline constexpr Message working_move{
    "Taking {0} from pile {1} leaves {2}, whose value {3} brings the XOR to 0.",
    "{1}번 더미에서 {0}개를 가져가면 {2}개가 남고, "
    "그런디 수가 {3}{3:이/가} 되어 XOR이 0이 됩니다."};
inline constexpr Message working_count{"There {0:is/are} {0} winning {0:move/moves}.",
                                       "이기는 수는 {0}가지입니다."};

inline constexpr Message example_one_winning_move{"Find the move that makes the XOR 0",
                                                  "XOR을 0으로 만드는 수 찾기"};
inline constexpr Message example_values_cancel{"Different piles can cancel out",
                                               "크기가 달라도 상쇄된다"};
inline constexpr Message example_value_rises{"A winning move can raise a value",
                                             "그런디 수를 키워서 이기기"};
inline constexpr Message example_large_piles{"Large piles have small values",
                                             "더미가 커도 그런디 수는 작다"};
inline constexpr Message example_plain_nim{"Plain Nim: a pile is its own value",
                                           "님 게임: 크기가 곧 그런디 수"};
inline constexpr Message example_period{"A period reaches 10^18", "주기로 10^18까지 풀기"};

inline constexpr Message shape_largest_piles{"Largest piles", "가장 큰 더미"};
inline constexpr Message shape_high_values{"High values", "그런디 수가 큰 더미"};

// The rule that each known mistake breaks.
inline constexpr Message xor_of_sizes{
    "The XOR is of the piles’ Grundy values. The program takes it of their sizes, as in plain Nim.",
    "더미의 그런디 수를 XOR해야 합니다. 님 게임처럼 더미의 크기를 XOR하고 있습니다."};
inline constexpr Message sum_for_xor{
    "Values combine by XOR. The program answers as if it added them or joined them by OR.",
    "그런디 수는 XOR로 합칩니다. 덧셈이나 OR로 합친 것 같습니다."};
inline constexpr Message win_lose_only{
    "A sum of piles needs each pile’s whole value. The program keeps only whether it wins.",
    "더미를 합치려면 그런디 수 자체가 필요합니다. 더미마다 승패만 기억하고 있습니다."};
inline constexpr Message names_swapped{
    "The first player is koosaga. The program prints the other name.",
    "선공은 koosaga입니다. 두 이름을 바꿔 출력하고 있습니다."};
inline constexpr Message table_one_short{
    "A pile can be 3,000,000 itself. The program’s table ends one short of that.",
    "크기가 3,000,000인 더미도 있는데 표가 한 칸 모자랍니다."};
inline constexpr Message whole_pile_forbidden{
    "A move may take a whole pile. The program always leaves a stone.",
    "더미의 돌을 전부 가져갈 수도 있습니다. 항상 돌을 남기고 있습니다."};
inline constexpr Message short_move_list{
    "The moves go up to 2,178,309. The program’s list stops before that.",
    "한 번에 2,178,309개까지 가져갈 수 있는데 목록이 그 전에 끝납니다."};
inline constexpr Message small_mex_array{
    "Values go up to 15. The array for finding the mex is too small for that.",
    "그런디 수는 15까지 나옵니다. mex를 구하는 배열이 그보다 작습니다."};

}  // namespace nimbell::msg

// The titles of the known mistakes.
namespace nimbell::msg::title {

inline constexpr Message xor_of_sizes{"XOR of the sizes", "더미 크기를 XOR함"};
inline constexpr Message sum_for_xor{"Sum or OR for XOR", "XOR 대신 덧셈이나 OR"};
inline constexpr Message win_lose_only{"Only win or lose kept", "승패만 기억함"};
inline constexpr Message names_swapped{"Names swapped", "이름이 뒤바뀜"};
inline constexpr Message table_one_short{"Table one short", "표가 한 칸 모자람"};
inline constexpr Message whole_pile_forbidden{"Whole pile never taken",
                                              "더미를 전부 가져가지 못함"};
inline constexpr Message short_move_list{"List of moves too short", "피보나치 수 목록이 짧음"};
inline constexpr Message small_mex_array{"Mex array too small", "mex 배열이 작음"};

}  // namespace nimbell::msg::title
