// Lesson 5: the mex, and why a value acts as a pile of Nim.
#pragma once

#include <array>
#include <utility>

#include "core/games/heaps/fimber.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message needs_a_number{
    "Two wins made a win once, and a loss once. So each pile needs a number, and not just a mark.",
    "필승 상태인 더미 둘을 합쳤는데 한 번은 이기고 한 번은 졌습니다. 그래서 더미마다 승패 말고도 "
    "수 하나가 필요합니다."};
}  // namespace say

inline constexpr auto kGrundyScreens = std::to_array<Screen>({
    {"why",
     {"Win or lose is not enough", "승패만으로는 부족합니다"},
     {"<b>Fimber</> is Nim in which a move takes a Fibonacci number of stones. Each pile below "
      "would be a win by itself. Does that tell you who wins the two together?",
      "<b>핌버</>는 한 번에 피보나치 수만큼만 가져갈 수 있는 님 게임입니다. 아래의 더미는 따로 "
      "보면 모두 필승 상태입니다. 그것만으로 둘을 합친 게임의 승패도 알 수 있을까요?"},
     [](Round round) {
       const Heaps fimber("fibonacci", {}, as_stones);
       const Pile size = 1 + round % 3;
       return judge_each({fimber.with({size, size}), fimber.with({size, 1 + size % 3})}, round,
                         say::needs_a_number);
     }},
    {"mex",
     {"The smallest missing number", "mex: 빠진 수 중 가장 작은 수"},
     {"Each box now holds the pile’s Grundy number, or <b>value</>. It is the first of 0, 1, 2, … "
      "that no arc reaches, which is called the <b>mex</>. An empty pile has no arcs, so its value "
      "is 0.",
      "이제 칸마다 그 더미의 <b>그런디 수</>를 적습니다. 0, 1, 2, … 중 화살표가 가리키는 칸에 없는 "
      "가장 작은 수이고, 이것을 <b>mex</>라고 합니다. "
      "빈 더미는 화살표가 없으니 그런디 수가 0입니다."},
     [](Round round) {
       const auto [first, last] =
           of_round<std::pair<Pile, Pile>>(round, {{1, 6}, {7, 9}, {10, 12}});
       return fill_values(first, last);
     }},
    {"smaller",
     {"Every smaller value is in reach", "더 작은 값은 모두 만들 수 있습니다"},
     {"A value is the first number that no move reaches. So each number below it is reached by "
      "some move. Find those moves.",
      "그런디 수는 한 번에 만들 수 없는 가장 작은 값입니다. 그러니 그보다 작은 값은 모두 한 번에 "
      "만들 수 있습니다. 몇 개를 가져가면 되는지 찾아보세요."},
     [](Round round) { return reach_smaller_values(of_round<Pile>(round, {7, 8, 9, 6})); }},
    {"rise",
     {"Going up does not help", "올려도 소용없습니다"},
     {"Unlike a pile of Nim, a value can also rise. But from the higher value every smaller one is "
      "in reach, so you can undo that.",
      "님 게임의 돌 개수와 달리 그런디 수는 커질 수도 있습니다. 하지만 더 작은 값은 모두 만들 수 "
      "있으니 원래대로 되돌리면 그만입니다."},
     [](Round round) { return undo_a_rise(of_round<Pile>(round, {5, 11, 6, 10, 4})); }},
    {"nim-pile",
     {"A pile of Nim in disguise", "결국 님 게임과 같습니다"},
     {"A value can be lowered at will, and raising it is useless, so it plays like a Nim pile of "
      "that size. Test this with a second pile, B. Up to 3 stones, B is an ordinary Nim pile, "
      "since any number of them can be taken.",
      "그런디 수는 마음대로 낮출 수 있고 올려 봐야 소용없으니, 님 게임의 돌 개수와 같은 역할을 "
      "합니다. 더미 B를 놓아 확인해 봅시다. B는 돌이 3개 이하이면 몇 개든 가져갈 수 있으니 님 "
      "게임의 더미와 같습니다."},
     [](Round round) { return balance_with_nim(of_round<Pile>(round, {6, 7, 5, 11})); }},
});

inline constexpr Lesson kGrundy{
    .id = "grundy",
    .title = {"Grundy numbers", "그런디 수"},
    .screens = kGrundyScreens,
    .summary =
        {"The value of a pile is the smallest number that none of its moves reaches. A pile of "
         "value g plays like a Nim pile of g stones, so all that you know of Nim carries over.",
         "그런디 수는 한 번에 갈 수 있는 상태들의 그런디 수에 없는 가장 작은 수(mex)입니다. 그런디 "
         "수가 g인 더미는 님 게임에서 돌이 g개인 더미와 같으므로, "
         "님 게임의 풀이를 그대로 쓸 수 있습니다."},
    .game = kFimber,
};

}  // namespace nimbell::learn
