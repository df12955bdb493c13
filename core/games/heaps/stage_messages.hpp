// What the stage says of heap games.
#pragma once

#include "core/games/heaps/messages.hpp"
#include "core/messages/catalogue/play.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message fimber_move{"{0} from pile {1}", "{1}번 더미 {0}개"};
inline constexpr Message can_win{"You can win: {0} {0:move brings/moves bring} the XOR to 0.",
                                 "이길 수 있습니다. XOR을 0으로 만드는 수가 {0}가지 있습니다."};
inline constexpr Message cannot_win{"The XOR is 0, so every move loses to perfect play.",
                                    "XOR이 0이라서 상대가 실수하지 않으면 어떻게 두어도 집니다."};
inline constexpr Message moves_menu{"Moves: {0}", "규칙: {0}"};
inline constexpr Message moves_fibonacci{"Fibonacci", "피보나치 수"};
inline constexpr Message moves_any{"Any number", "원하는 만큼"};
inline constexpr Message moves_list{"A list", "목록"};
inline constexpr Message moves_field{"The moves, such as 1,3,4", "가져갈 개수 목록(예: 1,3,4)"};

inline constexpr Message pile_number{"Pile {0}", "{0}번 더미"};
inline constexpr Message pile_stones{"{0} {0:stone/stones}", "돌 {0}개"};
inline constexpr Message pile_value{"value {0}", "그런디 수 {0}"};
inline constexpr Message pile_summary{"Pile {0}: {1} {1:stone/stones}, value {2}",
                                      "{0}번 더미: 돌 {1}개, 그런디 수 {2}"};
inline constexpr Message previous_pile{"Previous pile", "이전 더미"};
inline constexpr Message next_pile{"Next pile", "다음 더미"};
inline constexpr Message take{"Take {0}", "{0}개"};
inline constexpr Message take_field{"Take", "개수"};
inline constexpr Message pile_field{"Pile", "더미"};
inline constexpr Message no_take{"This pile allows no move.", "이 더미에서는 가져갈 수 없습니다."};
inline constexpr Message illegal_take{"The moves do not allow {0} from this pile.",
                                      "이 더미에서 {0}개는 가져갈 수 없습니다."};
inline constexpr Message winning_moves{"{0} winning {0:move/moves}", "이기는 수 {0}가지"};
inline constexpr Message previous_winning{"Previous winning move", "이전 이기는 수"};
inline constexpr Message next_winning{"Next winning move", "다음 이기는 수"};
inline constexpr Message play_move{"Play {0}", "{0} 가져가기"};
inline constexpr Message column_pile{"Pile", "더미"};
inline constexpr Message column_stones{"Stones", "돌"};
inline constexpr Message column_value{"Value", "그런디"};
inline constexpr Message column_binary{"Binary", "이진수"};
inline constexpr Message xor_row{"XOR", "XOR"};

inline constexpr Message edit_piles{"Edit piles", "더미 편집"};
inline constexpr Message stones_field{"Stones", "돌 개수"};
inline constexpr Message add_pile{"Add a pile", "더미 추가"};
inline constexpr Message remove_pile{"Remove the pile", "이 더미 삭제"};

inline constexpr Message why_value{"Why a pile of {0} has value {1}",
                                   "돌 {0}개짜리 더미의 그런디 수가 {1}인 이유"};
inline constexpr Message mex_sentence{
    "One move reaches the {2:value/values} {0}. The smallest number missing is <b>{1}</>.",
    "한 번에 갈 수 있는 그런디 수는 {0}입니다. 여기에 없는 가장 작은 수(mex)는 <b>{1}</>입니다."};
inline constexpr Message mex_of_nothing{
    "No move is possible, so nothing is reached and the value is <b>0</>.",
    "둘 수 있는 수가 없어서 그런디 수는 <b>0</>입니다."};
inline constexpr Message size_field{"Pile size", "더미 크기"};
inline constexpr Message size_value{"Size {0}: value {1}", "크기 {0}: 그런디 수 {1}"};
inline constexpr Message reaches{"−{0} → {1}: value {2}", "−{0} → {1}: 그런디 수 {2}"};
inline constexpr Message values_shown{"Values of piles {0} to {1}; zeros are marked below the line",
                                      "크기 {0}부터 {1}까지의 그런디 수. 0은 선 아래에 표시"};

}  // namespace nimbell::msg
