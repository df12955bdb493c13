// The catalogue: a recorded run, its comparison with the rules, and the stepper.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::recorded {

inline constexpr Message recording{"Recording the program, to see why…",
                                   "원인을 찾으려고 실행을 기록하는 중…"};
inline constexpr Message failed{
    "The program could not be recorded, so there is no trail and no stepping. {0}",
    "실행을 기록하지 못해 원인 추적과 한 줄씩 실행을 쓸 수 없습니다. {0}"};
inline constexpr Message not_built{"It does not build with the recorder’s probes in it.",
                                   "기록용 코드를 넣으면 빌드되지 않습니다."};
inline constexpr Message beyond_host{"With the recorder it passes a limit of the browser.",
                                     "기록하면서 실행하면 브라우저의 한계를 넘습니다."};
inline constexpr Message went_otherwise{
    "It ran otherwise this time, as a program may that uses chance, the clock or unset memory.",
    "이번에는 다르게 실행되었습니다. 난수나 시각, 초기화하지 않은 메모리를 쓰면 그럴 수 있습니다."};
inline constexpr Message only_line{"Line {0} is the only one that decides this.",
                                   "이 값을 정하는 곳은 {0}번째 줄뿐입니다."};
inline constexpr Message also_wrong{"Its answer is wrong as well, and that may have another cause.",
                                    "출력한 답도 틀렸으며, 그 원인은 따로 있을 수 있습니다."};
inline constexpr Message trying_sizes{"Trying the first sizes…", "작은 N부터 실행해 보는 중…"};
inline constexpr Message right_so_far{
    "As far as the recording goes, the program keeps to the rules.",
    "기록된 부분까지는 규칙대로 동작합니다."};

inline constexpr Message table{"Table", "표"};
inline constexpr Message up_to_entry{"Up to {0}", "{0}까지"};
inline constexpr Message no_entry_yet{"Before the first entry", "첫 칸을 채우기 전"};
inline constexpr Message has_entry{"Your program has {0} = {1}, where {2} belongs.",
                                   "이 코드의 {0}에는 {2} 대신 {1}{1:이/가} 있습니다."};
inline constexpr Message table_differs{"Your table first differs from the rules at {0}.",
                                       "표에서 처음으로 틀린 칸은 {0}입니다."};
inline constexpr Message table_is_right{
    "Your table {0} is right for this input, so the difference comes after it, in how the answer "
    "is made from it.",
    "이 입력에서 표({0})는 맞습니다. 표에서 답을 구하는 부분이 틀렸습니다."};

inline constexpr Message the_rules{"The rules", "규칙"};
inline constexpr Message your_program{"Your program", "내 코드"};
inline constexpr Message nothing_held{"empty", "비어 있음"};
inline constexpr Message variables_after{"Variables after line {0}", "{0}번째 줄 실행 후의 변수"};
inline constexpr Message no_variables{"There are none yet.", "아직 없습니다."};
inline constexpr Message printed{"(printed)", "(출력)"};
inline constexpr Message cut_short{"The recording stops here, since the run is long.",
                                   "실행이 길어서 기록은 여기까지입니다."};
inline constexpr Message cut_note{"recording cut short", "기록이 중간에 끊김"};
inline constexpr Message skips{"A long stretch from here on is not recorded.",
                               "여기부터 오래 반복된 구간은 기록하지 않았습니다."};
inline constexpr Message skip_note{"a long stretch is left out", "긴 반복은 생략"};
inline constexpr Message not_found{"not found", "찾지 못함"};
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
