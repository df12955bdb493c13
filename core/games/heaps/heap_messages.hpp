// What is said of heap games other than Fimber's: one pile, the misère ending, splitting, and a
// user's own rules.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message some_stones{"{0} {0:stone/stones}", "돌 {0}개"};
inline constexpr Message largest_n{"the largest N", "N의 최댓값"};
inline constexpr Message n_too_small{"N is at least 1; found {0}.",
                                     "N은 1 이상이어야 하는데 {0}입니다."};
inline constexpr Message take_from_pile{"Take {0} from pile {1}.",
                                        "{1}번 더미에서 {0}개를 가져가면 됩니다."};

inline constexpr Message sizes_xor_not_zero{
    "The sizes XOR to {0}, not 0, so the first player wins.",
    "더미 크기의 XOR이 0이 아닌 {0}{0:이라서/라서} 선공이 이깁니다."};
inline constexpr Message sizes_xor_zero{"The sizes XOR to 0, so the second player wins.",
                                        "더미 크기의 XOR이 0이라서 후공이 이깁니다."};
inline constexpr Message xor_and_count{
    "The XOR is {0}, and {1} first {1:move leaves/moves leave} a XOR of 0.",
    "XOR은 {0}이고, XOR을 0으로 만드는 첫 수는 {1}가지입니다."};

inline constexpr Message plays_like{
    "Winners repeat every {0}, and this size leaves remainder {1}.",
    "승패의 주기는 {0}이고, 돌 개수를 {0}{0:으로/로} 나눈 나머지는 {1}입니다."};
inline constexpr Message leaves_losing_size{
    "Taking {0} leaves a losing size, so the first player wins.",
    "{0}개를 가져가면 필패 상태가 되므로 선공이 이깁니다."};
inline constexpr Message leaves_winning_sizes{
    "Every move leaves a winning size, so the second player wins.",
    "어떻게 가져가도 필승 상태를 넘겨주므로 후공이 이깁니다."};
inline constexpr Message no_move_wins{"The first player has no move, and so wins.",
                                      "선공은 둘 수가 없어서 이깁니다."};
inline constexpr Message no_move_loses{"The first player has no move, and so loses.",
                                       "선공은 둘 수가 없어서 집니다."};
inline constexpr Message what_wins{
    "A size wins if some move leaves a losing size, and loses if every move leaves a winning one.",
    "필패 상태로 갈 수 있으면 필승 상태, 필승 상태로만 갈 수 있으면 필패 상태입니다."};
inline constexpr Message working_losing_sizes{"Up to {0}, the losing sizes are {1}.",
                                              "{0} 이하의 필패 상태: {1}"};
inline constexpr Message outcomes_repeat{"From size {1} on, the winners repeat every {0}.",
                                         "돌 {1}개부터 승패가 주기 {0}{0:으로/로} 반복됩니다."};
inline constexpr Message by_window{
    "A size depends only on the {0} before it, so once those come back, all that follows does too.",
    "승패는 직전 {0}칸으로 정해지므로, 같은 구간이 다시 나오면 그 뒤도 반복됩니다."};
inline constexpr Message by_remainders{
    "Larger powers bring no new remainder by the period, so they change nothing.",
    "더 큰 거듭제곱도 주기로 나눈 나머지는 이미 나온 값이라 결과가 같습니다."};
inline constexpr Message period_of_powers{
    "The values have period {0}. Larger powers bring no new remainder by it, "
    "so they change nothing.",
    "그런디 수의 주기는 {0}입니다. 더 큰 거듭제곱도 주기로 나눈 나머지는 이미 나온 "
    "값이라 결과가 같습니다."};

inline constexpr Message misere_xor_not_zero{
    "Some pile is above 1 and the XOR is {0}, not 0, so the first player wins.",
    "1보다 큰 더미가 있고 XOR이 0이 아닌 {0}{0:이라서/라서} 선공이 이깁니다."};
inline constexpr Message misere_xor_zero{
    "Some pile is above 1 and the XOR is 0, so the second player wins.",
    "1보다 큰 더미가 있고 XOR이 0이라서 후공이 이깁니다."};
inline constexpr Message even_ones_win{
    "Only 1s are left, an even number, so the first player wins.",
    "돌이 하나인 더미만 짝수 개 있어서 선공이 이깁니다."};
inline constexpr Message odd_ones_lose{
    "Only 1s are left, an odd number, so the first player must take the last.",
    "돌이 하나인 더미만 홀수 개 있어서 선공이 마지막 돌을 가져가고 집니다."};
inline constexpr Message values_for_sizes{"Each pile counts as its value.",
                                          "크기 대신 그런디 수를 씁니다."};
inline constexpr Message why_misere_turns{
    "The winner plays as in Nim until one pile above 1 is left. Whoever moves then can cut it to 1 "
    "or to 0, and so leave an odd number of 1s.",
    "1보다 큰 더미가 하나 남을 때까지는 님 게임처럼 둡니다. 그때 차례인 사람은 그 더미를 1이나 "
    "0으로 줄여 1을 홀수 개 남길 수 있습니다."};

inline constexpr Message search_wins{"Trying every position shows that the first player wins.",
                                     "모든 상태를 따져 보면 선공이 이깁니다."};
