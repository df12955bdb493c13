// Lesson 6: Fimber, and the speed of its table.
#pragma once

#include <array>

#include "core/games/heaps/fimber.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message whole_solution{
    "That is the whole solution. What remains is to make it fast.",
    "풀이는 이것이 전부입니다. 이제 빠르게 만들기만 하면 됩니다."};
inline constexpr Message nim_on_values{"You played Nim, on the values.",
                                       "그런디 수로 님 게임을 한 셈입니다."};
}  // namespace say

inline constexpr auto kFastEnoughScreens = std::to_array<Screen>({
    {"add",
     {"Add the piles together", "더미 합치기"},
     {"Fimber has many piles, and each plays like a Nim pile of its value. So take the XOR of the "
      "<b>values</>, and not of the sizes. You lose if it is 0.",
      "핌버에는 더미가 여러 개 있고, 각 더미는 돌이 그런디 수만큼 있는 님 게임의 더미와 같습니다. "
      "그러니 돌 개수가 아니라 <b>그런디 수</>를 XOR하세요. 0이면 필패 상태입니다."},
     [](Round round) {
       const Heaps fimber("fibonacci", {}, as_bits);
       return judge_each({for_round(round, fimber.with({5, 6, 7}), 12),
                          for_round(round, fimber.with({4, 8, 9}), 12),
                          for_round(round, fimber.with({3, 7, 10}), 12)},
                         round, say::whole_solution);
     }},
    {"play",
     {"Win a game of Fimber", "핌버 이겨 보기"},
     {"Bring the XOR of the values to 0 with every move. Piles of 0, 1, 2 and 3 stones have those "
      "values, and piles of 4, 5, 6 and 7 have 0, 1, 2 and 3 again.",
      "둘 때마다 그런디 수의 XOR을 0으로 만드세요. 돌이 0, 1, 2, 3개이면 그런디 수도 0, 1, 2, "
      "3이고, 4, 5, 6, 7개일 때도 다시 0, 1, 2, 3입니다."},
     [](Round round) {
       return duel(for_round(round, {"fibonacci", {2, 4, 7}, as_bits_with_xor}, 7),
                   say::nim_on_values, misses_zero);
     }},
    {"largest",
     {"The values stay small", "그런디 수는 작습니다"},
     {"The problem has piles of up to 3,000,000 stones, so the table needs as many values. Each is "
      "a mex, and a mex is quick only if the numbers are small. "
      "Fill the table and watch the largest.",
      "한 더미에 돌이 최대 3,000,000개이므로 그런디 수도 그만큼 구해야 합니다. 매번 mex를 "
      "구하는데, 그런디 수가 작아야 mex를 빨리 구할 수 있습니다. "
      "표를 채우면서 최댓값을 지켜보세요."},
     [](Round) { return watch_largest_value(); },
     false},
    {"mask",
     {"Sixteen flags in one number", "16칸을 정수 하나에"},
     {"Sixteen flags fit into the bits of one integer, a <b>bit mask</>. For each move, set the "
      "bit of the value that it reaches. The mex is then the place of the lowest 0, the first from "
      "the right.",
      "16칸 배열은 정수 하나의 비트, 즉 <b>비트마스크</>로 대신할 수 있습니다. 한 번에 갈 수 있는 "
      "그런디 수마다 그 자리의 비트를 켭니다. "
      "그러면 오른쪽에서부터 처음 나오는 0의 위치가 mex입니다."},
     [](Round round) {
       const Pile first = of_round<Pile>(round, {9, 4, 7});
       return read_masks(first, first + 2);
     }},
    {"race",
     {"A race", "속도 비교"},
     {"There are three ways to note the values that the moves reach, and all give the same table. "
      "Which is fastest, and by how much? They really run, here on your device.",
      "갈 수 있는 그런디 수를 기록하는 방법 세 가지가 있고, 결과는 모두 같습니다. 어느 것이 얼마나 "
      "빠를까요? 지금 이 기기에서 실제로 돌려 봅니다."},
     [](Round round) { return race_to(of_round(round, {500'000U, 1'000'000U, 200'000U})); }},
});

inline constexpr Lesson kFastEnough{
    .id = "fast-enough",
    .title = {"Fimber, fast enough", "핌버 시간 안에 풀기"},
    .screens = kFastEnoughScreens,
    .summary = {"Fill one table of values up to the largest pile, and XOR the values of the piles. "
                "No value in the problem is above 15, so 16 flags or one bit mask can take the "
                "place of a slow set.",
                "가장 큰 더미까지 그런디 수를 미리 구해 두고, 각 더미의 그런디 수를 XOR하세요. 이 "
                "문제에서 그런디 수는 15를 넘지 않으므로 느린 set 대신 16칸 배열이나 비트마스크를 "
                "쓰면 됩니다."},
    .game = kFimber,
};

}  // namespace nimbell::learn
