// Lesson 7: game trees, and the plans of Stone towers.
#pragma once

#include <array>

#include "core/games/stone_towers/game.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message forced_reply{
    "A stone that fits must be played, and that lets you steer Nimbell.",
    "올릴 수 있는 돌은 꼭 올려야 하므로 Nimbell의 수를 강제할 수 있습니다."};
inline constexpr Message one_left_over{
    "With 1, 5, 9, … stones, the plan always gives an odd number.",
    "돌이 1, 5, 9, …개이면 이 전략으로 탑이 늘 홀수 개가 됩니다."};
inline constexpr Message even_always_wins{
    "The last choice is yours, so every even number of stones is a win.",
    "마지막에 내가 고를 수 있으므로 돌이 짝수 개이면 항상 이깁니다."};
}  // namespace say

// Later rounds begin after a first tower, so that the other number of towers is needed.
inline Stacking with_stones_left(Stacking::Move left, Round round) {
  if (round == 0) return Stacking(left);
  return Stacking(left + 2).after(2 + (round - 1) % (left + 1)).after(1);
}

inline constexpr auto kTowersScreens = std::to_array<Screen>({
    {"play",
     {"Odd or even", "홀수냐 짝수냐"},
     {"The stones have the sizes 1 to N, and you and Nimbell play one each in turn. If a smaller "
      "stone than the top of a tower is left, one must go on top; otherwise any stone starts a new "
      "tower. You want an odd number of towers at the end.",
      "크기가 1부터 N까지인 돌을 나와 Nimbell이 번갈아 하나씩 놓습니다. 탑의 맨 위보다 작은 돌이 "
      "남아 있으면 그중 하나를 올려야 하고, 없으면 아무 돌로나 새 탑을 시작합니다. 끝났을 때 탑이 "
      "홀수 개이면 내가 이깁니다."},
     [](Round round) { return duel(Stacking(round % 2 == 0 ? 2 : 4), say::forced_reply); }},
    {"three",
     {"The tree of three stones", "돌 세 개의 게임 트리"},
     {"A <b>game tree</> shows every way in which a game can go, from left to right. Unfold each "
      "of your moves and judge it. Wherever Nimbell has a choice, it picks what is worst for you.",
      "<b>게임 트리</>는 게임에서 나올 수 있는 모든 경우를 왼쪽에서 오른쪽으로 그린 것입니다. 내 "
      "수를 하나씩 펼쳐서 승패를 판단하세요. Nimbell은 항상 나에게 가장 불리한 수를 고릅니다."},
     [](Round round) { return unfold_tree(with_stones_left(3, round)); }},
    {"four",
     {"The tree of four stones", "돌 네 개의 게임 트리"},
     {"With one stone more, the tree is much larger. Blue choices are yours and orange ones are "
      "Nimbell’s. One winning move is all that you need.",
      "돌이 하나 늘었을 뿐인데 트리는 훨씬 커집니다. 파란색은 내가, 주황색은 Nimbell이 고릅니다. "
      "이기는 수는 하나만 있으면 됩니다."},
     [](Round round) { return unfold_tree(with_stones_left(4, round)); }},
    {"five",
     {"The second smallest stone", "두 번째로 작은 돌"},
     {"Trees soon grow too large, so here is a plan instead. Start each tower with the <b>second "
      "smallest</> stone that is left. Only the smallest fits on it, so Nimbell has no choice, and "
      "you start the next tower too.",
      "트리는 금세 너무 커지니 대신 전략을 세웁시다. 남은 돌 중 <b>두 번째로 작은</> 돌로 탑을 "
      "시작하세요. 그 위에는 가장 작은 돌만 올릴 수 있어 Nimbell은 선택의 여지가 없고, 다음 탑도 "
      "내가 시작합니다."},
     [](Round round) { return duel(Stacking(round % 2 == 0 ? 5 : 9), say::one_left_over); }},
    {"six",
     {"The last two stones", "마지막 두 개"},
     {"With an even number of stones, follow the plan until two are left. The larger then makes "
      "one more tower, and the smaller makes two. Choose whichever gives an odd number.",
      "돌이 짝수 개이면 두 개가 남을 때까지 전략대로 두세요. 그때 큰 돌을 놓으면 탑이 하나, 작은 "
      "돌을 놓으면 둘 늘어납니다. 홀수가 되는 쪽을 고르세요."},
     [](Round round) {
       return duel(Stacking(of_round<Stacking::Move>(round, {6, 8, 4})), say::even_always_wins);
     }},
    {"seven",
     {"Where the plan fails", "전략이 통하지 않을 때"},
     {"With 3, 7, 11, … stones, the plan gives an even number of towers. Nothing else helps "
      "either. There are two cases to try: you open with the smallest stone, or with any other.",
      "돌이 3, 7, 11, …개이면 전략대로 해도 탑이 짝수 개가 됩니다. 다른 방법도 소용없습니다. 가장 "
      "작은 돌로 시작하는 경우와 다른 돌로 시작하는 경우를 모두 해 보세요."},
     [](Round round) {
       return try_both_openings(Stacking(of_round<Stacking::Move>(round, {7, 11, 3})));
     }},
});

inline constexpr Lesson kTowers{
    .id = "towers",
    .title = {"Stone towers", "결함 게임"},
    .screens = kTowersScreens,
    .summary = {"The first player loses exactly when N divided by 4 leaves 3. Small trees suggest "
                "such a rule, and a plan for each side proves it.",
                "선공은 N을 4로 나눈 나머지가 3일 때만 집니다. 작은 트리로 규칙을 짐작하고, 양쪽의 "
                "전략으로 증명합니다."},
    .game = kStoneTowers,
};

}  // namespace nimbell::learn