inline constexpr Message search_loses{"Trying every position shows that the second player wins.",
                                      "모든 상태를 따져 보면 후공이 이깁니다."};
inline constexpr Message why_search{
    "When the last move loses, a XOR of values tells the winner only in Nim. For these moves "
    "Nimbell works out every position.",
    "미제르 규칙에서 XOR로 승자를 알 수 있는 것은 님 게임뿐입니다. "
    "그래서 모든 상태를 완전 탐색합니다."};
inline constexpr Message no_misere_method{
    "No sound shortcut is known for these moves when the last move loses, and these piles have "
    "more than the {0} positions that Nimbell can try. Use fewer or smaller piles, or just one.",
    "이 미제르 규칙은 알려진 풀이가 없고, 상태가 {0}가지를 넘어 완전 탐색도 할 수 없습니다. 더미의 "
    "개수나 크기를 줄이거나, 더미를 하나만 쓰세요."};

inline constexpr Message corner_count{"the number of corners", "꼭짓점의 개수"};
inline constexpr Message too_few_corners{"A polygon has at least 3 corners; found {0}.",
                                         "다각형의 꼭짓점은 3개 이상이어야 하는데 {0}입니다."};
inline constexpr Message no_first_move{"The judge never sends piles that allow no move.",
                                       "채점 데이터에는 한 수도 둘 수 없는 입력이 없습니다."};
inline constexpr Message some_corners{"{0} {0:corner/corners}", "꼭짓점 {0}개"};
inline constexpr Message polygon_wins{
    "A group of {0} corners has value {1}, not 0, so the first player wins. "
    "Join corners {2} and {3}.",
    "꼭짓점 {0}개의 그런디 수가 0이 아닌 {1}{1:이라서/라서} 선공이 이깁니다. {2}번과 {3}번을 "
    "이으면 됩니다."};
inline constexpr Message polygon_loses{
    "A group of {0} corners has value 0, so the second player wins.",
    "꼭짓점 {0}개의 그런디 수가 0이라서 후공이 이깁니다."};
inline constexpr Message how_groups_split{
    "A line parts a group of n free corners into k and n − 2 − k. A group’s value is the smallest "
    "number that is the XOR of no such pair’s values.",
    "선분을 그으면 꼭짓점 n개가 k개와 n − 2 − k개로 나뉩니다. 두 묶음의 그런디 수를 XOR한 값들의 "
    "mex가 n개의 그런디 수입니다."};
inline constexpr Message working_group_values{"The values of 0 to {0} corners are {1}.",
                                              "꼭짓점 0개부터 {0}개까지의 그런디 수: {1}"};
inline constexpr Message period_of_splits{
    "From {1} corners on, the values repeat every {0}.",
    "꼭짓점 {1}개부터 그런디 수가 주기 {0}{0:으로/로} 반복됩니다."};

inline constexpr Message takes_fibonacci{
    "A move takes a Fibonacci number of stones (1, 2, 3, 5, 8, …) from one pile.",
    "한 더미에서 피보나치 수(1, 2, 3, 5, 8, …)만큼 돌을 가져갑니다."};
inline constexpr Message takes_any{"A move takes any number of stones from one pile.",
                                   "한 더미에서 돌을 원하는 만큼 가져갑니다."};
inline constexpr Message takes_odd_even{
    "A move takes an even number of stones from one pile and leaves some, "
    "or takes all of an odd pile.",
    "한 더미에서 돌이 남도록 짝수 개를 가져가거나, 홀수 개인 더미를 전부 가져갑니다."};
inline constexpr Message takes_powers{
    "A move takes 1, {0}, {1}, … stones from one pile: a power of {0}.",
    "한 더미에서 {0}의 거듭제곱(1, {0}, {1}, …)만큼 돌을 가져갑니다."};
inline constexpr Message takes_listed{
    "A move takes one of these numbers of stones from one pile: {0}.",
    "한 더미에서 한 번에 가져갈 수 있는 개수는 {0}입니다."};
inline constexpr Message last_move_wins{"Whoever makes the last move wins.",
                                        "마지막 수를 두는 사람이 이깁니다."};
inline constexpr Message last_move_loses{"Whoever makes the last move loses.",
                                         "마지막 수를 두는 사람이 집니다."};
inline constexpr Message both_play_perfectly{"Both play perfectly.",
                                             "두 사람 모두 최적으로 둡니다."};
inline constexpr Message input_of_one_pile{"The input is the number of stones N, from 1 to {0}.",
                                           "입력은 돌의 개수 N(1 이상 {0} 이하)입니다."};
inline constexpr Message input_of_piles{
    "The input is N (up to {0}) on one line, and the sizes of N piles (1 to {1}) on the next.",
    "첫째 줄에 N({0} 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 {1} 이하)가 주어집니다."};
inline constexpr Message output_of_words{
    "The output is {0} if the first player wins, and {1} if the second does.",
    "선공이 이기면 {0}, 후공이 이기면 {1}{1:을/를} 출력합니다."};
inline constexpr Message output_of_count{"The output is the number of first moves that win.",
                                         "이기는 첫 수가 몇 가지인지 출력합니다."};

}  // namespace nimbell::msg
