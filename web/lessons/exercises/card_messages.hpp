// What the exercises say of Halli Galli.
#pragma once

#include "core/games/halli_galli/messages.hpp"
#include "web/lessons/messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message bell_rules{
    "Do rings when a 5 is on top of a ground. Su rings when the tops of the two grounds add "
    "up to 5.",
    "그라운드 맨 위에 5가 보이면 도도가, 두 그라운드의 맨 위 카드의 합이 5이면 "
    "수연이 종을 칩니다."};
inline constexpr Message deck_of{"{0}’s deck", "{0}의 덱"};
inline constexpr Message ground_of{"{0}’s ground", "{0}의 그라운드"};
inline constexpr Message top{"top", "맨 위"};
inline constexpr Message bottom{"bottom", "맨 아래"};
inline constexpr Message input_legend{"The input, after its first line", "둘째 줄부터의 입력"};
inline constexpr Message input_line{"Line {0}", "{0}번째 줄"};

inline constexpr Message which_card{"Which card does Do play first?",
                                    "도도가 처음 내는 카드는 무엇일까요?"};
inline constexpr Message how_many_played{"How many cards are on the grounds after {0} steps?",
                                         "{0}단계가 끝나면 그라운드에 카드가 몇 장 있을까요?"};
inline constexpr Message cards_each{"Do {0}, Su {1}", "도도 {0}장, 수연 {1}장"};
inline constexpr Message which_deck{
    "{0} plays next. What is {1}’s deck after that, from the top?",
    "다음은 {0}의 차례입니다. 그 뒤 {1}의 덱은 위에서부터 어떻게 될까요?"};
inline constexpr Message what_happens{"{0} plays next. What happens?",
                                      "다음은 {0}의 차례입니다. 어떻게 될까요?"};
inline constexpr Message player_loses{"{0} loses", "{0}{0:이/가} 진다"};
inline constexpr Message player_rings{"{0} rings and plays on", "{0}{0:이/가} 종을 치고 계속한다"};

inline constexpr Message dealt{"The last line of the input is the top of each deck.",
                               "입력의 마지막 줄이 덱의 맨 위입니다."};
inline constexpr Message plays_card{"Step {0}: {1} plays the top card, a {2}.",
                                    "{0}단계: {1}{1:이/가} 맨 위의 {2}{2:을/를} 냅니다."};
inline constexpr Message collects{
    "{0} rings, and puts {1} under the deck: first {2}’s ground, and then their own.",
    "{0}{0:이/가} 종을 치고 {2}의 그라운드, 자기 그라운드 순서로 {1}{1:을/를} 덱 아래에 넣습니다."};
inline constexpr Message out_of_cards{"{0}’s deck is empty, so {0} has lost. Nobody rings.",
                                      "{0}의 덱이 비어 {0}{0:이/가} 집니다. 종은 치지 않습니다."};
inline constexpr Message right_table{"Right.", "맞습니다."};

inline constexpr Message read_top_first{
    "That card is at the bottom: the input starts there.",
    "그 카드는 맨 아래에 있습니다. 입력은 아래부터 주어집니다."};
inline constexpr Message read_middle{"That card is in the middle of the deck.",
                                     "그 카드는 덱 가운데에 있습니다."};
inline constexpr Message both_in_one_step{"That counts a turn of both players as one step.",
                                          "두 사람이 한 번씩 내는 것을 한 단계로 센 답입니다."};
inline constexpr Message su_began{"That has Su go first.", "수연이 먼저 낸다고 본 답입니다."};
inline constexpr Message put_on_top_of_deck{"That puts the cards on top of the deck.",
                                            "가져온 카드를 덱 위에 올린 답입니다."};
inline constexpr Message half_taken{"That leaves some cards on the ground.",
                                    "그라운드에 카드를 남겨 둔 답입니다."};
inline constexpr Message own_first{"That takes the ringer’s own ground first.",
                                   "자기 그라운드를 먼저 가져온 답입니다."};
inline constexpr Message newest_first{"That takes each ground from its top card down.",
                                      "그라운드를 맨 위 카드부터 가져온 답입니다."};
inline constexpr Message bell_first{"That rings the bell before looking at the deck.",
                                    "덱이 비었는지 보기 전에 종부터 친 답입니다."};
inline constexpr Message not_quite{"Not quite. {0}", "아닙니다. {0}"};

inline constexpr Message from_front{
    "Cards leave at the top. In code, a deck is a deque, a list that is open at both ends, and "
    "this end is its front.",
    "카드는 맨 위에서 나갑니다. 코드에서는 양쪽 끝에서 넣고 뺄 수 있는 deque에 담고, 맨 위를 "
    "앞(front)으로 둡니다."};
inline constexpr Message one_card_a_step{
    "M steps are M cards in all, and Do plays the odd ones.",
    "M단계 동안 내는 카드는 모두 M장이고, 홀수 번째 카드는 도도가 냅니다."};
inline constexpr Message to_back{"Cards join a deck at its bottom, the back of a deque.",
                                 "카드는 덱의 맨 아래, 즉 deque의 뒤(back)로 들어갑니다."};
inline constexpr Message in_order_played{
    "The opponent’s ground comes first, and each comes in the order in which it was played.",
    "상대의 그라운드가 먼저이고, 각각 먼저 낸 카드부터 들어옵니다."};
inline constexpr Message check_deck_first{
    "After each card, test for an empty deck first, and only then for the bell.",
    "카드를 낼 때마다 덱이 비었는지 먼저 보고, 그다음에 종을 확인하세요."};

}  // namespace nimbell::learn::say
