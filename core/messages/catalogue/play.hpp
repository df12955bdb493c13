// The catalogue: playing against Nimbell.
#pragma once

#include "core/messages/catalogue/stage.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message play_first{"You go first", "내가 선공"};
inline constexpr Message play_second{"You go second", "내가 후공"};
inline constexpr Message play_both{"Play both sides", "양쪽 다 두기"};
inline constexpr Message watch{"Watch Nimbell", "관전하기"};
inline constexpr Message you{"You", "나"};
inline constexpr Message nimbell{"Nimbell", "Nimbell"};
inline constexpr Message first{"First", "선공"};
inline constexpr Message second{"Second", "후공"};
inline constexpr Message your_move{"Your move.", "내 차례입니다."};
inline constexpr Message nimbells_move{"Nimbell’s move.", "Nimbell의 차례입니다."};
inline constexpr Message firsts_move{"First player’s move.", "선공의 차례입니다."};
inline constexpr Message seconds_move{"Second player’s move.", "후공의 차례입니다."};
inline constexpr Message you_win{"Game over: you win.", "게임 끝: 내가 이겼습니다."};
inline constexpr Message nimbell_wins{"Game over: Nimbell wins.", "게임 끝: Nimbell이 이겼습니다."};
inline constexpr Message first_wins{"Game over: the first player wins.",
                                    "게임 끝: 선공이 이겼습니다."};
inline constexpr Message second_wins{"Game over: the second player wins.",
                                     "게임 끝: 후공이 이겼습니다."};
inline constexpr Message no_move_at_all{"There is no move to make.", "둘 수 있는 수가 없습니다."};
inline constexpr Message last_move{"{0} played {1}.", "{0}의 수는 {1}입니다."};
inline constexpr Message gave_away{"Playing {0} gave the game away; {1} would have won.",
                                   "패착은 {0}입니다. {1}{1:이면/면} 이길 수 있었습니다."};
inline constexpr Message not_your_turn{"It is not your turn.", "지금은 내 차례가 아닙니다."};

inline constexpr Message hints_on{"Hints on", "힌트 켬"};
inline constexpr Message hints_off{"Hints off", "힌트 끔"};
inline constexpr Message take_back{"Undo", "무르기"};
inline constexpr Message take_back_help{"Take back a move", "한 수 무르기"};
inline constexpr Message play_again_help{"Redo a move", "무른 수 다시 두기"};
inline constexpr Message restart{"Restart", "처음부터"};
inline constexpr Message play_typed{"Play", "두기"};
inline constexpr Message one_more{"One stone more", "돌 하나 더하기"};
inline constexpr Message one_fewer{"One stone fewer", "돌 하나 빼기"};
inline constexpr Message wins{"wins", "승"};
inline constexpr Message loses{"loses", "패"};
inline constexpr Message column_turn{"#", "수"};
inline constexpr Message column_player{"Player", "차례"};
inline constexpr Message column_move{"Move", "둔 수"};
inline constexpr Message no_moves_yet{"Moves appear here as they are played.",
                                      "둔 수가 여기에 기록됩니다."};
inline constexpr Message lost_the_win{"Lost the win; {0} kept it", "패착. 이기는 수: {0}"};

}  // namespace nimbell::msg
