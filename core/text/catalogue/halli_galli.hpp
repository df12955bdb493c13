// The catalogue: Halli Galli's rules, input and answers.
#pragma once

#include "core/text/message.hpp"

namespace nimbell::msg {

inline constexpr Message halli_galli{"Halli Galli", "할리갈리"};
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
    "도도와 수연은 1부터 5까지의 수가 적힌 카드 N장짜리 덱과 빈 그라운드를 하나씩 가집니다. "
    "도도부터 번갈아 진행하고, 한 사람의 차례가 한 단계입니다.\n"
    "자기 차례에는 덱의 맨 위 카드를 자기 그라운드에 올립니다. 이때 덱이 비면 종을 치기 전에 바로 "
    "집니다.\n"
    "그라운드 맨 위에 5가 보이면 도도가 종을 칩니다. 그렇지 않고 두 그라운드에 모두 카드가 있으며 "
    "맨 위 카드의 합이 5이면 수연이 종을 칩니다.\n"
    "종을 친 사람은 상대 그라운드, 자기 그라운드 순서로 뒤집어 자기 덱 아래에 넣습니다. 그래서 "
    "카드는 낸 순서대로 다시 나옵니다.\n"
    "M단계가 끝나면 덱에 카드가 더 많은 쪽이 이깁니다. 그라운드의 카드는 세지 않습니다."};
inline constexpr Message halli_galli_format{
    "The first line holds N (up to 30,000) and M (up to 2,500,000). Each of the next N lines holds "
    "a card of Do’s and a card of Su’s, from the bottom of the decks to the top.\n"
    "The output is do, su, or dosu for a draw.",
    "첫 줄에 N(30,000 이하)과 M(2,500,000 이하)이 옵니다. 다음 N줄에는 도도와 수연의 카드가 덱의 "
    "맨 아래부터 한 장씩 옵니다.\n"
    "도도가 이기면 do, 수연이 이기면 su, 비기면 dosu를 출력합니다."};

inline constexpr Message do_name{"Do", "도도"};
inline constexpr Message su_name{"Su", "수연"};

inline constexpr Message deck_size{"the number of cards", "카드의 개수"};
inline constexpr Message deck_too_small{"A deck has at least 1 card; found {0}.",
                                        "덱에는 카드가 1장 이상 있어야 하는데 {0}입니다."};
inline constexpr Message deck_too_large{"{0} is above the limit of {1} cards.",
                                        "{0}{0:은/는} 카드 한도인 {1}장을 넘습니다."};
inline constexpr Message step_count{"the number of steps", "진행 횟수"};
inline constexpr Message too_few_steps{"A game has at least 1 step; found {0}.",
                                       "진행 횟수는 1 이상이어야 하는데 {0}입니다."};
inline constexpr Message too_many_steps{"{0} is above the limit of {1} steps.",
                                        "{0}{0:은/는} 진행 횟수 한도인 {1}번을 넘습니다."};
inline constexpr Message a_card{"a card", "카드"};
inline constexpr Message bad_card{"A card is 1 to 5; found {0}.",
                                  "카드는 1부터 5까지여야 하는데 {0}입니다."};
inline constexpr Message rows_miscounted{
    "{0} {0:row/rows} of cards {0:was/were} announced and {1} found.",
    "카드가 {0}줄이라고 했는데 {1}줄이 있습니다."};

inline constexpr Message cards_each{"{0} {0:card/cards} each", "각 {0}장"};
inline constexpr Message decks_after{
    "After {0} {0:step/steps} Do holds {1} {1:card/cards} and Su {2}.",
    "{0}단계 뒤 덱에는 도도 {1}장, 수연 {2}장이 남습니다."};
inline constexpr Message decks_level{
    "After {0} {0:step/steps} each holds {1} {1:card/cards}, so it is a draw.",
    "{0}단계 뒤 두 덱이 모두 {1}장이라서 비깁니다."};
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
inline constexpr Message ends_on_step{"The game ends on step {0}.", "게임은 {0}단계에서 끝납니다."};
inline constexpr Message no_trace{"Only Halli Galli has steps to trace, and this input is for {0}.",
                                  "단계 기록은 할리갈리에만 있는데, 이 입력은 {0}의 입력입니다."};

inline constexpr Message example_both_bells{"Both kinds of bell", "두 가지 종 치기"};
inline constexpr Message example_empty_first{"An empty deck loses before the bell",
                                             "덱이 비면 종보다 먼저 패배"};
inline constexpr Message example_grounds{"Grounds do not count", "그라운드는 세지 않는다"};
inline constexpr Message example_order{"The order of collecting decides",
                                       "가져가는 순서가 승부를 가른다"};
inline constexpr Message example_long_game{"Do pulls ahead in a long game",
                                           "길어지면 도도가 앞선다"};

}  // namespace nimbell::msg
