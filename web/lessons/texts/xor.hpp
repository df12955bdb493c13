// Lesson 4: why a zero XOR loses.
#pragma once

#include <array>

#include "core/games/heaps/series/nim_games.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

namespace say {
inline constexpr Message every_zero{"Each of your moves left an XOR of 0.",
                                    "내가 두고 나면 항상 XOR이 0이었습니다."};
inline constexpr Message one_pass{
    "A program needs no search for this, only one XOR for each pile.",
    "코드에서는 탐색할 필요 없이 더미마다 XOR을 한 번씩만 하면 됩니다."};
}  // namespace say

inline constexpr auto kXorScreens = std::to_array<Screen>({
    {"digits",
     {"What XOR is", "XOR이란"},
     {"Write each pile in binary, as fours, twos and ones: 6 is 4 + 2, or 110. The <b>XOR</> has a "
      "1 in each column that holds an odd number of ones. So an XOR of 0 means that all the ones "
      "pair up, as in two equal piles.",
      "돌 개수를 4, 2, 1의 합, 즉 이진수로 씁니다. 6은 4 + 2이므로 110입니다. <b>XOR</>은 1이 홀수 "
      "개인 자리만 1이 되므로, XOR이 0이면 크기가 같은 두 더미처럼 모든 1이 짝을 이룹니다."},
     [](Round round) { return work_out_xor(for_round(round, {"any", {1, 4, 6}, as_bits}, 7)); }},
    {"keep-zero",
     {"Try to keep it at 0", "0을 유지할 수 있을까"},
     {"Here the XOR is 0, and it is your move. Is there a move after which it is still 0?",
      "지금 XOR은 0이고 내 차례입니다. 두고 나서도 XOR이 0인 수가 있을까요?"},
     [](Round round) {
       return try_to_keep_zero(for_round(round, {"any", {3, 5, 6}, as_bits_with_xor}, 7));
     }},
    {"restore",
     {"Bring it back to 0", "0으로 되돌리기"},
     {"Here the XOR is not 0. Find its highest 1, the one furthest left. Some pile has a 1 in that "
      "column too, and that is the pile to take from.",
      "이번에는 XOR이 0이 아닙니다. XOR의 최상위 비트, 즉 가장 왼쪽의 1을 찾으세요. 그 자리가 1인 "
      "더미가 반드시 있고, 거기서 가져가면 됩니다."},
     [](Round round) {
       return restore_zero(for_round(round, {"any", {2, 5, 4}, as_bits_with_xor}, 7));
     }},
    {"play",
     {"Put the two together", "두 가지를 합치면"},
     {"Nimbell cannot keep an XOR of 0, and you can always bring it back. With no stones left the "
      "XOR is 0 too, so it is you who will get there.",
      "Nimbell은 XOR을 0으로 유지할 수 없고, 나는 항상 0으로 되돌릴 수 있습니다. 돌이 없을 때도 "
      "XOR은 0이므로 마지막 돌은 내가 가져갑니다."},
     [](Round round) {
       return duel(for_round(round, {"any", {3, 4, 5}, as_bits_with_xor}, 7), say::every_zero,
                   misses_zero);
     }},
    {"verdict",
     {"Who wins?", "누가 이길까"},
     {"You lose if the XOR is 0, and win if it is not. Look for a column with an odd "
      "number of ones.",
      "XOR이 0이면 지고, 0이 아니면 이깁니다. 1이 홀수 개인 자리가 있는지 보세요."},
     [](Round round) {
       const Heaps nim("any", {}, as_bits);
       return judge_each(
           {for_round(round, nim.with({2, 4, 7}), 7), for_round(round, nim.with({1, 4, 5}), 7),
            for_round(round, nim.with({3, 3, 6}), 7)},
           round, say::one_pass);
     }},
});

inline constexpr Lesson kXor{
    .id = "xor",
    .title = {"Why XOR works", "XOR이 통하는 이유"},
    .screens = kXorScreens,
    .summary = {"From an XOR of 0, every move leads away from 0. From any other XOR, some move "
                "leads back. So the positions with an XOR of 0 are exactly the losing ones.",
                "XOR이 0이면 어떻게 두어도 0이 아니게 됩니다. 0이 아니면 0으로 만드는 수가 반드시 "
                "있습니다. 그래서 XOR이 0인 상태가 바로 필패 상태입니다."},
    .game = kNim,
};

}  // namespace nimbell::learn
