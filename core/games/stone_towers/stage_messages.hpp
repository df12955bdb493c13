// What the stage says of Stone towers.
#pragma once

#include "core/games/stone_towers/messages.hpp"
#include "core/messages/catalogue/play.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message towers_move{"stone {0}", "{0}번 돌"};
inline constexpr Message stone_wins{"You can win with stone {0}.",
                                    "{0}번 돌을 놓으면 이길 수 있습니다."};
inline constexpr Message no_stone_wins{"Every stone loses to perfect play.",
                                       "상대가 실수하지 않으면 어느 돌로도 집니다."};
inline constexpr Message final_count{"There {0:is/are} {0} {0:tower/towers} in all, an {1} number.",
                                     "탑은 모두 {0}개이고, {1}입니다."};
inline constexpr Message stone_not_left{"Stone {0} is not among the stones left.",
                                        "{0}번 돌은 남아 있지 않습니다."};
inline constexpr Message stone_too_big{
    "Stone {0} is too big: one smaller than {1} must go on the open tower.",
    "{0}번 돌은 너무 큽니다. {1}보다 작은 돌을 열린 탑에 올려야 합니다."};

inline constexpr Message tower_open{"Tower {0} · open", "{0}번 탑 · 열림"};
inline constexpr Message tower_closed{"Tower {0} · closed", "{0}번 탑 · 닫힘"};
inline constexpr Message no_towers{"No towers yet", "아직 탑이 없습니다"};
inline constexpr Message parities{
    "{0} {0:tower/towers} so far. {1} will win if the number still to come is {2}. {3} will win if "
    "it is {4}.",
    "지금까지 탑은 {0}개입니다. 앞으로 생길 탑의 개수가 {2}이면 {1}의 승리, {4}이면 {3}의 "
    "승리입니다."};
inline constexpr Message must_fit{"Stones left: one that fits on the open tower must go there",
                                  "남은 돌: 열린 탑에 올릴 수 있으면 반드시 올립니다"};
inline constexpr Message any_stone{"Stones left: no tower is open, so any of them starts one",
                                   "남은 돌: 열린 탑이 없어 아무 돌로나 새 탑을 시작합니다"};
inline constexpr Message no_stones{"No stones are left", "남은 돌이 없습니다"};
inline constexpr Message too_big{"too big", "너무 큼"};
inline constexpr Message stone_range{"{0} to {1}", "{0}~{1}"};
inline constexpr Message stones_from{"from {0}", "{0}부터"};
inline constexpr Message stone_field{"Stone", "놓을 돌"};
inline constexpr Message type_stone{"Type a stone to play", "놓을 돌의 번호 입력"};
inline constexpr Message new_tower{"stone {0}, new tower", "{0}번 돌, 새 탑"};
inline constexpr Message on_top{"stone {0}, on top", "{0}번 돌, 위에"};

inline constexpr Message who_wins{"Who wins with N stones", "돌이 N개일 때의 승자"};
inline constexpr Message n_field{"Stones (N)", "돌 개수 N"};
inline constexpr Message first_short{"1st", "선공"};
inline constexpr Message second_short{"2nd", "후공"};
inline constexpr Message set_n{"Play with {0} {0:stone/stones}", "돌 {0}개로 바꾸기"};

inline constexpr Message stones_below{"{0} more below", "아래에 {0}개 더"};

}  // namespace nimbell::msg
