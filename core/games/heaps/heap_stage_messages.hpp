// What the stage says of one pile, of Nim under either ending, and of the polygon.
#pragma once

#include "core/games/heaps/heap_messages.hpp"
#include "core/games/heaps/stage_messages.hpp"

namespace nimbell::msg {

inline constexpr Message can_leave_a_loss{
    "You can win: {0} {0:move leaves/moves leave} a losing size.",
    "이길 수 있습니다. 필패 상태를 넘겨주는 수가 {0}가지입니다."};
inline constexpr Message some_moves_win{"You can win: {0} {0:move keeps/moves keep} the win.",
                                        "이길 수 있습니다. 이기는 수가 {0}가지 있습니다."};
inline constexpr Message no_move_wins_here{"Every move loses to perfect play.",
                                           "상대가 실수하지 않으면 어떻게 두어도 집니다."};
inline constexpr Message last_mover_has_lost{"The last move loses.", "마지막 수를 둔 쪽이 집니다."};
inline constexpr Message pile_and_stones{"Pile {0}: {1} {1:stone/stones}", "{0}번 더미: 돌 {1}개"};
inline constexpr Message take_power{"Take {0}^{1}", "{0}^{1}개"};
inline constexpr Message edit_pile{"Edit the pile", "더미 편집"};

inline constexpr Message moves_powers{"Powers", "거듭제곱"};
inline constexpr Message moves_odd_even{"Odd-even", "홀짝"};
inline constexpr Message base_field{"The number whose powers may be taken", "거듭제곱의 밑"};
inline constexpr Message last_move_loses_choice{"Last move loses", "마지막 수는 패배"};
inline constexpr Message misere_moves_menu{"Misère: {0}", "미제르: {0}"};

inline constexpr Message table_menu{"Table", "표"};
inline constexpr Message copy_table{"Copy 0 to {0}", "0부터 {0}까지 복사"};
inline constexpr Message save_table{"Save 0 to {0}", "0부터 {0}까지 저장"};

inline constexpr Message why_it_wins{"Why a pile of {0} wins", "돌 {0}개가 필승 상태인 이유"};
inline constexpr Message why_it_loses{"Why a pile of {0} loses", "돌 {0}개가 필패 상태인 이유"};
inline constexpr Message winning_and_losing{"Winning and losing sizes", "필승 상태와 필패 상태"};
inline constexpr Message needs_hints{"Turn the hints on to see these.", "힌트를 켜면 보입니다."};
inline constexpr Message is_like{"By the period, it plays like a pile of {0}.",
                                 "주기 때문에 돌이 {0}개일 때와 같습니다."};
inline constexpr Message reaches_a_loss{"Taking {0} leaves {1}, which <b>loses</>.",
                                        "{0}개를 가져가면 <b>필패 상태</>인 {1}개가 남습니다."};
inline constexpr Message reaches_only_wins{"Every move leaves a size that <b>wins</>.",
                                           "어떻게 가져가도 <b>필승 상태</>를 넘겨줍니다."};
inline constexpr Message reaches_nothing{"No move is possible.", "둘 수 있는 수가 없습니다."};
inline constexpr Message win_mark{"W", "승"};
inline constexpr Message loss_mark{"L", "패"};
inline constexpr Message size_wins_label{"Size {0} wins", "크기 {0}: 승"};
inline constexpr Message size_loses_label{"Size {0} loses", "크기 {0}: 패"};

inline constexpr Message mex_of_chain{
    "One move reaches every lower value, so the smallest number missing is <b>{0}</>.",
    "더 작은 그런디 수로는 모두 갈 수 있으므로 mex는 <b>{0}</>입니다."};
inline constexpr Message how_to_win{"How to find the move", "이기는 수 찾기"};
inline constexpr Message nim_balanced{
    "<b>Every column has an even number of 1s.</> The XOR is 0, and any move spoils that.",
    "<b>모든 자리에 1이 짝수 개면</> XOR이 0이고, 어떻게 두어도 0이 아니게 됩니다."};
inline constexpr Message nim_unbalanced{
    "<b>Some column is odd.</> Take a pile that has a 1 in the highest such column, and cut it to "
    "its size XOR the total.",
    "<b>1이 홀수 개인 자리가 있으면</> 그중 가장 높은 자리가 1인 더미를 골라, (크기 XOR 전체 "
    "XOR)개만 남깁니다."};
inline constexpr Message when_it_turns{"When the strategy turns", "전략이 바뀌는 때"};
inline constexpr Message many_large_piles{
    "<b>Two or more piles above 1:</> play as in Nim, to a XOR of 0. That never leaves just one "
    "such pile.",
    "<b>1보다 큰 더미가 둘 이상:</> 보통의 님 게임처럼 XOR을 0으로 만듭니다. 그러면 큰 더미가 "
    "하나만 남는 일은 없습니다."};
inline constexpr Message one_large_pile{
    "<b>Just one:</> the strategy turns. Cut it to 1 or 0, to leave an odd number of 1s.",
    "<b>하나뿐:</> 전략이 바뀝니다. 그 더미를 1이나 0으로 줄여서 1을 홀수 개 남깁니다."};
inline constexpr Message no_large_pile{
    "<b>None:</> each move takes a 1, so an odd number of them loses.",
    "<b>없음:</> 하나씩 가져갈 수밖에 없으므로 홀수 개를 받은 쪽이 집니다."};
inline constexpr Message no_xor_here{"No XOR here", "XOR을 쓸 수 없는 규칙"};

inline constexpr Message chord{"{0}–{1}", "{0}–{1}"};
inline constexpr Message play_chord{"Play {0}", "{0} 잇기"};
inline constexpr Message chord_wins{"You can win: joining {0} brings the XOR to 0.",
                                    "이길 수 있습니다. {0} 선분을 그으면 XOR이 0이 됩니다."};
inline constexpr Message first_corner{"From", "시작점"};
inline constexpr Message second_corner{"To", "끝점"};
inline constexpr Message choose_corner{"Choose", "선택"};
inline constexpr Message corner_label{"Corner {0}", "{0}번 꼭짓점"};
inline constexpr Message join_corner{"Join corner {0} to {1}", "{0}번과 {1}번 잇기"};
inline constexpr Message corner_not_free{"Corner {0} is not free to be joined.",
                                         "{0}번 꼭짓점은 이을 수 없습니다."};
inline constexpr Message other_corner{"Choose another first corner", "시작점 다시 고르기"};
inline constexpr Message column_group{"Group", "묶음"};
inline constexpr Message column_corners{"Corners", "꼭짓점"};
inline constexpr Message no_groups{"No two free corners can be joined.",
                                   "이을 수 있는 꼭짓점이 없습니다."};

}  // namespace nimbell::msg
