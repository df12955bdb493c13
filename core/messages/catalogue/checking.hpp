// The catalogue: checking a program.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

// In the judge's own words.
namespace verdict {

inline constexpr Message accepted{"Accepted", "맞았습니다!!"};
inline constexpr Message right_here{"Right answer", "정답입니다"};
inline constexpr Message wrong_answer{"Wrong answer", "틀렸습니다"};
inline constexpr Message output_limit{"Output limit exceeded", "출력 초과"};
inline constexpr Message runtime_error{"Runtime error", "런타임 에러"};
inline constexpr Message memory_limit{"Memory limit exceeded", "메모리 초과"};
inline constexpr Message time_limit{"Time limit exceeded", "시간 초과"};
inline constexpr Message compile_error{"Compile error", "컴파일 에러"};
inline constexpr Message none{"No verdict", "판정 불가"};

}  // namespace verdict

inline constexpr Message passed{
    "Passed {0} {0:test/tests}, from the smallest inputs to {2}. The slowest took {1} s.",
    "가장 작은 입력부터 {2}까지 테스트 {0}개를 모두 통과했습니다. 최대 실행 시간은 {1}초입니다."};
inline constexpr Message wrong_answer{"This is the smallest counterexample found.",
                                      "찾은 반례 중 가장 작은 것입니다."};
inline constexpr Message first_failure{"This is the first test that the program fails.",
                                       "처음으로 통과하지 못한 테스트입니다."};
inline constexpr Message flooded{"The program printed too much, and was stopped.",
                                 "출력이 너무 많아 실행을 멈췄습니다."};
inline constexpr Message crashed{"The program crashed.", "실행 도중 비정상 종료되었습니다."};
inline constexpr Message timed_out{"The program ran out of time, and was stopped.",
                                   "제한 시간이 지나 실행을 멈췄습니다."};
inline constexpr Message compile_error{"The program does not compile.", "컴파일에 실패했습니다."};
inline constexpr Message odd_space{
    "There is a no-break space or its like ({0}), which only looks like a space. Code that is "
    "copied from a web page often has them. Replace them with ordinary spaces.",
    "공백처럼 보이지만 공백이 아닌 문자({0})가 들어 있습니다. 웹 페이지에서 복사한 코드에 흔한 "
    "문제입니다. 일반 공백으로 바꾸세요."};
inline constexpr Message not_code{
    "“{0}” is not code. Paste the program alone, without the text around it.",
    "코드가 아닌 글이 섞여 있습니다: “{0}”. 앞뒤의 글은 빼고 코드만 붙여 넣으세요."};
inline constexpr Message mistake_named{"Mistake: {0}", "찾은 실수: {0}"};
inline constexpr Message no_known_mistake{"The program matches none of the known mistakes.",
                                          "흔한 실수 중에는 일치하는 것이 없습니다."};
inline constexpr Message more_than_answer{
    "“{0}” is part of the output, and the judge wants the answer alone. Remove prompts and "
    "debugging output.",
    "“{0}”도 출력에 포함됩니다. 답만 출력해야 하니 입력 안내 문구와 디버깅 출력을 지우세요."};
inline constexpr Message games_part{
    "The program’s game first differs from the right one at step {0}, where the replay opens.",
    "{0}단계부터 규칙과 다르게 진행됩니다. 재생도 그 단계에서 시작합니다."};

inline constexpr Message inconclusive{"Nimbell could not test this program as the judge would.",
                                      "채점 서버와 같은 조건으로 채점하지 못했습니다."};
inline constexpr Message too_slow_here{
    "{0} large {0:test was/tests were} too slow here, and went unchecked.",
    "큰 테스트 {0}개는 여기서 너무 오래 걸려 채점하지 못했습니다."};
inline constexpr Message tests_skipped{"{0} {0:test/tests} went unchecked. {1}",
                                       "테스트 {0}개는 채점하지 못했습니다. {1}"};
inline constexpr Message passed_so_far{"It passed {0} {0:test/tests}, and {1} went unchecked.",
                                       "테스트 {0}개는 통과했고, {1}개는 채점하지 못했습니다."};
inline constexpr Message host_limit_slowness{
    "The program ran out of time on this input, but that says nothing of its speed on the judge.",
    "이 입력에서 시간 안에 끝나지 않았지만, 채점 서버에서도 느리다는 뜻은 아닙니다."};
inline constexpr Message host_limit_recursion{
    "The program needs more stack than a browser gives. The judge allows far deeper recursion, as "
    "long as it ends.",
    "재귀가 너무 깊거나 지역 배열이 너무 커서 브라우저의 스택이 부족합니다. 무한 재귀만 아니라면 "
    "채점 서버에서는 문제없을 수 있습니다."};
inline constexpr Message host_limit_memory{"The browser would not give the program enough memory.",
                                           "브라우저에서 메모리를 충분히 할당받지 못했습니다."};
inline constexpr Message host_limit_feature{
    "The program uses something that is missing here, and that the judge may have.",
    "여기서 지원하지 않는 기능을 씁니다. 채점 서버에서는 될 수도 있습니다."};
inline constexpr Message missing_here{"What is missing: {0}", "지원하지 않는 기능: {0}"};

inline constexpr Message same_answer{"The output is the same as the right answer.",
                                     "출력이 정답과 같습니다."};
