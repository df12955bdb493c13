// The catalogue: the rule that each known mistake breaks.
#pragma once

#include "core/text/message.hpp"

namespace nimbell::msg {

inline constexpr Message round_as_step{
    "A step is one player’s turn. The program counts both players’ turns as one step.",
    "한 단계는 한 사람의 차례입니다. 두 사람의 차례를 묶어 한 단계로 세고 있습니다."};
inline constexpr Message bell_before_empty{
    "An empty deck loses at once. The program handles the bell first, which can save the player.",
    "덱이 비면 바로 집니다. 종을 먼저 처리해서 진 사람이 살아나고 있습니다."};
inline constexpr Message su_empty_late{
    "An empty deck loses at once. On Su’s turn, this handles the bell first.",
    "덱이 비면 바로 집니다. 수연의 차례에만 종을 먼저 처리하고 있습니다."};
inline constexpr Message own_ground_first{
    "The opponent’s ground goes under the deck first. The program takes the ringer’s own first.",
    "상대 그라운드를 먼저 덱 아래에 넣어야 합니다. 자기 그라운드를 먼저 넣고 있습니다."};
inline constexpr Message not_flipped{
    "A ground is flipped, so its cards return in the order played. The program takes the top card "
    "first.",
    "그라운드는 뒤집어서 낸 순서대로 넣어야 합니다. 맨 위 카드부터 넣고 있습니다."};
inline constexpr Message top_first_input{
    "The input lists each deck from the bottom up. The program reads the first row as the top.",
    "입력은 덱의 맨 아래 카드부터 주어집니다. 첫 줄을 맨 위 카드로 읽고 있습니다."};
inline constexpr Message empty_ground_sum{
    "Su rings only if both grounds have cards. The program counts an empty ground as 0, so 0 + 5 "
    "rings "
    "for her.",
    "수연은 두 그라운드에 모두 카드가 있을 때만 종을 칩니다. 빈 그라운드를 0으로 보아 0 + 5에도 "
    "치고 있습니다."};
inline constexpr Message stale_top{
    "A bell empties both grounds. The program goes on using the top cards from before it.",
    "종을 치면 두 그라운드가 모두 빕니다. 그 전의 맨 위 카드를 계속 기억하고 있습니다."};
inline constexpr Message half_collected{
    "A bell takes every card on the ground. The program moves half, as a loop does that pops while "
    "it "
    "counts up to size().",
    "종을 치면 그라운드의 카드를 모두 가져갑니다. 크기를 조건으로 둔 반복문 안에서 꺼내느라 절반만 "
    "옮기고 있습니다."};
inline constexpr Message one_step_short{
    "The game has M steps. The program plays only M − 1.",
    "게임은 M단계까지 진행합니다. M − 1단계만 진행하고 있습니다."};
inline constexpr Message grounds_counted{
    "Only the decks count at the end. The program adds the grounds to them.",
    "끝났을 때는 덱의 카드만 셉니다. 그라운드의 카드까지 더하고 있습니다."};

inline constexpr Message xor_of_sizes{
    "The XOR is of the piles’ Grundy values. The program takes it of their sizes, as in plain Nim.",
    "더미의 그런디 수를 XOR해야 합니다. 님 게임처럼 더미의 크기를 XOR하고 있습니다."};
inline constexpr Message sum_for_xor{"Values combine by XOR. The program adds them.",
                                     "그런디 수는 XOR로 합칩니다. 덧셈으로 합치고 있습니다."};
inline constexpr Message win_lose_only{
    "A sum of piles needs each pile’s whole value. The program keeps only whether it wins.",
    "더미를 합치려면 그런디 수 자체가 필요합니다. 더미마다 승패만 기억하고 있습니다."};
inline constexpr Message names_swapped{
    "The first player is koosaga. The program prints the other name.",
    "선공은 koosaga입니다. 두 이름을 바꿔 출력하고 있습니다."};
inline constexpr Message table_one_short{
    "A pile can be 3,000,000 itself. The program’s table ends one short of that.",
    "더미의 크기는 3,000,000일 수도 있습니다. 표가 그 바로 앞에서 끝납니다."};
inline constexpr Message whole_pile_forbidden{
    "A move may take a whole pile. The program always leaves a stone.",
    "더미의 돌을 전부 가져갈 수도 있습니다. 항상 돌을 남기고 있습니다."};
inline constexpr Message short_move_list{
    "The moves go up to 2,178,309. The program’s list stops before that.",
    "가져갈 수 있는 개수는 2,178,309까지 있습니다. 목록이 그 전에 끝납니다."};
inline constexpr Message small_mex_array{
    "Values go up to 15. The array for finding the mex is too small for that.",
    "그런디 수는 15까지 나옵니다. mex를 구하는 배열이 그보다 작습니다."};

inline constexpr Message odd_n_loses{
    "The first player loses only when N leaves remainder 3 by 4. The program makes every odd N "
    "lose.",
    "선공은 N을 4로 나눈 나머지가 3일 때만 집니다. 홀수 N을 모두 패배로 보고 있습니다."};
inline constexpr Message n_mod_3{
    "The winners repeat every 4 stones. The program repeats them every 3.",
    "승자는 돌 4개마다 되풀이됩니다. 3으로 나눈 나머지로 판정하고 있습니다."};
inline constexpr Message n_1_wrong{"One stone is one tower, so the first player wins N = 1.",
                                   "돌 하나도 탑 하나라서 N = 1은 선공이 이깁니다."};

}  // namespace nimbell::msg
