// Lesson 2: periods, and the misère ending.
#pragma once

#include <array>
#include <string_view>

#include "core/games/heaps/series/large_stone_games.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/exercises/marking.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

inline std::string_view periodic_moves(Round round) {
  return of_round(round, {"1,3,4", "1,4", "1,2,3"});
}

inline constexpr auto kPatternsScreens = std::to_array<Screen>({
    {"mark",
     {"A less tidy table", "조금 복잡한 표"},
     {"With these moves the answer is harder to guess, so work it out. As before, you win if an "
      "arc ends on <2>lose</>.",
      "이번 규칙은 답을 짐작하기 어려우니 직접 구해 봅시다. 앞에서처럼 <2>패</>로 가는 화살표가 "
      "있으면 이깁니다."},
     [](Round round) { return mark_sizes(periodic_moves(round), 1, 7); }},
    {"period",
     {"Find the period", "주기 찾기"},
     {"Here the table goes on for longer, and a pattern appears. The length of the part that "
      "repeats is called the <b>period</>.",
      "표를 더 길게 채우면 패턴이 보입니다. 반복되는 부분의 길이를 <b>주기</>라고 합니다."},
     [](Round round) { return find_period(periodic_moves(round)); }},
    {"window",
     {"Why it goes on for ever", "왜 계속 반복될까"},
     {"A pattern that you have seen three times could still break. But each mark depends only on "
      "the few just before it, its <b>window</>. Once a whole window comes back, "
      "so must all that follows.",
      "세 번 반복된 패턴도 나중에 깨질 수 있습니다. 하지만 각 칸의 승패는 직전 몇 칸의 "
      "<b>구간</>만으로 정해집니다. 같은 구간이 다시 나오면 그 뒤도 똑같을 수밖에 없습니다."},
     [](Round round) { return prove_period(periodic_moves(round)); }},
    {"huge",
     {"A trillion stones", "돌이 1조 개라면"},
     {"No array has room for so many marks, and none is needed. Divide by the period, and look the "
      "remainder up in the first row.",
      "이렇게 긴 배열은 만들 수 없고, 만들 필요도 없습니다. "
      "주기로 나눈 나머지를 표의 첫째 줄에서 찾으세요."},
     [](Round round) { return judge_by_remainder("1,3,4", kStoneGame6.bounds.value - round); }},
    {"last-loses",
     {"Now the last stone loses", "마지막 돌을 가져가면 진다면"},
     {"If you find no stones, your opponent has just taken the last one, so 0 is now a <1>win</>. "
      "Nothing else in the method changes. Will the marks simply be swapped?",
      "돌이 없다면 상대가 방금 마지막 돌을 가져간 것이므로 이제 0개는 <1>승</>입니다. 표를 채우는 "
      "방법은 그대로입니다. 승패만 그대로 뒤집힐까요?"},
     [](Round round) { return mark_misere_sizes(periodic_moves(round), 7); }},
});

inline constexpr Lesson kPatterns{
    .id = "patterns",
    .title = {"Patterns that repeat", "반복되는 패턴"},
    .screens = kPatternsScreens,
    .summary = {"Fill a short table until a whole window repeats, and then answer with a "
                "remainder. If the last stone loses, start from a win at 0 and fill the table "
                "afresh: swapping the marks can go wrong.",
                "같은 구간이 다시 나올 때까지만 표를 채우고, 그다음은 주기로 나눈 나머지로 답을 "
                "구하세요. 마지막 돌을 가져가면 지는 규칙에서는 0개를 필승 상태로 놓고 표를 새로 "
                "채웁니다. 승패만 뒤집으면 틀릴 수 있습니다."},
    .game = kStoneGame6,
};

}  // namespace nimbell::learn