inline constexpr Message other_answer{"The output differs from the right answer.",
                                      "출력이 정답과 다릅니다."};
inline constexpr Message other_moves{
    "The right answer is for the moves chosen on the page, which are not the judge’s.",
    "정답은 원래 문제의 규칙이 아니라 직접 고른 규칙으로 구한 것입니다."};

inline constexpr Message section_input{"Input:", "입력:"};
inline constexpr Message section_expected{"Expected:", "정답:"};
inline constexpr Message section_actual{"The program printed:", "출력:"};
inline constexpr Message section_log{"Its errors:", "오류 출력:"};
inline constexpr Message before_submit{"Before you submit", "제출하기 전에"};
inline constexpr Message nothing{"(nothing)", "(없음)"};
inline constexpr Message input_cut{"(The input is cut here; --json gives all of it.)",
                                   "(입력이 길어 줄였습니다. 전체는 --json으로 볼 수 있습니다.)"};
inline constexpr Message see_trail{
    "To see why, step by step, run it in the page. This link holds your code:",
    "페이지에서 실행하면 원인을 단계별로 볼 수 있습니다. 이 링크에는 내 코드가 들어 있습니다."};
inline constexpr Message see_input{"The input alone:", "입력만 담은 링크:"};
inline constexpr Message link_in_json{"The link is long; --json gives it.",
                                      "링크가 길어 생략합니다. --json으로 볼 수 있습니다."};
inline constexpr Message limit_stated{"Time limit: {0} s a test (the judge’s is {1} s).",
                                      "시간 제한: 테스트당 {0}초(원래 문제는 {1}초)."};
inline constexpr Message strays{"The program left processes running. They were stopped.",
                                "프로그램이 남긴 프로세스가 있어 종료했습니다."};
inline constexpr Message building{"Building…", "빌드하는 중…"};
inline constexpr Message running{"Running…", "실행하는 중…"};
inline constexpr Message testing{"Testing: {0} of {1}", "테스트하는 중: {0} / {1}"};
inline constexpr Message shrinking{"Shrinking the counterexample: {0} bytes",
                                   "반례를 줄이는 중: {0}바이트"};
inline constexpr Message diagnosing{"Looking for the mistake…", "실수를 찾는 중…"};

inline constexpr Message missing_tool{
    "There is no program “{0}”. Install it, or put it on PATH.",
    "프로그램을 찾을 수 없습니다: “{0}”. 설치하거나 PATH에 추가하세요."};
inline constexpr Message broken_tool{
    "No verdict: {0} fails in the sandbox even on a right program, with “{1}”. Use the page or "
    "another installation, or give --no-sandbox if you trust the code.",
    "판정할 수 없습니다. 샌드박스 안에서는 이 도구가 맞는 코드도 실행하지 못합니다: {0} (“{1}”). "
    "페이지에서 채점하거나 도구를 다시 설치하세요. "
    "믿을 수 있는 코드라면 --no-sandbox를 붙여도 됩니다."};
inline constexpr Message sandbox_needs_linux{
    "The sandbox needs Linux, on x86-64 or ARM64.",
    "샌드박스는 x86-64나 ARM64의 Linux에서만 쓸 수 있습니다."};
inline constexpr Message sandbox_needs_landlock{
    "The sandbox needs Linux 5.13 or later with Landlock and seccomp, "
    "which this system refuses ({0}).",
    "샌드박스에는 Linux 5.13 이상의 Landlock과 seccomp가 필요한데, "
    "이 시스템에서는 쓸 수 없습니다({0})."};
inline constexpr Message will_not_mark{
    "Nothing was marked, since the programs could read and change your files. {0} Mark them in the "
    "page instead: {1} If you trust every one of them, give --no-sandbox.",
    "프로그램이 내 파일을 읽거나 바꿀 수 있어 채점하지 않았습니다. {0} 대신 페이지에서 채점하세요: "
    "{1} 모두 믿을 수 있는 코드라면 --no-sandbox를 붙이세요."};
inline constexpr Message checks_unconfined{"The program runs with all of your rights. {0}",
                                           "프로그램을 내 권한 그대로 실행합니다. {0}"};
inline constexpr Message unknown_language{
    "The language of {0} is unknown. Use .c, .cpp, .py, .java or .js, or give a command after --.",
    "언어를 알 수 없는 파일입니다: {0}. .c, .cpp, .py, .java, "
    ".js 파일을 지정하거나 -- 뒤에 명령을 적으세요."};
inline constexpr Message source_or_command{"Give either a source file, or a command after --.",
                                           "소스 파일과 -- 뒤의 명령 중 하나만 지정하세요."};
inline constexpr Message bad_time_limit{"A time limit is from 0.01 to 3600 seconds; found “{0}”.",
                                        "시간 제한은 0.01초부터 3600초까지입니다: “{0}”"};
inline constexpr Message built_without_reproc{
    "This nimbell was built without reproc, which check needs. Build it with ./dev build.",
    "check에 필요한 reproc 없이 빌드되었습니다. ./dev build로 빌드하세요."};
inline constexpr Message would_overwrite{"{0} is there already, so nothing was written.",
                                         "파일이 이미 있어 저장하지 않았습니다: {0}"};
inline constexpr Message tests_written{"Wrote {0} tests to {1}.",
                                       "테스트 {0}개를 저장했습니다: {1}"};

}  // namespace nimbell::msg
