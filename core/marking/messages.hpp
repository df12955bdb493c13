// What marking a group's files says. None of it is in the page's first load.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::marking::say {

inline constexpr Message too_many_files{
    "That is more than {0} files, so none of it was taken. Mark a part at a time.",
    "파일이 {0}개를 넘어 추가하지 않았습니다. 나누어서 채점하세요."};
inline constexpr Message too_many_programs{
    "That is more than {0} programs, so none of it was taken. Mark a part at a time.",
    "소스 파일이 {0}개를 넘어 추가하지 않았습니다. 나누어서 채점하세요."};
inline constexpr Message too_many_bytes{
    "The programs come to more than {0} MB, so none of it was taken. Mark a part at a time.",
    "소스 파일이 모두 {0}MB를 넘어 추가하지 않았습니다. 나누어서 채점하세요."};
inline constexpr Message same_problem{"The problem “{0}” is given twice.",
                                      "같은 문제가 두 번 들어 있습니다: {0}"};
inline constexpr Message no_programs{
    "There is no program in C, C++, Python, Java or JavaScript among these files.",
    "C, C++, Python, Java, JavaScript 소스 파일이 하나도 없습니다."};

inline constexpr Message not_a_program{
    "Its name does not end as a program’s does: .c, .cpp, .py, .java or .js.",
    "소스 파일의 확장자(.c, .cpp, .py, .java, .js)가 아닙니다."};
inline constexpr Message tools{"It is hidden, or a tool has made it.",
                               "숨김 파일이거나 개발 도구가 만든 폴더입니다."};
inline constexpr Message tools_passed_over{
    "Hidden files and tools’ folders were passed over ({0}): {1}",
    "숨김 파일과 개발 도구 폴더 {0}개는 건너뛰었습니다: {1}"};
inline constexpr Message no_file{"There is no program in it.", "안에 소스 파일이 없습니다."};
inline constexpr Message archive{"Only zips can be opened. Unpack it, and add its folder.",
                                 "zip 파일만 열 수 있습니다. 압축을 푼 뒤 폴더를 추가하세요."};
inline constexpr Message zip_not_opened{
    "This zip is over {0} MB, or lies among too many others. Unpack it, and add its folder.",
    "zip 파일이 {0}MB를 넘거나, 겹겹이 압축된 파일이 너무 많습니다. 압축을 푼 뒤 폴더를 "
    "추가하세요."};
inline constexpr Message too_much{
    "This hand-in has more than {0} programs or {1} MB of them, so none was marked. "
    "Add the ones that count by themselves.",
    "이 제출물은 소스 파일이 {0}개나 {1}MB를 넘어 채점하지 않았습니다. 채점할 파일만 따로 "
    "추가하세요."};
inline constexpr Message other_problem{"It is named as a program for another problem: {0}.",
                                       "다른 문제의 풀이로 보입니다: {0}."};
inline constexpr Message unclear_problem{
    "Its path does not say which problem it is for. A problem’s number or title would.",
    "어느 문제의 풀이인지 알 수 없습니다. 파일 이름에 문제 번호나 제목이 있어야 합니다."};
inline constexpr Message unclear_student{"Its path does not say whose it is.",
                                         "누구의 파일인지 알 수 없습니다."};
inline constexpr Message one_of_several{
    "Its student has several programs for this problem, and only some pass. Remove those that do "
    "not count.",
    "이 학생은 같은 문제의 코드가 여럿이고 일부만 통과합니다. 반영하지 않을 파일을 빼세요."};
inline constexpr Message other_browser{
    "A later hand-in from another browser replaces it. If that is a namesake’s, give this one "
    "another name.",
    "다른 브라우저에서 나중에 낸 제출물로 바뀌었습니다. 동명이인이라면 이 파일의 이름을 다르게 "
    "지정하세요."};
inline constexpr Message spare{"It names no problem, and its student has a program for each.",
                               "이름에 문제가 없고, 이 학생은 문제마다 다른 파일을 냈습니다."};
inline constexpr Message replaced{"A later hand-in replaces it.",
                                  "나중에 낸 제출물로 바뀌었습니다."};
inline constexpr Message doubtful_notebook{
    "Its cells do not pass as one program, and may not be meant as one. "
    "One cell should read the input and print the answer.",
    "셀을 모두 이어 실행하면 통과하지 못하지만, 하나의 프로그램이 아닐 수 있습니다. "
    "셀 하나에서 입력을 읽고 답을 출력해야 합니다."};
inline constexpr Message too_large{"The file is over {0} MB.", "파일이 {0}MB를 넘습니다."};
inline constexpr Message empty_file{"The file is empty.", "빈 파일입니다."};
inline constexpr Message not_text{"The file is not a program’s text.",
                                  "소스 코드가 아닌 파일입니다."};
