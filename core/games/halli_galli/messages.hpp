// Halli Galli's rules, input, answers and mistakes, in both languages.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message halli_galli{"Halli Galli", "할리갈리"};
inline constexpr Message halli_galli_summary{"Simulate a card game for up to 2,500,000 steps",
                                             "덱 두 개, 종 하나, 2,500,000단계"};
inline constexpr Message halli_galli_rules{
    "Do and Su each have a face-down deck of N cards, numbered 1 to 5, and an empty ground. Do "
    "starts and they take turns. One turn is one step.\n"
    "In a step, the player moves the top card of their deck onto their own ground. If that empties "
    "the deck, they lose at once, before any bell.\n"
    "If a ground shows a 5, Do rings the bell. Otherwise, if both grounds have cards and their top "
    "cards add up to 5, Su rings.\n"
    "The ringer puts the opponent’s ground under their own deck, then their own ground. Each is "
    "flipped, so its cards come back in the order in which they were played.\n"
    "After M steps the larger deck wins. Cards on the ground do not count.",
    "도도와 수연은 1~5가 적힌 카드 N장짜리 덱과 빈 그라운드를 하나씩 갖고 시작합니다. 도도부터 "
    "번갈아 진행하고, 한 사람의 차례가 한 단계입니다.\n"
    "자기 차례에는 덱의 맨 위 카드를 자기 그라운드에 냅니다. 이때 덱이 비면 종을 치기 "
    "전에 바로 집니다.\n"
    "그라운드 맨 위에 5가 보이면 도도가 종을 칩니다. 아니면 두 그라운드에 모두 카드가 있고 맨 위 "
    "카드의 합이 5일 때 수연이 종을 칩니다.\n"
    "종을 친 사람은 상대 그라운드, 자기 그라운드 순으로 뒤집어 자기 덱 아래에 넣습니다. 즉, 카드는 "
    "낸 순서대로 다시 나옵니다.\n"
    "M단계 후 덱에 카드가 더 많은 쪽이 이깁니다. 그라운드의 카드는 세지 않습니다."};
inline constexpr Message halli_galli_format{
    "The first line holds N (1 to 30,000) and M (1 to 2,500,000). Each of the next N lines holds a "
    "card of Do’s and a card of Su’s, from the bottom of the decks to the top.\n"
    "The output is do if Do wins, su if Su does, and dosu for a draw.",
    "첫째 줄에 N(1 이상 30,000 이하)과 M(1 이상 2,500,000 이하)이 주어집니다. 다음 N줄에는 도도와 "
    "수연의 카드가 덱의 맨 아래부터 한 장씩 주어집니다.\n"
    "도도가 이기면 do, 수연이 이기면 su, 비기면 dosu를 출력합니다."};

inline constexpr Message do_name{"Do", "도도"};
inline constexpr Message su_name{"Su", "수연"};

inline constexpr Message deck_size{"the number of cards", "카드의 개수"};
inline constexpr Message deck_too_small{"A deck has at least 1 card; found {0}.",
                                        "덱에는 카드가 1장 이상 있어야 하는데 {0}입니다."};
inline constexpr Message deck_too_large{"{0} is above the limit of {1} cards.",
                                        "카드는 최대 {1}장인데 {0}장입니다."};
inline constexpr Message step_count{"the number of steps", "진행 횟수"};
inline constexpr Message too_few_steps{"A game has at least 1 step; found {0}.",
                                       "진행 횟수는 1 이상이어야 하는데 {0}입니다."};
inline constexpr Message too_many_steps{"{0} is above the limit of {1} steps.",
                                        "진행 횟수는 최대 {1}번인데 {0}번입니다."};
inline constexpr Message a_card{"a card", "카드"};
inline constexpr Message bad_card{"A card is 1 to 5; found {0}.",
                                  "카드는 1부터 5까지여야 하는데 {0}입니다."};
inline constexpr Message rows_miscounted{
    "{0} {0:row/rows} of cards {0:was/were} announced and {1} found.",
    "카드는 {0}줄이어야 하는데 {1}줄입니다."};
