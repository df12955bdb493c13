// The catalogue: the nimbell command.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message error_prefix{"error: {0}", "오류: {0}"};
inline constexpr Message warning_prefix{"warning: {0}", "경고: {0}"};
inline constexpr Message cannot_read{"Cannot read {0}: {1}", "파일을 읽을 수 없습니다: {0} ({1})"};
inline constexpr Message cannot_write{"Cannot write the output: {0}", "출력을 쓸 수 없습니다: {0}"};
inline constexpr Message bad_option_number{"{0} takes a whole number; found “{1}”.",
                                           "{0}에는 0 이상의 정수를 적습니다: “{1}”"};

inline constexpr Message help_nimbell{
    "Solves judge problems about games, and checks programs for them.",
    "게임 문제의 정답을 구하고 코드를 채점합니다."};
inline constexpr Message help_game{"A problem’s id or number, as nimbell problems lists them",
                                   "문제의 id 또는 번호. nimbell problems로 볼 수 있습니다"};
inline constexpr Message help_problems{"List the problems", "문제 목록을 출력합니다"};
inline constexpr Message help_solve{"Print the judge’s answer for an input",
                                    "입력의 정답을 출력합니다"};
inline constexpr Message help_json{"Print the result as JSON", "결과를 JSON으로 출력합니다"};
inline constexpr Message help_explain{"Also print the reason and the working",
                                      "이유와 풀이 과정도 출력합니다"};
inline constexpr Message help_strict{"Accept only what the judge would send",
                                     "채점 데이터와 같은 형식만 받습니다"};
inline constexpr Message help_moves{
    "Your own moves for a heap game: fibonacci, any, powers:K, or a list such as 1,3,4",
    "돌 가져가기 게임에서 가져갈 개수: fibonacci, any, powers:K 또는 1,3,4 같은 목록"};
inline constexpr Message help_misere{"Whoever makes the last move loses",
                                     "마지막 수를 두는 사람이 집니다"};
inline constexpr Message help_trace{"Print every step of a Halli Galli game",
                                    "할리갈리의 모든 단계를 출력합니다"};
inline constexpr Message help_from{"The first step to print", "출력할 첫 단계"};
inline constexpr Message help_to{"The last step to print", "출력할 마지막 단계"};
inline constexpr Message help_decks{"Also print the cards of both decks, from the top down",
                                    "두 덱의 카드도 맨 위부터 출력합니다"};

inline constexpr Message help_source{
    "A file or a link; standard input, which may hold either, if left out",
    "파일 또는 링크. 생략하면 표준 입력에서 읽습니다"};
inline constexpr Message help_gen{"Print a generated input", "입력을 생성해 출력합니다"};
inline constexpr Message help_shape{"What the input exercises: {0}", "입력의 유형: {0}"};
inline constexpr Message help_size{"N: cards a side, piles, or the most stones",
                                   "N: 한 사람의 카드 수, 더미 수 또는 돌의 최대 개수"};
inline constexpr Message help_steps{"M, for Halli Galli", "할리갈리의 진행 횟수 M"};
inline constexpr Message help_seed{"The same seed always gives the same input",
                                   "시드가 같으면 입력도 항상 같습니다"};
inline constexpr Message help_link{"Print a link that opens an input in the page",
                                   "입력을 페이지에서 여는 링크를 출력합니다"};
inline constexpr Message help_step{"The step of the replay to open at",
                                   "링크를 열었을 때 보여 줄 단계"};
inline constexpr Message help_base{"The page’s address, which NIMBELL_BASE also sets",
                                   "페이지 주소. NIMBELL_BASE로도 정할 수 있습니다"};
inline constexpr Message help_hide{"Keep the answer hidden until the receiver reveals it",
                                   "받는 사람이 열어 볼 때까지 정답을 가립니다"};
inline constexpr Message help_show{"Print the input that a link holds",
                                   "링크에 담긴 입력을 출력합니다"};

inline constexpr Message unexpected_arguments{
    "Not understood: {0}. See nimbell --help.",
    "알 수 없는 인자입니다: {0}. nimbell --help를 참고하세요."};
inline constexpr Message missing_argument{
    "A command or its argument is missing. See nimbell --help.",
    "명령이나 인자가 빠졌습니다. nimbell --help를 참고하세요."};
inline constexpr Message bad_option{
    "{0} needs exactly one value. See nimbell --help.",
    "{0}에는 값을 하나만 적어야 합니다. nimbell --help를 참고하세요."};
inline constexpr Message help_help{"Print this help", "이 도움말을 출력합니다"};
inline constexpr Message help_version{"Print the version", "버전을 출력합니다"};
inline constexpr Message heading_usage{"Usage", "사용법"};
inline constexpr Message heading_options{"Options", "옵션"};
inline constexpr Message heading_arguments{"Arguments", "인자"};
inline constexpr Message heading_commands{"Commands", "명령"};
inline constexpr Message label_required{"(required)", "(필수)"};

