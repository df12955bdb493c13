// What the exercises say of Stone towers.
#pragma once

#include "web/lessons/exercises/playing_messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message tower_rules{
    "If you can stack a smaller stone, you must. An odd number of towers wins for you.",
    "탑에 올릴 수 있는 더 작은 돌이 있으면 반드시 올립니다. 탑이 홀수 개이면 내가 이깁니다."};
inline constexpr Message play_stone{"play stone {0}", "{0}번 돌 놓기"};
inline constexpr Message start_with{"Start a tower with", "새 탑을 시작할 돌"};
inline constexpr Message put_on_top{"Put on top", "위에 올릴 돌"};
inline constexpr Message started_tower{"{0} started a tower with stone {1}.",
                                       "{0}: {1}번 돌로 새 탑을 시작했습니다."};
inline constexpr Message put_stone{"{0} put stone {1} on top.", "{0}: {1}번 돌을 위에 올렸습니다."};
inline constexpr Message towers_in_all{"That makes {0} {0:tower/towers}.",
                                       "탑은 모두 {0}개입니다."};

inline constexpr Message tree_legend{"You and Nimbell choose in turn. + starts a tower.",
                                     "나와 Nimbell이 번갈아 고릅니다. +는 새 탑입니다."};
inline constexpr Message played_so_far{"Played so far: {0}. {1}", "지금까지 놓은 돌: {0}. {1}"};
inline constexpr Message leaf_won{"{0} {0:tower/towers}: <1>win</>", "탑 {0}개: <1>승</>"};
inline constexpr Message leaf_lost{"{0} {0:tower/towers}: <2>lose</>", "탑 {0}개: <2>패</>"};
inline constexpr Message branch_won{"<1>wins</>", "<1>이기는 수</>"};
inline constexpr Message branch_lost{"<2>loses</>", "<2>지는 수</>"};
inline constexpr Message folded{"not seen yet", "아직 안 봄"};
inline constexpr Message unfold_one{"Unfold one of your moves.", "내 수 하나를 펼쳐 보세요."};
inline constexpr Message unfold_row{"Unfold stone", "펼칠 돌"};
inline constexpr Message judge_branch{
    "You play stone {0}, and then both sides choose their best. Do you win or lose?",
    "내가 {0}번 돌을 놓은 뒤 양쪽 모두 최적으로 둡니다. 이길까요, 질까요?"};
inline constexpr Message right_branch_wins{
    "Right: stone {0} wins, whatever Nimbell does.",
    "맞습니다. {0}번 돌을 놓으면 Nimbell이 어떻게 두어도 내가 이깁니다."};
inline constexpr Message right_branch_loses{
    "Right: after stone {0}, Nimbell can force a win.",
    "맞습니다. {0}번 돌을 놓으면 Nimbell이 이길 수 있습니다."};
inline constexpr Message but_branch_wins{
    "Not quite: whatever Nimbell does, you can reach an odd number. Here is one way.",
    "아닙니다. Nimbell이 어떻게 두어도 탑을 홀수 개로 만들 수 있습니다. 예를 들면 이렇습니다."};
inline constexpr Message tree_won{"This game is won. The stones that win: {0}.",
                                  "필승 상태입니다. 이기는 돌: {0}."};
inline constexpr Message tree_lost{"Every stone loses, so this game is lost.",
                                   "어느 돌을 놓아도 지므로 필패 상태입니다."};

inline constexpr Message open_somehow{"Open with any stone.", "아무 돌로나 시작해 보세요."};
inline constexpr Message open_otherwise{"Now try the other case.",
                                        "이번에는 다른 경우를 해 보세요."};
inline constexpr Message closes_at_once{
    "Nimbell closes your tower with the smallest stone. You must open again with two stones fewer, "
    "and the towers come out even.",
    "Nimbell이 가장 작은 돌로 탑을 닫습니다. 돌이 두 개 줄어든 채 내가 또 새 탑을 시작해야 하고, "
    "탑은 짝수 개로 끝납니다."};
inline constexpr Message takes_over{
    "The smallest stone is a tower by itself. Nimbell now opens with an even number of stones "
    "left, and takes over your plan.",
    "가장 작은 돌은 그 자체로 탑 하나가 됩니다. 돌이 짝수 개 남은 채 Nimbell이 새 탑을 시작하므로, "
    "같은 전략을 Nimbell이 쓰게 됩니다."};
inline constexpr Message both_cases_lose{"Both cases lose, so {0} stones are a loss.",
                                         "두 경우 모두 지므로 돌 {0}개는 필패 상태입니다."};

}  // namespace nimbell::learn::say
