// The rules, input, answers and mistakes of Stone towers, in both languages.
#pragma once

#include "core/messages/catalogue/play.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message stone_towers{"Stone towers", "결함 게임"};
inline constexpr Message stone_towers_summary{"Stack the stones, and count the towers",
                                              "돌탑이 홀수 개면 승리"};
inline constexpr Message stone_towers_rules{
    "Two players share N stones, of sizes 1 to N, and take turns to place one.\n"
    "If any stone left is smaller than the top of some tower, the player must put such a stone on "
    "such a tower. Otherwise they start a new tower with any stone.\n"
    "When no stones are left, the first player wins if the number of towers is odd, and the second "
    "if it is even. Both play perfectly.",
    "크기가 1부터 N까지인 돌 N개를 두 사람이 번갈아 하나씩 놓습니다.\n"
    "어느 탑의 맨 위 돌보다 작은 돌이 남아 있으면 반드시 그런 돌을 그 탑에 올려야 합니다. 없으면 "
    "아무 돌이나 골라 새 탑을 시작합니다.\n"
    "돌을 다 놓았을 때 탑이 홀수 개이면 선공이, 짝수 개이면 후공이 이깁니다. "
    "두 사람 모두 최적으로 둡니다."};
inline constexpr Message stone_towers_format{
    "One line holds N (1 to 5,000,000).\n"
    "The output is 1 if the first player wins, and 2 if the second does.",
    "첫째 줄에 N(1 이상 5,000,000 이하)이 주어집니다.\n"
    "선공이 이기면 1, 후공이 이기면 2를 출력합니다."};

inline constexpr Message stone_count{"the number of stones", "돌의 개수"};
inline constexpr Message too_few_stones{"A game has at least 1 stone; found {0}.",
                                        "돌은 1개 이상이어야 하는데 {0}입니다."};

inline constexpr Message stones{"{0} {0:stone/stones}", "돌 {0}개"};
inline constexpr Message remainder_wins{
    "{0} leaves remainder {1} when divided by 4, so the first player wins. Start with stone {2}.",
    "{0}{0:을/를} 4로 나눈 나머지가 {1}{1:이라서/라서} 선공이 이깁니다. "
    "{2}번 돌로 시작하면 됩니다."};
inline constexpr Message remainder_loses{
    "{0} leaves remainder 3 when divided by 4, so the second player wins.",
    "{0}{0:을/를} 4로 나눈 나머지가 3이라서 후공이 이깁니다."};

inline constexpr Message odd{"odd", "홀수"};
inline constexpr Message even{"even", "짝수"};
inline constexpr Message even_opener{
    "{0} stones are left, an even number, so whoever starts the next tower can pair them off and "
    "choose the count with the last two.",
    "남은 돌이 {0}개로 짝수라서, 새 탑을 시작하는 쪽이 두 개씩 쌓다가 마지막 두 개로 탑 개수의 "
    "홀짝을 정할 수 있습니다."};
inline constexpr Message odd_opener_wins{
    "Paired off, {0} {0:stone makes/stones make} {1} {1:tower/towers}: an {2} number, as the "
    "player to move needs.",
    "돌 {0}개를 두 개씩 쌓으면 탑이 {1}개로 {2}라서 지금 차례인 쪽이 이깁니다."};
inline constexpr Message odd_opener_loses{
    "Paired off, {0} {0:stone makes/stones make} {1} {1:tower/towers}. The player to move needs an "
    "{2} number, and the opponent can answer any other try.",
    "돌 {0}개를 두 개씩 쌓으면 탑이 {1}개입니다. 지금 차례인 쪽은 {2} 개가 필요하지만, 다르게 "
    "두어도 상대가 막습니다."};
inline constexpr Message last_stone_wins{
    "The last stone goes on the open tower, and the count is what the player to move needs.",
    "마지막 돌을 열린 탑에 올리면 지금 차례인 쪽이 이깁니다."};
inline constexpr Message last_stone_loses{
    "The last stone must go on the open tower, and the count is what the opponent needs.",
    "마지막 돌을 열린 탑에 올릴 수밖에 없어 상대가 이깁니다."};
inline constexpr Message forced_to_close{
    "Only one stone fits. It closes the tower, and the opponent wins by starting the next "
    "with {0} left.",
    "올릴 수 있는 돌이 하나뿐입니다. 탑이 닫히면 상대가 남은 {0}개로 새 탑을 시작해 이깁니다."};
inline constexpr Message every_stone_loses{
    "Closing the tower lets the opponent win with the {0} left, and a larger stone only "
    "puts that off.",
    "탑을 닫으면 상대가 남은 {0}개로 이기고, 더 큰 돌을 올려도 결과는 같습니다."};
inline constexpr Message keep_the_turn{
    "The second smallest stone forces the opponent to close the tower, which leaves a won position "
    "with {0} {0:stone/stones}.",
    "두 번째로 작은 돌을 올리면 상대가 탑을 닫아야 하고, "
    "돌 {0}개가 남은 필승 상태로 차례가 돌아옵니다."};
inline constexpr Message close_the_tower{
    "The smallest stone closes the tower, and the opponent loses by having to start the next with "
    "{0} left.",
    "가장 작은 돌로 탑을 닫으면 상대는 남은 {0}개로 새 탑을 시작해야 해서 집니다."};
inline constexpr Message first_plan{
    "<1>First player:</> start each tower with the second smallest stone, which forces the reply. "
    "With two stones left, make one tower or two, whichever gives an odd count.",
    "<1>선공:</> 매번 두 번째로 작은 돌로 탑을 시작하면 상대의 수가 강제됩니다. 돌이 두 개 남으면 "
    "탑이 홀수 개가 되도록 하나 또는 둘을 만듭니다."};
