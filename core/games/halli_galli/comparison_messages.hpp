// What the rules do on a step, and what a recorded program did.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::recorded {

inline constexpr Message at_the_deal{"The deal", "처음 받은 카드"};
inline constexpr Message before_the_deal{"Before the deal", "카드를 받기 전"};
inline constexpr Message after_step{"After step {0}", "{0}단계 후"};
inline constexpr Message in_step{"In step {0}", "{0}단계 도중"};

inline constexpr Message top_is_left{"top card on the left", "왼쪽이 맨 위 카드"};
inline constexpr Message ground{"Her ground", "그라운드"};

inline constexpr Message game_differs{"Your game first differs from the rules in step {0}.",
                                      "{0}단계에서 처음으로 규칙과 다르게 진행됩니다."};
inline constexpr Message deal_differs{"Your game first differs from the rules in the deal.",
                                      "카드를 나눠 줄 때부터 규칙과 다릅니다."};

inline constexpr Message deals{
    "The input gives each deck from the bottom up, with Do’s card first on each line.",
    "입력은 덱의 맨 아래 카드부터 주어지고, 각 줄에서 도도의 카드가 먼저 나옵니다."};
inline constexpr Message plays{"{0} plays her top card, a {1}.",
                               "{0}{0:이/가} 맨 위 카드인 {1}{1:을/를} 냅니다."};
inline constexpr Message rings{
    "{0} rings. She puts {1}’s ground under her deck and then her own, each in the order of play.",
    "{0}{0:이/가} 종을 치고 {1}의 그라운드, 자기 그라운드 순으로 가져갑니다. 카드는 낸 순서대로 덱 "
    "아래에 넣습니다."};
inline constexpr Message nobody_rings{"Nobody rings.", "아무도 종을 치지 않습니다."};
inline constexpr Message runs_out{
    "{0} has no card left, so the game ends at once, before any bell.",
    "{0}의 덱이 비었으므로 종을 치기 전에 게임이 바로 끝납니다."};
inline constexpr Message is_last_step{"The game ends after this step.",
                                      "이 단계로 게임이 끝납니다."};
inline constexpr Message goes_on{"The game goes on after this step.",
                                 "게임은 다음 단계로 이어집니다."};

inline constexpr Message turns_deck{"Your program plays on with a deck upside down.",
                                    "이 코드는 덱의 위아래를 뒤집은 채 진행합니다."};
inline constexpr Message swaps_decks{"Your program gives each player the other’s deck.",
                                     "이 코드는 두 사람의 덱을 서로 바꿔 저장합니다."};
inline constexpr Message copies_deck{"Your program gives {0} the same cards as {1}.",
                                     "이 코드는 {0}에게 {1}의 카드를 똑같이 줍니다."};
inline constexpr Message deals_others{"Your program deals other cards.",
                                      "이 코드는 카드를 다르게 나눠 줍니다."};
inline constexpr Message ground_is{"{0}’s ground is {1}, from the top.",
                                   "{0}의 그라운드는 위에서부터 {1}입니다."};
inline constexpr Message ground_is_empty{"{0}’s ground is empty.",
                                         "{0}의 그라운드는 비어 있습니다."};
inline constexpr Message no_card{"no card", "0장"};
inline constexpr Message has_ground{"In your program, {0} has {1}.",
                                    "이 코드의 {0}에는 {1}{1:이/가} 있습니다."};
inline constexpr Message before_bell{"That was before the last bell.",
                                     "지난번 종을 치기 전의 일입니다."};
inline constexpr Message decks_are_right{
    "Your decks are right to the end, so the difference is in how the answer is made from them.",
    "덱은 끝까지 맞습니다. 덱으로 답을 정하는 부분이 틀렸습니다."};
inline constexpr Message plays_bottom{"Your program takes a card from the bottom of her deck.",
                                      "이 코드는 덱의 맨 아래에서 카드를 뺍니다."};
inline constexpr Message lets_other_play{"Your program lets {0} play.",
                                         "이 코드에서는 {0}{0:이/가} 카드를 냅니다."};
inline constexpr Message does_not_ring{"In your program nobody rings.",
                                       "이 코드에서는 아무도 종을 치지 않습니다."};
inline constexpr Message gives_cards_to{"Your program gives cards to {0}.",
                                        "이 코드는 {0}에게 카드를 줍니다."};
inline constexpr Message puts_on_top{"Your program puts cards on top of her deck.",
                                     "이 코드는 카드를 덱 위에 올립니다."};
inline constexpr Message puts_under{"Those cards are {0}, and your program gives her {1}.",
                                    "넣을 카드는 {0}인데, 이 코드는 {1}{1:을/를} 넣습니다."};
inline constexpr Message stops_there{"Your program stops.", "이 코드는 여기서 멈춥니다."};
inline constexpr Message plays_on{"Your program goes on.", "이 코드는 계속 진행합니다."};

}  // namespace nimbell::msg::recorded
