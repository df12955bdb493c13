// The heap problems on the way to Fimber, in both languages.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::series {

inline constexpr Message stone_game{"Stone game", "돌 게임"};
inline constexpr Message stone_game_2{"Stone game 2", "돌 게임 2"};
inline constexpr Message stone_game_3{"Stone game 3", "돌 게임 3"};
inline constexpr Message stone_game_4{"Stone game 4", "돌 게임 4"};
inline constexpr Message stone_game_5{"Stone game 5", "돌 게임 5"};
inline constexpr Message stone_game_6{"Stone game 6", "돌 게임 6"};
inline constexpr Message stone_game_7{"Stone game 7", "돌 게임 7"};
inline constexpr Message nim{"Nim", "님 게임 2"};
inline constexpr Message nim_moves{"Nim’s winning moves", "님 게임 3"};
inline constexpr Message misere_nim{"Misère Nim", "님 게임"};
inline constexpr Message odd_even_nim{"Odd-even Nim", "님 게임 홀짝"};
inline constexpr Message polygon{"Polygon game", "다각형 게임"};

inline constexpr Message take_1_3{"Moves of 1 or 3", "1개 또는 3개"};
inline constexpr Message take_1_3_misere{"Moves of 1 or 3, and avoid the last stone",
                                         "1개 또는 3개, 마지막 돌을 가져가면 패배"};
inline constexpr Message take_1_3_4{"Moves of 1, 3 or 4", "1개, 3개 또는 4개"};
inline constexpr Message take_1_3_4_misere{"Moves of 1, 3 or 4, and avoid the last stone",
                                           "1개, 3개 또는 4개, 마지막 돌을 가져가면 패배"};
inline constexpr Message take_1_3_of_many{"Moves of 1 or 3, from as many as 10^12",
                                          "1개 또는 3개, 돌은 10^12개까지"};
inline constexpr Message take_1_3_4_of_many{"Moves of 1, 3 or 4, from as many as 10^12",
                                            "1개, 3개 또는 4개, 돌은 10^12개까지"};
inline constexpr Message take_powers{"Moves of 1, 4, 16, 64 and so on", "4의 거듭제곱만큼"};
inline constexpr Message take_any{"As many stones as you like, from one pile",
                                  "한 더미에서 원하는 만큼"};
inline constexpr Message count_moves{"Count the first moves that win", "이기는 첫 수의 개수"};
inline constexpr Message last_stone_loses{"Nim, but avoid the last stone",
                                          "마지막 돌을 가져가면 패배"};
inline constexpr Message take_odd_even{"Remove pairs, or a whole pile if it is odd",
                                       "짝수 개, 또는 홀수 더미 전부"};
inline constexpr Message lines_split{"Join corners with lines that never cross",
                                     "선분이 만나지 않게 잇기"};

inline constexpr Message rules_1_3{
    "Two players take turns at one pile of N stones. A move takes 1 or 3 stones. Whoever takes the "
    "last stone wins. Both play perfectly.",
    "돌 N개를 두고 두 사람이 번갈아 1개 또는 3개를 가져갑니다. 마지막 돌을 가져가는 사람이 "
    "이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_1_3_misere{
    "Two players take turns at one pile of N stones. A move takes 1 or 3 stones. Whoever takes the "
    "last stone loses. Both play perfectly.",
    "돌 N개를 두고 두 사람이 번갈아 1개 또는 3개를 가져갑니다. 마지막 돌을 가져가는 사람이 집니다. "
    "두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_1_3_4{
    "Two players take turns at one pile of N stones. A move takes 1, 3 or 4 stones. Whoever takes "
    "the last stone wins. Both play perfectly.",
    "돌 N개를 두고 두 사람이 번갈아 1개, 3개 또는 4개를 가져갑니다. 마지막 돌을 가져가는 사람이 "
    "이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_1_3_4_misere{
    "Two players take turns at one pile of N stones. A move takes 1, 3 or 4 stones. Whoever takes "
    "the last stone loses. Both play perfectly.",
    "돌 N개를 두고 두 사람이 번갈아 1개, 3개 또는 4개를 가져갑니다. 마지막 돌을 가져가는 사람이 "
    "집니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_powers{
    "Two players take turns at one pile of N stones. A move takes a power of 4: 1, 4, 16, 64, … "
    "stones. Whoever takes the last stone wins. Both play perfectly.",
    "돌 N개를 두고 두 사람이 번갈아 4의 거듭제곱(1, 4, 16, 64, …)만큼 가져갑니다. 마지막 돌을 "
    "가져가는 사람이 이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_nim{
    "There are N piles of stones, and two players take turns. A move takes one or more stones from "
    "one pile. Whoever takes the last stone wins. Both play perfectly.",
    "돌 더미 N개를 두고 두 사람이 번갈아 한 더미에서 돌을 한 개 이상 가져갑니다. 마지막 돌을 "
    "가져가는 사람이 이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_misere_nim{
    "There are N piles of stones, and two players take turns. A move takes one or more stones from "
    "one pile. Whoever takes the last stone loses. Both play perfectly.",
    "돌 더미 N개를 두고 두 사람이 번갈아 한 더미에서 돌을 한 개 이상 가져갑니다. 마지막 돌을 "
    "가져가는 사람이 집니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_odd_even{
    "There are N piles of stones, and two players take turns. A move takes an even number of "
    "stones from one pile and leaves some, or takes all of an odd pile. So a pile of 2 allows no "
    "move. Whoever makes the last move wins. Both play perfectly.",
    "돌 더미 N개를 두고 두 사람이 번갈아 한 더미에서 돌이 남도록 짝수 개를 가져가거나, 홀수 개인 "
    "더미를 전부 가져갑니다. 그래서 2개짜리 더미에서는 둘 수 없습니다. 마지막 수를 두는 사람이 "
    "이깁니다. 두 사람 모두 최적으로 둡니다."};