inline constexpr Message second_plan{
    "<2>Second player,</> when N leaves remainder 3: close each tower with the smallest stone. If "
    "the opponent ever opens with the smallest, take over the first player’s plan, and aim for an "
    "even count.",
    "<2>후공</>(나머지가 3일 때): 매번 가장 작은 돌로 탑을 닫습니다. 상대가 가장 작은 돌로 탑을 "
    "시작하면 선공의 전략을 그대로 써서 짝수 개를 만듭니다."};

inline constexpr Message example_odd_wins{"An odd N can win", "N이 홀수여도 이긴다"};
inline constexpr Message example_even_wins{"An even N wins on the last two stones",
                                           "짝수는 마지막 두 돌로 이긴다"};
inline constexpr Message example_second_wins{"Remainder 3 loses", "나머지가 3이면 진다"};
inline constexpr Message example_one_stone{"One stone is one tower", "돌 하나도 탑 하나"};
inline constexpr Message example_many_stones{"Five million stones, the same plan",
                                             "돌이 500만 개여도 전략은 같다"};

// The rule that each known mistake breaks.
inline constexpr Message odd_n_loses{
    "The first player loses only when N leaves remainder 3 by 4. "
    "The program makes every odd N lose.",
    "선공은 N을 4로 나눈 나머지가 3일 때만 집니다. 홀수 N을 모두 패배로 보고 있습니다."};
inline constexpr Message n_mod_3{
    "The winners repeat every 4 stones. The program repeats them every 3.",
    "승패의 주기는 4인데 3으로 나눈 나머지로 판정하고 있습니다."};
inline constexpr Message n_1_wrong{"One stone is one tower, so the first player wins N = 1.",
                                   "돌 하나도 탑 하나라서 N = 1은 선공이 이깁니다."};

}  // namespace nimbell::msg

// The titles of the known mistakes.
namespace nimbell::msg::title {

inline constexpr Message odd_n_loses{"Every odd N loses", "홀수를 모두 패배로 봄"};
inline constexpr Message n_mod_3{"A period of 3", "주기를 3으로 봄"};
inline constexpr Message n_1_wrong{"Wrong for one stone", "돌이 하나일 때 틀림"};

}  // namespace nimbell::msg::title

// What the stage says of Stone towers.
namespace nimbell::msg {

inline constexpr Message towers_move{"stone {0}", "{0}번 돌"};
inline constexpr Message stone_wins{"You can win with stone {0}.",
                                    "{0}번 돌을 놓으면 이길 수 있습니다."};
inline constexpr Message no_stone_wins{"Every stone loses to perfect play.",
                                       "상대가 실수하지 않으면 어느 돌을 놓아도 집니다."};
inline constexpr Message final_count{"There {0:is/are} {0} {0:tower/towers} in all, an {1} number.",
                                     "탑은 모두 {0}개로 {1}입니다."};
inline constexpr Message stone_not_left{"Stone {0} is not among the stones left.",
                                        "{0}번 돌은 남아 있지 않습니다."};
inline constexpr Message stone_too_big{
    "Stone {0} is too big: one smaller than {1} must go on the open tower.",
    "{0}번 돌은 너무 큽니다. {1}보다 작은 돌을 열린 탑에 올려야 합니다."};

inline constexpr Message tower_open{"Tower {0} · open", "{0}번 탑 · 열림"};
inline constexpr Message tower_closed{"Tower {0} · closed", "{0}번 탑 · 닫힘"};
inline constexpr Message no_towers{"No towers yet", "아직 탑이 없습니다"};
inline constexpr Message parities{
    "{0} {0:tower/towers} so far. {1} will win if the number still to come is {2}. {3} will win if "
    "it is {4}.",
    "지금까지 탑은 {0}개입니다. 앞으로 생길 탑의 개수가 {2}이면 {1}의 승리, "
    "{4}이면 {3}의 승리입니다."};
inline constexpr Message must_fit{"Stones left: one that fits on the open tower must go there",
                                  "남은 돌: 열린 탑에 올릴 수 있으면 반드시 올립니다"};
inline constexpr Message any_stone{"Stones left: no tower is open, so any of them starts one",
                                   "남은 돌: 열린 탑이 없어 아무 돌로나 새 탑을 시작합니다"};
inline constexpr Message no_stones{"No stones are left", "남은 돌이 없습니다"};
inline constexpr Message too_big{"too big", "너무 큼"};
inline constexpr Message stone_range{"{0} to {1}", "{0}~{1}"};
inline constexpr Message stones_from{"from {0}", "{0}부터"};
inline constexpr Message stone_field{"Stone", "놓을 돌"};
inline constexpr Message type_stone{"Type a stone to play", "놓을 돌의 번호 입력"};
inline constexpr Message new_tower{"stone {0}, new tower", "{0}번 돌, 새 탑"};
inline constexpr Message on_top{"stone {0}, on top", "{0}번 돌, 위에"};

inline constexpr Message who_wins{"Who wins with N stones", "돌이 N개일 때의 승자"};
inline constexpr Message n_field{"Stones (N)", "돌 개수 N"};
inline constexpr Message first_short{"1st", "선공"};
inline constexpr Message second_short{"2nd", "후공"};
inline constexpr Message set_n{"Play with {0} {0:stone/stones}", "돌 {0}개로 바꾸기"};

inline constexpr Message stones_below{"{0} more below", "아래에 {0}개 더"};

}  // namespace nimbell::msg
