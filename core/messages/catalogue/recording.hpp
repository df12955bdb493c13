// The catalogue: a recorded run, its comparison with the rules, and the stepper.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::recorded {

inline constexpr Message recording{"Recording the program, to find the line…",
                                   "틀린 줄을 찾으려고 실행을 기록하는 중…"};
inline constexpr Message failed{
    "The program could not be recorded, so there is no line and no stepping.",
    "실행을 기록하지 못해 틀린 줄 찾기와 한 줄씩 실행을 쓸 수 없습니다."};
inline constexpr Message unrecognised{
    "Nimbell does not recognise how this program keeps the game, so it names no line. You can "
    "still step through it.",
    "이 코드가 게임 상태를 어떻게 저장하는지 파악하지 못해 틀린 줄은 찾지 못했습니다. 한 줄씩 "
    "실행해 볼 수는 있습니다."};
inline constexpr Message right_so_far{
    "As far as the recording goes, the program keeps to the rules.",
    "기록된 부분까지는 규칙대로 동작합니다."};
inline constexpr Message wrong_on_telling_input{"This counterexample shows the cause clearly.",
                                                "원인이 잘 드러나는 반례입니다."};
inline constexpr Message called_from{"It is called from line {0}.",
                                     "{0}번째 줄에서 호출되었습니다."};

inline constexpr Message differs_at{"Your program first differs from the rules at line {0}.",
                                    "{0}번째 줄에서 처음으로 규칙과 달라집니다."};
inline constexpr Message chooses_word{"Your program chooses “{0}”.",
                                      "이 코드가 고른 답은 “{0}”입니다."};
inline constexpr Message n_is{"N is {0}.", "N은 {0}입니다."};
inline constexpr Message reads_n_short{
    "Your program has {0} = {1}, since the variable has only 32 bits.",
    "변수가 32비트라서 이 코드에서는 {0} = {1}입니다."};

inline constexpr Message table{"Table", "표"};
inline constexpr Message up_to_entry{"Up to {0}", "{0}까지"};
inline constexpr Message no_entry_yet{"Before the first entry", "첫 칸을 채우기 전"};
inline constexpr Message has_entry{"Your program has {0} = {1}, where {2} belongs.",
                                   "이 코드는 {0}에 {2} 대신 {1}{1:을/를} 넣습니다."};
inline constexpr Message loop_ends_before{"Your loop ends just before that entry.",
                                          "이 코드의 반복문은 그 칸 바로 앞에서 끝납니다."};
inline constexpr Message table_differs{"Your table first differs from the rules at {0}.",
                                       "표에서 처음으로 틀린 칸은 {0}입니다."};
inline constexpr Message table_differs_at{
    "Your table first differs from the rules at line {1}, for {0}.",
    "{1}번째 줄에서 표에 처음으로 틀린 값이 들어갑니다({0})."};
inline constexpr Message table_is_right{
    "Your table {0} is right for this input, so the difference comes after it, in how the answer "
    "is made from it.",
    "이 입력에서 표({0})는 맞습니다. 표에서 답을 구하는 부분이 틀렸습니다."};
inline constexpr Message table_starts_right{
    "Your table {0} is right up to {1}. The recording shows no entry for {2}.",
    "표({0})는 {1}까지 맞습니다. {2}에 해당하는 칸은 기록에 없습니다."};

inline constexpr Message the_rules{"The rules", "규칙"};
inline constexpr Message your_program{"Your program", "내 코드"};
inline constexpr Message nothing_held{"empty", "비어 있음"};
inline constexpr Message variables_after{"Variables after line {0}", "{0}번째 줄 실행 후의 변수"};
inline constexpr Message no_variables{"There are none yet.", "아직 없습니다."};
inline constexpr Message printed{"(printed)", "(출력)"};
inline constexpr Message cut_short{"The recording stops here, since the run is long.",
                                   "실행이 길어서 기록은 여기까지입니다."};
inline constexpr Message cut_note{"recording cut short", "기록이 중간에 끊김"};
inline constexpr Message after_line{"Line {0}.", "{0}번째 줄."};
inline constexpr Message position{"Place in the run", "실행 위치"};

inline constexpr Message line_back{"‹ Line", "‹ 줄"};
inline constexpr Message line_on{"Line ›", "줄 ›"};
inline constexpr Message step_back{"‹ Step", "‹ 단계"};
inline constexpr Message step_on{"Step ›", "단계 ›"};
inline constexpr Message line_back_help{"Back one line", "이전 줄"};
inline constexpr Message line_on_help{"On one line", "다음 줄"};
inline constexpr Message step_back_help{"Back one step of the game", "게임의 이전 단계"};
inline constexpr Message step_on_help{"On one step of the game", "게임의 다음 단계"};
inline constexpr Message to_start{"Go to the start", "처음으로"};
inline constexpr Message to_end{"Go to the end", "끝으로"};
inline constexpr Message to_difference{"Go to the first difference", "처음 달라지는 곳으로"};

}  // namespace nimbell::msg::recorded
