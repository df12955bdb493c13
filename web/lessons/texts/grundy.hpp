// Lesson 5: the mex, and why a value acts as a pile of Nim.
#pragma once

#include <array>
#include <utility>

#include "core/problems/fimber.hpp"
#include "web/lessons/exercises/grundy.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

inline constexpr auto kGrundyScreens = std::to_array<Screen>({
    {"mex",
     {"The smallest missing number", "빠진 수 가운데 가장 작은 것"},
     {"With limited moves, XOR needs a number for each pile: its Grundy number, or <b>value</>. "
      "List the values that the arcs reach, and count 0, 1, 2, … until one is missing. That "
      "number, the <b>mex</>, is the pile’s value.",
      "가져갈 개수가 정해져 있을 때 XOR를 쓰려면 더미마다 그런디 수, 곧 <b>값</>이 필요합니다. "
      "곡선이 닿는 값들을 보고 0, 1, 2, … 가운데 처음으로 빠진 수를 찾으세요. 이 수(<b>mex</>)가 "
      "그 더미의 값입니다."},
     [](Round round) {
       const auto [first, last] =
           of_round<std::pair<Pile, Pile>>(round, {{1, 6}, {7, 9}, {10, 12}});
       return fill_values(first, last);
     }},
    {"smaller",
     {"Every smaller value is in reach", "작은 값으로는 모두 갈 수 있습니다"},
     {"A value is the first number that no move reaches. So each number below it is reached by "
      "some move. Find those moves.",
      "값은 한 수로 갈 수 없는 첫 번째 수입니다. 그러니 그보다 작은 값으로 가는 수는 모두 "
      "있습니다. 그 수들을 찾아보세요."},
     [](Round round) { return reach_smaller_values(of_round<Pile>(round, {7, 8, 9, 6})); }},
    {"rise",
     {"Going up does not help", "값을 올려도 소용없습니다"},
     {"Unlike a pile of Nim, a value can also rise. But from the higher value every smaller one is "
      "in reach, so you can undo that.",
      "님의 더미와 달리 값은 커질 수도 있습니다. 하지만 커진 값에서는 더 작은 값으로 모두 갈 수 "
      "있으니 되돌리면 그만입니다."},
     [](Round round) { return undo_a_rise(of_round<Pile>(round, {5, 11, 6, 10, 4})); }},
    {"nim-pile",
     {"A pile of Nim in disguise", "겉모습만 다른 님 더미"},
     {"A value can be lowered at will, and raising it is useless, so it plays like a Nim pile of "
      "that size. Test this with a second pile, B. Up to 3 stones, B is an ordinary Nim pile, "
      "since any number of them can be taken.",
      "값은 마음대로 낮출 수 있고 올려 봐야 소용없으니, 그 크기의 님 더미처럼 움직입니다. 더미 B를 "
      "놓아 확인해 봅시다. 돌이 3개 이하인 B는 몇 개든 가져갈 수 있으니 보통의 님 더미입니다."},
     [](Round round) { return balance_with_nim(of_round<Pile>(round, {6, 7, 5, 11})); }},
});

inline constexpr Lesson kGrundy{
    .id = "grundy",
    .title = {"Grundy numbers", "그런디 수"},
    .screens = kGrundyScreens,
    .summary =
        {"The value of a pile is the smallest number that none of its moves reaches. A pile of "
         "value g plays like a Nim pile of g stones, so all that you know of Nim carries over.",
         "더미의 값은 한 수로 갈 수 없는 값 가운데 가장 작은 수입니다. 값이 g인 더미는 돌이 g개인 "
         "님 더미처럼 움직이므로, 님에서 배운 것을 그대로 쓸 수 있습니다."},
    .problem = kFimber,
};

}  // namespace nimbell::learn
