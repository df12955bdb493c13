// Lesson 3: the mirror strategy.
#pragma once

#include <array>

#include "core/games/heaps/series/nim_games.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message what_was_left{"What did the two piles look like after each of your moves?",
                                       "내가 두고 나면 두 더미가 매번 어떤 모양이었나요?"};
inline constexpr Message back_to_diagonal{
    "Nimbell had to leave the diagonal, and you could always return.",
    "Nimbell은 대각선을 벗어날 수밖에 없었고, 나는 늘 돌아올 수 있었습니다."};
inline constexpr Message always_a_copy{"As long as Nimbell has a move, you have its copy.",
                                       "Nimbell이 둘 수 있는 한 나도 똑같이 따라 둘 수 있습니다."};
inline constexpr Message equal_or_not{"Only one thing matters: whether the piles are equal.",
                                      "두 더미의 크기가 같은지만 보면 됩니다."};
}  // namespace say

inline constexpr auto kTwoPilesScreens = std::to_array<Screen>({
    {"play",
     {"Nim", "님 게임"},
     {"Now there are two piles, A and B. A move takes as many stones as you like, but from one "
      "pile only. See whether you can win.",
      "이제 더미가 A, B 두 개입니다. 한 번에 몇 개든 가져갈 수 있지만, 한 더미에서만 가져가야 "
      "합니다. Nimbell을 이겨 보세요."},
     [](Round round) {
       return duel(for_round(round, {"any", {2, 3}, as_stones}, 4), say::what_was_left);
     }},
    {"grid",
     {"A grid of positions", "2차원 표로 보기"},
     {"A position is now two numbers, so the strip becomes a grid. A move goes up or to the left, "
      "to one of the framed squares. You win if one of them says <2>lose</>.",
      "상태가 수 두 개로 정해지므로 표도 2차원이 됩니다. 한 수를 두면 위쪽이나 왼쪽의 테두리 있는 "
      "칸으로 갑니다. 그중에 <2>패</>가 있으면 이깁니다."},
     [](Round round) { return round % 2 == 0 ? mark_squares(1, 3) : mark_squares(4, 4); }},
    {"diagonal",
     {"Stay on the diagonal", "대각선을 지키세요"},
     {"The losing squares form a diagonal. Every move leaves it, and from any other square one "
      "move leads back. You are on the filled square.",
      "필패 상태는 대각선에 모여 있습니다. 대각선에서는 어떻게 두어도 벗어나게 되고, 다른 칸에서는 "
      "한 수 만에 돌아올 수 있습니다. 진하게 칠한 칸이 현재 상태입니다."},
     [](Round round) {
       return duel(for_round(round, {"any", {4, 5}, as_board(5)}, 5), say::back_to_diagonal,
                   hands_over_a_win);
     }},
    {"mirror",
     {"The mirror", "대칭 전략"},
     {"You no longer need the grid. Make the piles equal, and then copy each of Nimbell’s moves on "
      "the other pile.",
      "이제 표는 필요 없습니다. 두 더미를 같게 만든 다음, Nimbell이 두는 수를 반대쪽 더미에서 "
      "그대로 따라 하세요."},
     [](Round round) {
       return duel(for_round(round, {"any", {4, 6}, as_stones}, 6), say::always_a_copy,
                   breaks_the_mirror);
     }},
    {"large",
     {"At a glance", "한눈에 알아보기"},
     {"A strategy says more than a table, because it works for any size. "
      "Judge these without playing.",
      "표와 달리 전략은 더미가 아무리 커도 통합니다. 직접 두어 보지 말고 승패를 판단해 보세요."},
     [](Round round) {
       const Heaps nim("any", {}, as_stones);
       return judge_each(
           {for_round(round, nim.with({17, 17}), 24), for_round(round, nim.with({22, 19}), 24)},
           round, say::equal_or_not);
     }},
});

inline constexpr Lesson kTwoPiles{
    .id = "two-piles",
    .title = {"Two piles", "더미가 두 개일 때"},
    .screens = kTwoPilesScreens,
    .summary =
        {"Two equal piles are a loss, because the opponent can mirror every move. Two unequal "
         "piles are a win: make them equal. The next lesson does the same for any number of piles.",
         "두 더미의 크기가 같으면 상대가 그대로 따라 할 수 있어 필패 상태입니다. 다르면 같게 만들 "
         "수 있어 필승 상태입니다. 다음 강의에서는 더미가 여러 개인 경우로 일반화합니다."},
    .game = kNim,
};

}  // namespace nimbell::learn