inline constexpr Message ragged_row{"A row holds two cards, but this one holds {0}.",
                                    "카드는 한 줄에 두 장이어야 하는데 {0}장입니다."};
inline constexpr Message too_short_to_run_out{
    "No deck of {0} runs out so soon. This shape needs at least {1} steps.",
    "{0}장짜리 덱은 그렇게 빨리 비지 않습니다. 이 유형에는 {1}단계 이상이 필요합니다."};

inline constexpr Message cards_each{"{0} {0:card/cards} each", "각 {0}장"};
inline constexpr Message decks_after{
    "After {0} {0:step/steps} Do holds {1} {1:card/cards} and Su {2}.",
    "{0}단계 후 덱에는 도도 {1}장, 수연 {2}장이 남습니다."};
inline constexpr Message decks_level{
    "After {0} {0:step/steps} each holds {1} {1:card/cards}, so it is a draw.",
    "{0}단계 후 두 덱이 모두 {1}장이라서 비깁니다."};
inline constexpr Message ran_out{"{0} runs out of cards on step {1}, so {2} wins.",
                                 "{1}단계에서 {0}의 덱이 비어 {2}{2:이/가} 이깁니다."};
inline constexpr Message bells_and_cards{
    "{0} rings {1} {1:time/times} and wins {2} {2:card/cards}.",
    "{0}{0:은/는} 종을 {1}번 쳐서 {2}장을 가져갑니다."};
inline constexpr Message grounds_left{
    "{0} {0:card stays/cards stay} on the ground and {0:does/do} not count.",
    "그라운드에 남은 {0}장은 세지 않습니다."};

inline constexpr Message range_reversed{"The first step, {0}, comes after the last, {1}.",
                                        "시작 단계({0})가 끝 단계({1})보다 뒤에 있습니다."};
inline constexpr Message trace_outgrows_string{
    "This trace is longer than a string can be. Use tracePieces(), or ask for fewer steps.",
    "이 기록은 문자열 하나에 담을 수 없습니다. tracePieces()를 쓰거나 단계 범위를 줄이세요."};
inline constexpr Message ends_on_step{"The game ends on step {0}.", "게임은 {0}단계에서 끝납니다."};
inline constexpr Message no_trace{"Only Halli Galli has steps to trace, and this input is for {0}.",
                                  "단계 기록은 할리갈리에만 있는데, 이 입력은 {0}의 입력입니다."};

inline constexpr Message example_both_bells{"Both kinds of bell", "두 가지 종 치기"};
inline constexpr Message example_empty_first{"An empty deck loses before the bell",
                                             "덱이 비면 종 치기 전에 패배"};
inline constexpr Message example_grounds{"Grounds do not count", "그라운드는 세지 않는다"};
inline constexpr Message example_order{"The order of collecting decides",
                                       "가져가는 순서가 승부를 가른다"};
inline constexpr Message example_long_game{"Do pulls ahead in a long game",
                                           "길어지면 도도가 앞선다"};

inline constexpr Message shape_close_race{"Close race: the lead keeps changing",
                                          "접전: 역전이 이어집니다"};
inline constexpr Message shape_no_bells{"No bells: nobody ever rings",
                                        "종 없음: 아무도 종을 치지 않습니다"};
inline constexpr Message shape_all_bells{"All bells: every step rings",
                                         "매번 종: 단계마다 종을 칩니다"};
inline constexpr Message shape_long_grounds{"Long grounds: rare bells, large piles",
                                            "긴 그라운드: 가끔, 한꺼번에 가져갑니다"};
inline constexpr Message shape_last_card{"Last card: lost before the bell",
                                         "마지막 카드: 종을 치기 전에 집니다"};

// The rule that each known mistake breaks.
inline constexpr Message round_as_step{
    "A step is one player’s turn. The program counts both players’ turns as one step.",
    "한 사람의 차례가 한 단계인데, 두 사람의 차례를 묶어 한 단계로 세고 있습니다."};