inline constexpr Message rules_polygon{
    "Two players take turns to join two corners of a convex polygon by a line, which may be one of "
    "its sides. No two lines may cross or share a corner. Whoever cannot draw a line loses. Both "
    "play perfectly.",
    "두 사람이 번갈아 볼록 다각형의 꼭짓점 두 개를 선분으로 잇습니다. 변을 그어도 됩니다. 선분끼리 "
    "만나거나 꼭짓점을 함께 쓸 수는 없습니다. 선분을 그을 수 없는 사람이 집니다. 두 사람 모두 "
    "최적으로 둡니다."};

inline constexpr Message format_small_pile{
    "The input is N, from 1 to 1,000.\n"
    "The output is SK if the first player wins, and CY if the second does.",
    "입력은 N(1 이상 1,000 이하)입니다.\n"
    "선공이 이기면 SK, 후공이 이기면 CY를 출력합니다."};
inline constexpr Message format_large_pile{
    "The input is N, from 1 to 10^12.\n"
    "The output is SK if the first player wins, and CY if the second does.",
    "입력은 N(1 이상 10^12 이하)입니다.\n"
    "선공이 이기면 SK, 후공이 이기면 CY를 출력합니다."};
inline constexpr Message format_nim{
    "The first line holds N (1 to 100). The second holds the sizes of the N piles (1 to 10^9).\n"
    "The output is koosaga if the first player wins, and cubelover if the second does.",
    "첫째 줄에 N(1 이상 100 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 10^9 이하)가 주어집니다.\n"
    "선공이 이기면 koosaga, 후공이 이기면 cubelover를 출력합니다."};
inline constexpr Message format_nim_moves{
    "The first line holds N (1 to 1,000). The second holds the sizes of the N piles (1 to 1,000).\n"
    "The output is the number of first moves after which the first player wins. A move is a pile "
    "and a number of stones to take from it.",
    "첫째 줄에 N(1 이상 1,000 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 1,000 이하)가 주어집니다.\n"
    "선공이 이길 수 있는 첫 수가 몇 가지인지 출력합니다. "
    "고른 더미나 가져간 개수가 다르면 다른 수입니다."};
inline constexpr Message format_misere_nim{
    "The first line holds N (1 to 100). The second holds the sizes of the N piles "
    "(1 to 2,000,000,000).\n"
    "The output is koosaga if the first player wins, and cubelover if the second does.",
    "첫째 줄에 N(1 이상 100 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 "
    "2,000,000,000 이하)가 주어집니다.\n"
    "선공이 이기면 koosaga, 후공이 이기면 cubelover를 출력합니다."};
inline constexpr Message format_odd_even{
    "The first line holds N (1 to 100). The second holds the sizes of the N piles (1 to "
    "2,147,000,000), which are not all 2.\n"
    "The output is koosaga if the first player wins, and cubelover if the second does.",
    "첫째 줄에 N(1 이상 100 이하)이, 둘째 줄에 더미 N개의 크기(1 이상 2,147,000,000 이하)가 "
    "주어집니다. 모든 더미가 2인 경우는 없습니다.\n"
    "선공이 이기면 koosaga, 후공이 이기면 cubelover를 출력합니다."};
inline constexpr Message format_polygon{
    "The input is the number of corners N, from 3 to 1,000.\n"
    "The output is 1 if the first player wins, and 2 if the second does.",
    "입력은 꼭짓점의 개수 N(3 이상 1,000 이하)입니다.\n"
    "선공이 이기면 1, 후공이 이기면 2를 출력합니다."};

// The titles of examples.
inline constexpr Message find_the_win{"Find the move that wins", "이기는 수 찾기"};
inline constexpr Message no_way_out{"Every move loses", "어떻게 두어도 진다"};
inline constexpr Message smallest_game{"The smallest game", "가장 작은 게임"};
inline constexpr Message largest_game{"The judge’s largest numbers", "제한 범위의 최댓값"};
inline constexpr Message several_wins{"Several moves win", "이기는 수가 여러 가지"};
inline constexpr Message equal_piles{"Equal piles cancel out", "같은 더미는 상쇄된다"};
inline constexpr Message strategy_turns{"The strategy turns", "전략이 바뀌는 순간"};
inline constexpr Message only_ones{"Only 1s are left", "더미마다 돌이 하나인 경우"};
inline constexpr Message dead_piles{"A pile of 2 counts for nothing", "2개짜리 더미는 없는 셈"};
inline constexpr Message mirror_halves{"Two equal halves", "똑같은 두 묶음으로 나누기"};

}  // namespace nimbell::msg::series
