// Lesson 8: the four places where a simulation of Halli Galli goes wrong.
#pragma once

#include <array>

#include "core/games/halli_galli/game.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

inline constexpr auto kDequeScreens = std::to_array<Screen>({
    {"top",
     {"Cards leave at the top", "카드는 위에서 나갑니다"},
     {"In Halli Galli, Do and Su take turns to put the top card of their <b>deck</> on their own "
      "pile on the table, their <b>ground</>. A bell wins those cards back, and the larger deck "
      "wins the game. Take care: the input lists each deck from the bottom up.",
      "할리갈리에서 도도와 수연은 번갈아 자기 카드 뭉치(<b>덱</>)의 맨 위 카드를 자기 "
      "앞(<b>그라운드</>)에 냅니다. 종을 치면 그 카드들을 가져오고, 끝났을 때 덱에 카드가 많은 "
      "쪽이 이깁니다. 입력은 덱의 맨 아래 카드부터 주어지니 주의하세요."},
     predict_first_card},
    {"step",
     {"A step is one card", "한 단계는 카드 한 장"},
     {"The input says after how many steps, M, the game stops. A step is one player’s turn, and Do "
      "goes first. Nobody rings the bell on this screen.",
      "게임은 입력에 주어진 단계 수 M만큼 진행하고 멈춥니다. 한 단계는 한 사람의 차례이고, 도도가 "
      "먼저입니다. 이 화면에서는 아무도 종을 치지 않습니다."},
     predict_cards_played},
    {"bottom",
     {"Cards join at the bottom", "카드는 아래로 들어갑니다"},
     {"Whoever rings the bell takes all the cards on both grounds. They go under the ringer’s "
      "deck, the opponent’s ground first.",
      "종을 친 사람은 양쪽 그라운드의 카드를 모두 가져갑니다. 카드는 상대의 그라운드부터 자기 덱 "
      "아래로 들어갑니다."},
     predict_end_of_deck},
    {"order",
     {"The order of collecting", "가져오는 순서"},
     {"The ringer takes the opponent’s ground first, and then their own. Each ground is turned "
      "over as a whole, so its oldest card, shown on the left, goes in first.",
      "종을 친 사람은 상대의 그라운드를 먼저, 자기 그라운드를 나중에 가져옵니다. 그라운드는 통째로 "
      "뒤집으므로 가장 먼저 낸 카드(그림의 왼쪽)부터 들어갑니다."},
     predict_order_collected},
    {"last-card",
     {"The last card", "마지막 카드"},
     {"A player whose deck runs out loses at once. Here that last card would also ring the bell. "
      "Which comes first?",
      "덱이 빈 사람은 그 즉시 집니다. 그런데 이번에는 마지막 카드를 내면 종을 칠 조건도 됩니다. "
      "어느 쪽이 먼저일까요?"},
     predict_last_card},
});

inline constexpr Lesson kDeque{
    .id = "deque",
    .title = {"Halli Galli and the deque", "할리갈리와 deque"},
    .screens = kDequeScreens,
    .summary = {"In each step one player takes a card from the front of their deque, and loses if "
                "it is then empty. Only after that can the bell ring. The cards join the back, the "
                "opponent’s first, in the order in which they were played.",
                "단계마다 한 사람이 deque의 앞에서 카드를 내고, 그때 덱이 비면 집니다. 종은 "
                "그다음에야 칩니다. 가져온 카드는 상대 것부터, 낸 순서대로 뒤에 붙습니다."},
    .game = kHalliGalli,
};

}  // namespace nimbell::learn
