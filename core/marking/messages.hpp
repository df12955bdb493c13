// What marking a group's files says. None of it is in the page's first load.
#pragma once

#include <array>

#include "core/messages/catalogue/frame.hpp"

namespace nimbell::marking::say {

inline constexpr Message too_many_files{
    "That is more than {0} files, so none of it was taken. Mark a part at a time.",
    "파일이 {0}개를 넘어 추가하지 않았습니다. 나누어서 채점하세요."};
inline constexpr Message too_many_bytes{
    "That comes to more than {0} MB once it is unpacked, so none of it was taken. "
    "Mark a part at a time.",
    "압축을 풀면 {0}MB를 넘어 추가하지 않았습니다. 나누어서 채점하세요."};
inline constexpr Message no_programs{
    "There is no program in C, C++, Python, Java or JavaScript among these files.",
    "C, C++, Python, Java, JavaScript 소스 파일이 하나도 없습니다."};

inline constexpr Message not_a_program{
    "Its name does not end as a program’s does: .c, .cpp, .py, .java or .js.",
    "소스 파일의 확장자(.c, .cpp, .py, .java, .js)가 아닙니다."};
inline constexpr Message hidden_file{"A hidden file or folder.", "숨김 파일이나 폴더입니다."};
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
inline constexpr Message group{"{0} ({1})", "{0} ({1})"};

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

inline constexpr Message opening{"{0} · {1}: {2}", "{0} · {1}: {2}"};
inline constexpr Message score{"Tests passed: {0} of {1}.",
                               "테스트 {1}개 중 {0}개를 통과했습니다."};
inline constexpr Message rest_not_judged{"Tests that were not judged: {0}.",
                                         "{0}개는 판정하지 않았습니다."};
inline constexpr Message on_input{"Input: {0}", "입력: {0}"};
inline constexpr Message answer_and_output{"The answer is {0}, and the program printed: {1}",
                                           "정답: {0}, 출력: {1}"};
inline constexpr Message progress{"{0} of {1}: ", "{0} / {1}: "};

// The page looks these up by key.
inline constexpr auto kPage = std::to_array<msg::Keyed>({
    {"title", {"Mark several files", "여러 파일 채점"}},
    {"intro",
     {"Drop files, a folder or a zip here. Each file is one whole program, as on the judge. It is "
      "checked in this browser, and those that fail alike are put together. "
      "Nothing is sent anywhere.",
      "파일이나 폴더, zip 파일을 여기에 끌어다 놓으세요. 파일 하나가 풀이 하나입니다. 이 브라우저 "
      "안에서 채점하고, 비슷하게 틀린 것끼리 묶어 줍니다. 파일은 어디로도 전송되지 않습니다."}},
    {"choose_files", {"Add files", "파일 추가"}},
    {"choose_folder", {"Add a folder", "폴더 추가"}},
    {"reading", {"Reading the files…", "파일을 읽는 중…"}},
    {"go_on", {"Check the rest", "나머지 채점"}},
    {"save_csv", {"Save as CSV", "CSV로 저장"}},
    {"save_json", {"Save as JSON", "JSON으로 저장"}},
    {"clear", {"Clear", "비우기"}},
    {"clear_question",
     {"Clear the table? It is kept nowhere else.", "표를 비울까요? 따로 보관되지 않습니다."}},
    {"not_kept",
     {"The table lasts until this tab is closed. Save it to keep it.",
      "이 표는 탭을 닫으면 사라집니다. 남기려면 저장하세요."}},
    {"feedback", feedback},
    {"copy", {"Copy", "복사"}},
    {"copied", {"Copied.", "복사했습니다."}},
    {"not_copied", {"Select the text above and copy it.", "위 내용을 선택해서 복사하세요."}},
});
inline constexpr Message limits{
    "Up to {0} files and {1} MB in all, and {2} MB for a program.",
    "파일은 최대 {0}개, 합계 {1}MB까지이고, 소스 파일 하나는 {2}MB까지입니다."};

}  // namespace nimbell::marking::say