inline constexpr Message system_error{"The system refused: {0}", "시스템 오류입니다: {0}"};
inline constexpr Message help_mark{"Mark a class’s programs, by student and problem",
                                   "여러 학생의 코드를 문제별로 채점합니다"};
inline constexpr Message help_paths{"Source files, folders or zips",
                                    "소스 파일, 폴더 또는 zip 파일"};
inline constexpr Message help_csv{"Print CSV, for Excel", "엑셀에서 열 수 있는 CSV로 출력합니다"};
inline constexpr Message json_or_csv{"Give --json or --csv, and not both.",
                                     "--json과 --csv 중 하나만 쓰세요."};
inline constexpr Message help_check{
    "Test a program, and look for a small failing input and its cause",
    "코드를 채점하고 작은 반례와 그 원인을 찾습니다"};
inline constexpr Message help_program{
    "A C, C++, Python, Java or JavaScript file; or leave it out, and put a command after --",
    "C, C++, Python, Java, JavaScript 파일. 또는 생략하고 -- 뒤에 명령을 적습니다"};
inline constexpr Message help_test_seed{"The same seed always gives the same tests",
                                        "시드가 같으면 테스트도 항상 같습니다"};
inline constexpr Message help_time_limit{
    "Seconds for each test; the judge’s if left out, stretched for slower languages",
    "테스트당 시간 제한(초). 생략하면 원래 문제의 제한에 언어별 추가 시간을 더합니다"};
inline constexpr Message help_no_sandbox{
    "Run programs with all of your own rights; only for code that you trust",
    "프로그램을 격리하지 않고 내 권한으로 실행합니다. 믿을 수 있는 코드에만 쓰세요"};
inline constexpr Message help_tests{"Write the tests of check as NAME.in and NAME.out",
                                    "check의 테스트를 NAME.in과 NAME.out으로 저장합니다"};
inline constexpr Message help_out{"The folder to write to", "저장할 폴더"};
inline constexpr Message help_problem{"A problem’s id or number, or the path of its folder or zip",
                                      "문제의 id나 번호, 또는 문제 폴더나 zip 파일의 경로"};
inline constexpr Message help_problems_to_mark{
    "Problems with commas between, each by its id, its number or its path",
    "문제의 id, 번호 또는 경로. 여럿이면 쉼표로 구분합니다"};
inline constexpr Message help_pack{"Write a collection of problems as files for a static site",
                                   "문제 모음을 정적 사이트에 올릴 파일로 만듭니다"};
inline constexpr Message help_collection{"A folder of problems’ folders",
                                         "문제 폴더들이 들어 있는 폴더"};

inline constexpr Message will_not_run_problem{
    "Nothing was run, since the problem’s own programs could read and change your files. {0} Open "
    "it "
    "in the page instead: {1} If you trust them, give --no-sandbox.",
    "문제에 들어 있는 코드가 내 파일을 읽거나 바꿀 수 있어 실행하지 않았습니다. {0} 대신 "
    "페이지에서 "
    "여세요: {1} 믿을 수 있는 문제라면 --no-sandbox를 붙이세요."};
inline constexpr Message not_a_problem{"A problem is a folder or a zip, and {0} is neither.",
                                       "문제는 폴더나 zip 파일이어야 합니다: {0}"};
inline constexpr Message no_problems{"There is no problem’s folder in {0}.",
                                     "문제 폴더가 하나도 없습니다: {0}"};
inline constexpr Message ambiguous_problem{
    "Several problems of the collection go by “{0}”: {1}. Give one of these.",
    "문제 모음에 “{0}”에 해당하는 문제가 여럿 있습니다: {1}. 이 중 하나를 적으세요."};
inline constexpr Message left_out{"{0} is left out. {1}", "제외한 문제: {0}. {1}"};
inline constexpr Message packed{
    "Packed {0} {0:problem/problems} into {1}. Whoever can open the site can read their tests and "
    "solutions.",
    "문제 {0}개를 저장했습니다: {1}. 사이트에 접속하는 사람은 누구나 테스트와 정답 코드를 볼 수 "
    "있습니다."};
inline constexpr Message packed_licence{"Its licence is {0}.", "함께 넣은 라이선스: {0}"};
inline constexpr Message no_licence{"The collection has no LICENSE file, so none was packed.",
                                    "문제 모음에 LICENSE 파일이 없어 라이선스는 넣지 않았습니다."};
inline constexpr Message built_without{
    "This nimbell was built without {0}. Build it with ./dev build.",
    "{0} 없이 빌드되었습니다. ./dev build로 빌드하세요."};

}  // namespace nimbell::msg