inline constexpr Message unreadable{
    "The file could not be read. It may be damaged, have a password, or be a symbolic link.",
    "파일을 읽지 못했습니다. 손상되었거나, 암호가 걸렸거나, 심볼릭 링크일 수 있습니다."};
inline constexpr Message not_checked{"It has not been checked.", "아직 채점하지 않았습니다."};

inline constexpr Message passed{"Passed", "통과"};
inline constexpr Message wrong_answer{"Wrong answer", "틀렸습니다"};
inline constexpr Message crash{"Crash", "런타임 에러"};
inline constexpr Message time_limit{"Time limit", "시간 초과"};
inline constexpr Message compile_error{"Compile error", "컴파일 에러"};
inline constexpr Message no_verdict{"No verdict", "판정 불가"};
inline constexpr Message waiting{"Not checked", "채점 전"};
inline constexpr Message skipped{"Skipped", "건너뜀"};
inline constexpr Message wrong_on{"The same counterexample: “{0}”", "같은 반례: ‘{0}’"};
inline constexpr Message wrong_otherwise{"Wrong, each in its own way", "그 밖의 오답"};
inline constexpr Message wrong_alike{"They are wrong on the same input.",
                                     "같은 입력에서 틀립니다."};
inline constexpr Message not_handed_in{"Not handed in", "미제출"};
inline constexpr Message unclear{"Unclear", "확인 필요"};
inline constexpr Message some_pass{"{0} of {1} pass", "{1}개 중 {0}개 통과"};
inline constexpr Message of_several{"{0} ({1} files)", "{0} (파일 {1}개)"};
inline constexpr Message no_name{"no name", "이름 없음"};
inline constexpr Message second_hand_in{"second hand-in", "두 번째 제출"};
inline constexpr Message later_hand_in{"hand-in {0}", "{0}번째 제출"};
inline constexpr Message nothing_to_mark{"nothing to mark", "채점할 파일 없음"};
inline constexpr Message nothing_handed_in{"handed in nothing", "제출물 없음"};
inline constexpr Message problem_and_students{"{0} · {1} {1:student/students}", "{0} · {1}명"};
inline constexpr Message count_of{"{0} of {1}", "{0} / {1}"};
inline constexpr Message to_explain{"What to explain next time", "다음 시간에 설명할 것"};
inline constexpr Message not_marked{"Files to look at", "살펴볼 파일"};
inline constexpr Message seed_is{
    "The tests have the seed {0}. Give --seed {0} for the same again.",
    "테스트의 시드는 {0}입니다. 같은 테스트를 쓰려면 --seed {0} 옵션을 주세요."};
inline constexpr Message no_generator{
    "{0} has no generator, so it is marked on tests that students can read.",
    "{0}: 생성기가 없어 학생이 볼 수 있는 테스트로만 채점합니다."};
inline constexpr Message group{"{0} ({1})", "{0} ({1})"};

inline constexpr Message student{"Student", "학생"};
inline constexpr Message note{"Note", "비고"};
inline constexpr Message file{"File", "파일"};
inline constexpr Message language{"Language", "언어"};
inline constexpr Message verdict{"Verdict", "결과"};
inline constexpr Message tests{"Tests passed", "통과한 테스트"};
inline constexpr Message total{"Tests in all", "전체 테스트"};
inline constexpr Message not_run{"Tests not judged", "판정하지 않은 테스트"};
inline constexpr Message slowest{"Slowest (ms)", "최대 시간(ms)"};
inline constexpr Message mistake{"Mistake", "실수"};
inline constexpr Message line{"Line", "줄"};
inline constexpr Message alike{"Group", "묶음"};
inline constexpr Message input{"Input", "입력"};
inline constexpr Message expected{"Answer", "정답"};
inline constexpr Message actual{"Output", "출력"};
inline constexpr Message feedback{"Feedback", "피드백"};

inline constexpr Message opening{"{0}: {1}", "{0}: {1}"};
inline constexpr Message student_passed{"{0}: {1} of {2} passed.", "{0}: {2}문제 중 {1}문제 통과."};
inline constexpr Message score{"Tests passed: {0} of {1}.",
                               "테스트 {1}개 중 {0}개를 통과했습니다."};
inline constexpr Message rest_not_judged{"Tests that were not judged: {0}.",
                                         "{0}개는 판정하지 않았습니다."};
inline constexpr Message on_input{"Input: {0}", "입력: {0}"};
inline constexpr Message answer_and_output{"The answer is {0}, and the program printed: {1}",
                                           "정답: {0}, 출력: {1}"};
inline constexpr Message progress{"{0} of {1}: ", "{0} / {1}: "};
inline constexpr Message progress_and_time{"{0} of {1}, {2}: ", "{0} / {1}, {2}: "};
inline constexpr Message minutes_left{"about {0} min left", "약 {0}분 남음"};
inline constexpr Message under_a_minute{"under a minute left", "1분 안에 끝남"};

}  // namespace nimbell::marking::say
