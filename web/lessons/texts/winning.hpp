// Lesson 1: what a losing position is.
#pragma once

#include <array>

#include "core/games/heaps/series/stone_games.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message no_luck{"That was no luck: the game was yours from the start.",
                                 "운이 아닙니다. 처음부터 이길 수 있는 판이었습니다."};
inline constexpr Message from_loss_to_loss{"Nimbell had to move from a losing box every time.",
                                           "Nimbell은 매번 필패 상태에서 두어야 했습니다."};
}  // namespace say

inline constexpr auto kWinningScreens = std::to_array<Screen>({
    {"play",
     {"Take the last stone", "마지막 돌을 가져가세요"},
     {"You and Nimbell take stones in turn, and you go first. Nimbell never slips, but this game "
      "can be won. If a move loses, you will see why and can try again.",
      "나와 Nimbell이 번갈아 돌을 가져가고, 내가 먼저 둡니다. Nimbell은 실수하지 않지만 이 판은 "
      "이길 수 있습니다. 지는 수를 두면 이유를 보고 다시 해 볼 수 있습니다."},
     [](Round round) { return duel(for_round(round, {"1,2", {5}, as_stones}, 11), say::no_luck); }},
    {"no-way-out",
     {"A losing position", "필패 상태"},
     {"A <b>position</> is what lies on the table when it is your move. In some positions, nothing "
      "that you do will help. Try every move here.",
      "내 차례에 돌이 놓여 있는 상황을 <b>상태</>라고 합니다. 어떻게 두어도 지는 상태가 <b>필패 "
      "상태</>, 이길 방법이 있는 상태가 <b>필승 상태</>입니다. "
      "여기서 가능한 수를 모두 두어 보세요."},
     [](Round round) { return try_every_move(for_round(round, {"1,2", {3}, as_stones}, 12)); }},
    {"mark",
     {"Mark the sizes, from small to large", "작은 수부터 표 채우기"},
     {"Each box says whether the player to move wins with that many stones, and 0 is a loss. The "
      "arcs are your moves. If one of them ends on <2>lose</>, you win, because that box is what "
      "your opponent gets.",
      "각 칸은 돌이 그만큼 남았을 때 차례인 사람의 승패이고, 0개는 패입니다. 화살표는 내가 둘 수 "
      "있는 수입니다. 하나라도 <2>패</>로 가면 상대에게 필패 상태를 넘겨줄 수 "
      "있으니 내가 이깁니다."},
     [](Round round) { return mark_sizes(of_round(round, {"1,2", "1,2,3", "1,4"}), 1, 6); }},
    {"use-marks",
     {"The marks are a strategy", "표가 곧 전략입니다"},
     {"With the marks in front of you, there is no need to look ahead. "
      "Always move to a box marked <2>lose</>.",
      "표가 있으면 수를 읽을 필요가 없습니다. 언제나 <2>패</>라고 적힌 칸으로 가세요."},
     [](Round round) {
       return duel(for_round(round, {"1,2", {8}, as_strip(12, 11)}, 11), say::from_loss_to_loss,
                   hands_over_a_win);
     }},
    {"other-moves",
     {"Other moves, the same method", "규칙이 바뀌어도 방법은 같습니다"},
     {"The moves have changed, so the marks will change too. The method stays: one arc to "
      "<2>lose</> makes a win, and none makes a loss.",
      "가져갈 수 있는 개수가 바뀌었으니 표도 달라집니다. 방법은 그대로입니다. <2>패</>로 가는 "
      "화살표가 하나라도 있으면 승, 없으면 패입니다."},
     [](Round round) { return mark_sizes(of_round(round, {"1,3", "1,2,4", "1,2,5"}), 1, 6); }},
});

inline constexpr Lesson kWinning{
    .id = "winning",
    .title = {"Winning and losing", "필승 상태와 필패 상태"},
    .screens = kWinningScreens,
    .summary = {"A position wins if some move leads to a losing one, and loses if none does. A "
                "program fills an array in the same way as you did, from the smallest pile up.",
                "필패 상태로 가는 수가 하나라도 있으면 필승 상태이고, 없으면 필패 상태입니다. "
                "코드에서도 방금 한 것처럼 작은 수부터 배열을 채우면 됩니다."},
    .game = kStoneGame,
};

}  // namespace nimbell::learn
