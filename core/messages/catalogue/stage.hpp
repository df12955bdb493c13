// The catalogue: what every view of the stage shares.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message fix_the_input{"The game appears here once the input is valid.",
                                       "올바른 입력을 넣으면 여기에 게임이 나타납니다."};
inline constexpr Message undo{"Undo", "되돌리기"};
inline constexpr Message redo{"Redo", "다시 실행"};
inline constexpr Message done{"Done", "완료"};
inline constexpr Message keys{"Keys", "단축키"};
inline constexpr Message keys_help{"List the shortcuts", "단축키 목록 보기"};
inline constexpr Message zoom_in{"Zoom in", "확대"};
inline constexpr Message zoom_out{"Zoom out", "축소"};
inline constexpr Message zoom_all{"All", "전체"};
inline constexpr Message zoom_all_help{"Show the whole chart", "그래프 전체 보기"};
inline constexpr Message pan_left{"Pan the chart left", "그래프를 왼쪽으로 이동"};
inline constexpr Message pan_right{"Pan the chart right", "그래프를 오른쪽으로 이동"};
inline constexpr Message number_from_to{"Type a whole number from {0} to {1}.",
                                        "{0}부터 {1}까지의 정수를 입력하세요."};
inline constexpr Message rules_replaced{
    "Your own rules were replaced. Undo the change to the input to get them back.",
    "직접 고른 규칙이 다른 규칙으로 바뀌었습니다. 입력을 되돌리면 다시 적용됩니다."};

}  // namespace nimbell::msg