inline constexpr Message bell_before_empty{
    "An empty deck loses at once. The program handles the bell first, which can save the player.",
    "덱이 비면 바로 져야 하는데, 종을 먼저 처리해서 게임이 계속됩니다."};
inline constexpr Message su_empty_late{
    "An empty deck loses at once. On Su’s turn, this handles the bell first.",
    "덱이 비면 바로 집니다. 수연의 차례에만 종을 먼저 처리하고 있습니다."};
inline constexpr Message own_ground_first{
    "The opponent’s ground goes under the deck first. The program takes the ringer’s own first.",
    "상대 그라운드를 먼저 덱 아래에 넣어야 합니다. 자기 그라운드를 먼저 넣고 있습니다."};
inline constexpr Message not_flipped{
    "A ground is flipped, so its cards return in the order played. "
    "The program takes the top card first.",
    "그라운드는 뒤집어서 낸 순서대로 넣어야 합니다. 맨 위 카드부터 넣고 있습니다."};
inline constexpr Message top_first_input{
    "The input lists each deck from the bottom up. The program reads the first row as the top.",
    "입력은 덱의 맨 아래 카드부터 주어집니다. 첫 줄을 맨 위 카드로 읽고 있습니다."};
inline constexpr Message empty_ground_sum{
    "Su rings only if both grounds have cards. The program counts an empty ground as 0, so 0 + 5 "
    "rings for her.",
    "수연은 두 그라운드에 모두 카드가 있을 때만 종을 칩니다. 빈 그라운드를 0으로 보아 0 + 5에도 "
    "치고 있습니다."};
inline constexpr Message stale_top{
    "A bell empties both grounds. The program goes on using the top cards from before it.",
    "종을 치면 두 그라운드가 모두 빕니다. 그 전의 맨 위 카드를 계속 기억하고 있습니다."};
inline constexpr Message half_collected{
    "A bell takes every card on the ground. The program moves half, as a loop does that pops while "
    "it counts up to size().",
    "종을 치면 그라운드를 전부 가져가야 하는데 절반만 옮깁니다. "
    "i < size()로 돌면서 pop하면 이렇게 됩니다."};
inline constexpr Message one_step_short{"The game has M steps. The program plays only M − 1.",
                                        "M단계까지 진행해야 하는데 M − 1단계만 진행합니다."};
inline constexpr Message grounds_counted{
    "Only the decks count at the end. The program adds the grounds to them.",
    "끝났을 때는 덱의 카드만 셉니다. 그라운드의 카드까지 더하고 있습니다."};

}  // namespace nimbell::msg

// The titles of the known mistakes.
namespace nimbell::msg::title {

inline constexpr Message round_as_step{"Two turns counted as one step", "두 차례를 한 단계로 셈"};
inline constexpr Message bell_before_empty{"The bell before the empty deck",
                                           "빈 덱보다 종을 먼저 처리함"};
inline constexpr Message su_empty_late{"Su’s empty deck seen late", "수연의 빈 덱을 늦게 확인함"};
inline constexpr Message own_ground_first{"Own ground taken first", "자기 그라운드부터 가져감"};
inline constexpr Message not_flipped{"Grounds not flipped", "그라운드를 뒤집지 않음"};
inline constexpr Message top_first_input{"Decks read upside down", "덱을 거꾸로 읽음"};
inline constexpr Message empty_ground_sum{"An empty ground counted as 0", "빈 그라운드를 0으로 셈"};
inline constexpr Message stale_top{"Top cards kept after a bell",
                                   "종을 친 뒤에도 맨 위 카드를 기억함"};
inline constexpr Message half_collected{"Half of a ground collected", "그라운드를 절반만 가져감"};
inline constexpr Message one_step_short{"One step too few", "한 단계가 모자람"};
inline constexpr Message grounds_counted{"Grounds counted at the end", "마지막에 그라운드까지 셈"};

}  // namespace nimbell::msg::title
