// The catalogue: the page's "My code" panel, which loads on demand. It is looked up by key.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/frame.hpp"
#include "core/messages/text.hpp"

namespace nimbell::msg {

inline constexpr Message limits{"{0} s · {1} MB", "{0}초 · {1} MB"};

// "0.5 s · 128 MB"
inline Text limits_in_brief(double seconds, unsigned megabytes) {
  const auto hundredths = std::lround(seconds * 100);
  std::string number =
      std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
  number.resize(std::max(number.find_last_not_of("0.") + 1, number.find('.')));
  return {limits, Text::literal(number), megabytes};
}

inline constexpr auto kCheckPanel = std::to_array<Keyed>({
    {"check_my_code", my_code},
    {"check", {"Check", "채점"}},
    {"run_samples", {"Run the samples", "예제 실행"}},
    {"try_input", {"Run on this input", "이 입력으로 실행"}},
    {"open_file", {"Open a file", "파일 열기"}},
    {"pane_problem", {"Problem", "문제"}},
    {"pane_result", {"Result", "결과"}},
    {"pane_steps", {"Step through", "한 줄씩 실행"}},
    {"pane_input", {"My input", "내 입력"}},
    {"on_the_judge", {"{0} on the judge", "백준 {0}번"}},
    {"learn_the_idea", {"Learn the idea", "원리 배우기"}},
    {"output", {"Output", "출력"}},
    {"sample_input", {"Sample input {0}", "예제 입력 {0}"}},
    {"sample_output", {"Sample output {0}", "예제 출력 {0}"}},
    {"copy", {"Copy", "복사"}},
    {"copy_by_hand",
     {"Copying is not allowed here, so the text is selected for you.",
      "여기서는 바로 복사할 수 없어 내용을 선택해 두었습니다."}},
    {"own_input",
     {"Write or paste an input. Your program’s output is compared with the right answer.",
      "입력을 직접 쓰거나 붙여 넣으세요. 프로그램의 출력을 정답과 비교합니다."}},
    {"input_unsaved",
     {"This input is not being saved, since the browser’s storage is blocked or full.",
      "브라우저 저장 공간이 막혔거나 가득 차서 이 입력은 저장되지 않습니다."}},
    {"code_saved", {"Saved in this browser", "이 브라우저에 저장됨"}},
    {"watching", {"is checked on each save", "저장할 때마다 채점 중"}},
    {"stop_watching", {"Stop", "그만하기"}},
    {"watched_file_gone",
     {"The file can no longer be read. Open it again to have each save checked.",
      "파일을 더 이상 읽을 수 없습니다. 저장할 때마다 채점하려면 다시 여세요."}},
    {"code_keys",
     {"Ctrl+Enter checks. Esc leaves the editor.",
      "Ctrl+Enter로 채점하고, Esc로 편집기에서 나갑니다."}},
    {"paste_not_code",
     {"That does not look like code, so yours is as it was. An input belongs under My input.",
      "코드가 아닌 것 같아 붙여 넣지 않았습니다. 입력은 ‘내 입력’에 넣으세요."}},
    {"check_intro",
     {"Press Check, and the verdict comes here with a small input that your program gets wrong. It "
      "all runs in this browser: your code is sent nowhere.",
      "‘채점’을 누르면 결과와 함께 작은 반례가 여기에 나옵니다. 모두 이 브라우저 안에서 실행되고, "
      "코드는 어디로도 전송되지 않습니다."}},
    {"expected", {"Right answer", "정답"}},
    {"actual", {"Your output", "내 출력"}},
    {"cause", {"The cause", "원인"}},
    {"samples_right", {"All samples are right", "예제를 모두 맞혔습니다"}},
    {"samples_are_few",
     {"A few samples show little. Check runs all the tests.",
      "예제만 맞아서는 알 수 없습니다. ‘채점’을 누르면 모든 테스트를 실행합니다."}},
    {"on_sample", {"On sample {0}", "예제 {0}에서"}},
    {"said_to_fail", {"Said to fail on this input", "공유받은 반례"}},
    {"said_by_sender",
     {"Whoever shared the code says so. It has not run here yet.",
      "코드를 공유한 사람이 함께 보낸 입력입니다. 여기서는 아직 실행하지 않았습니다."}},
    {"watch_step", {"Watch step {0}", "{0}단계부터 재생"}},
    {"open_input", {"Play it", "게임으로 보기"}},
    {"step_from_line", {"Step through from line {0}", "{0}번째 줄부터 한 줄씩 실행"}},
    {"ask_for_help", {"Ask for help", "질문하기"}},
    {"replace_spaces", {"Replace them all", "모두 일반 공백으로 바꾸기"}},
    {"show_model", {"See a model solution", "모범 답안 보기"}},
    {"next_problem", {"Next problem:", "다음 문제:"}},
    {"steps_need_run",
     {"Check your program, or run it on an input. You can then go through that run line by line, "
      "with the values of its variables.",
      "채점하거나 입력을 넣어 실행한 뒤에, 변수 값을 보면서 한 줄씩 실행해 볼 수 있습니다."}},
    {"steps_need_recording",
     {"This result has no recorded run to step through.",
      "이 결과에는 실행 기록이 없어 한 줄씩 실행할 수 없습니다."}},
    {"stepping_on", {"The input of this run:", "실행한 입력:"}},
    {"differences", {"Limits, and how this differs from the judge", "제한 및 채점 서버와의 차이"}},
    {"no_proof",
     {"The tests are Nimbell’s own, so passing them is good evidence but no proof.",
      "테스트는 Nimbell이 자체 제작한 것이라, 모두 통과해도 틀린 풀이일 수 있습니다."}},
    {"cancel", {"Cancel", "취소"}},
    {"retry", try_again},
    {"before_submit", before_submit},
    {"code", {"Your code", "내 코드"}},
    {"code_hint",
     {"Paste your code here, or drop its file", "코드를 붙여 넣거나 파일을 끌어다 놓으세요"}},
    {"compiled_as_c",
     {"It was compiled as C. If it is C++, change the language.",
      "C로 컴파일했습니다. C++ 코드라면 언어를 바꾸세요."}},
    {"code_language", {"Language", "언어"}},
    {"another_language", {"Another language", "그 밖의 언어"}},
    {"no_code",
     {"There is no code yet. Paste some first.", "코드가 없습니다. 먼저 붙여 넣으세요."}},
    {"not_code",
     {"That is not a program’s text, or is over 1 MB. Your code is as it was.",
      "소스 코드가 아니거나 1MB가 넘습니다. 원래 코드는 그대로 두었습니다."}},
    {"code_unsaved",
     {"The browser’s storage is blocked or full, so your code is not being saved.",
      "브라우저 저장 공간이 막혔거나 가득 차서 코드가 저장되지 않습니다."}},
    {"editor_failed",
     {"The editor could not be loaded, but this plain box works too. If trying again fails, "
      "Nimbell may have been updated: reload the page.",
      "편집기를 불러오지 못했지만 이 입력란을 그대로 써도 됩니다. 다시 시도해도 안 되면 Nimbell이 "
      "업데이트되었을 수 있으니 페이지를 새로 고치세요."}},
    {"will_download",
     {"The first run downloads {0} MB of tools from this site, which the browser then keeps.",
      "처음 실행할 때 이 사이트에서 실행 도구({0}MB)를 다운로드합니다. "
      "받은 도구는 브라우저에 저장됩니다."}},
    {"downloading", {"Downloading {0} MB…", "{0}MB를 다운로드하는 중…"}},
    {"building", building},
    {"making_tests", {"Making the tests…", "테스트를 만드는 중…"}},
    {"cancelled", {"Cancelled.", "취소했습니다."}},
    {"download_failed",
     {"The tools could not be downloaded. Check the connection, or use the command below.",
      "도구를 다운로드하지 못했습니다. 연결을 확인하거나 아래 명령을 쓰세요."}},
    {"page_outdated", page_outdated},
    {"tools_failed",
     {"The tools failed in this browser, which is not your program’s fault. Try again, or use the "
      "command below.",
      "이 브라우저에서 도구를 실행하지 못했습니다. 코드의 문제는 아닙니다. 다시 시도하거나 아래 "
      "명령을 쓰세요."}},
    {"tools_absent",
     {"This one-file copy of Nimbell has no compiler or interpreter. Use the Nimbell site, or the "
      "command below.",
      "단일 파일 버전에는 컴파일러와 인터프리터가 없습니다. Nimbell 사이트나 아래 명령을 쓰세요."}},
    {"language_absent",
     {"The page runs C, C++, Python, Java and JavaScript. For another language, "
      "use the tests below.",
      "이 페이지에서는 C, C++, Python, Java, JavaScript를 실행할 수 있습니다. 다른 언어는 아래 "
      "테스트로 채점하세요."}},
    {"code_changed",
     {"The code has changed since this result.", "실행한 뒤에 코드가 바뀌었습니다."}},
    {"log", {"Errors", "오류 출력"}},
    {"nothing", nothing},
    {"at_line", {"Line {0}", "{0}번째 줄"}},
    {"compare_games", {"Compare the two games", "두 게임 나란히 보기"}},
    {"differences_c",
     {"The library is GCC’s, as on the judge, but the compiler is Clang. An index past a pointer’s "
      "memory may go unnoticed.",
      "라이브러리는 채점 서버와 같은 GCC 라이브러리지만 컴파일러는 Clang입니다. 포인터로 범위 밖에 "
      "접근하는 오류는 놓칠 수 있습니다."}},
    {"differences_python",
     {"This is Python 3.14. It is much slower here, and there is no PyPy, so a run on a large "
      "input gets more time, or no verdict. Threads run one after another.",
      "Python 3.14입니다. 여기서는 훨씬 느리고 PyPy도 없어서, 큰 입력에는 추가 시간을 주거나 "
      "판정하지 않습니다. 스레드는 하나씩 차례로 실행됩니다."}},
    {"differences_java",
     {"This is Java 17, and it runs a few times slower, so a run on a large input gets more time, "
      "or no verdict. Recursion goes a million calls deep, and threads run one after another.",
      "Java 17입니다. 여기서는 몇 배 느려서, 큰 입력에는 추가 시간을 주거나 판정하지 않습니다. "
      "재귀 깊이는 최대 100만이고, 스레드는 하나씩 차례로 실행됩니다."}},
    {"differences_javascript",
     {"Your browser runs it, with the parts of Node.js that read and print. Recursion goes a "
      "million calls deep, and memory is not measured.",
      "브라우저가 직접 실행하며, Node.js의 입출력 기능을 쓸 수 있습니다. 재귀 깊이는 최대 "
      "100만이고, 메모리 사용량은 재지 않습니다."}},
    {"why_printed", {"Why your program printed that", "이렇게 출력한 이유"}},
    {"why_stopped", {"How your program came to this", "여기까지 오게 된 과정"}},
    {"further_back", {"Go further back", "더 거슬러 올라가기"}},
    {"follow_values", {"Follow:", "따라가기:"}},
    {"nothing_behind", {"It depends on nothing earlier.", "이보다 앞선 원인은 없습니다."}},
    {"step_at_line", {"Step through from here", "여기부터 한 줄씩 실행"}},
    {"first_sizes", {"The first sizes", "작은 N의 답"}},
    {"called_from_here", {"called from here", "여기서 호출"}},
    {"play", place_play},
    {"by_command", {"Check it on your own computer", "내 컴퓨터에서 채점하기"}},
    {"tests_hint",
     {"Download the tests and unzip them. Each .in file is an input, and the .out file of the same "
      "name is its answer. Run one of these in that folder, with your own command in place of "
      "./program. It lists the inputs that you get wrong, which you can drop on this "
      "page to watch.",
      "테스트를 다운로드해 압축을 푸세요. .in 파일은 입력이고, 이름이 같은 .out 파일이 정답입니다. "
      "그 폴더에서 아래 명령의 ./program을 내 실행 명령으로 바꿔 실행하면 반례 목록이 나옵니다. "
      "반례 파일을 이 페이지에 끌어다 놓으면 진행 과정을 볼 수 있습니다."}},
    {"command_hint",
     {"If you have the nimbell command, it also shrinks the input and looks for the cause:",
      "nimbell 명령을 쓰면 더 작은 반례와 원인까지 찾아 줍니다."}},
    {"mark_many", {"Mark several files", "여러 파일 채점"}},
    {"share_code", {"Share my code", "내 코드 공유"}},
    {"link_holds_code",
     {"This link holds the code itself, and anyone who has it can read it. "
      "An ordinary link never does.",
      "이 링크에는 코드가 들어 있어 링크를 받은 사람은 누구나 볼 수 있습니다. 일반 공유 링크에는 "
      "코드가 들어가지 않습니다."}},
    {"with_failing_input", {"Include the failing input", "반례도 함께 보내기"}},
    {"guest_link",
     {"This is someone else’s code, from a link. It runs only if you ask, and becomes yours if you "
      "edit it.",
      "링크로 받은 다른 사람의 코드입니다. 직접 채점하거나 실행하기 전에는 실행되지 않고, 고치면 "
      "내 코드가 됩니다."}},
    {"guest_row",
     {"Changes here are not saved, and your own code is as it was.",
      "여기서 고친 내용은 저장되지 않고, 내 코드는 그대로 있습니다."}},
    {"guest_model",
     {"This is a model solution. Your own code is as it was.",
      "모범 답안입니다. 내 코드는 그대로 있습니다."}},
    {"code_adopted",
     {"This code is now yours. What you had before is under Earlier code.",
      "이제 내 코드가 되었습니다. 원래 있던 코드는 ‘이전 코드’에 있습니다."}},
    {"work_intro",
     {"Your inputs, code, problems and progress are only in this browser, which may clear them. "
      "Safari does "
      "after seven days without a visit. Save them as one file, to keep or to open "
      "on another device.",
      "입력과 코드, 문제, 진도는 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. Safari는 7일 "
      "동안 "
      "방문하지 않으면 지웁니다. 파일 하나로 저장해 두면 다른 기기에서도 열 수 있습니다."}},
    {"work_save", {"Save as a file", "파일로 저장"}},
    {"work_open", {"Open a saved file", "저장한 파일 열기"}},
    {"work_hint",
     {"Opening a file loses nothing. What it replaces is under Earlier inputs and Earlier code.",
      "파일을 열어도 지금 내용은 사라지지 않고 ‘이전 입력’과 ‘이전 코드’에 남습니다."}},
    {"work_opened", {"The work in that file is now here.", "저장한 작업을 불러왔습니다."}},
    {"work_unsaved",
     {"The file is open, but the browser’s storage is blocked or has no room for all of it. Keep "
      "the file.",
      "파일은 열었지만, 브라우저 저장 공간이 막혔거나 모자라서 다 저장하지는 못했습니다. 파일을 "
      "지우지 마세요."}},
    {"work_left_out",
     {"The file would be too large, so the largest problems or inputs were left out ({0} in all).",
      "파일이 너무 커져서 가장 큰 문제나 입력 {0}개는 빼고 저장했습니다."}},
    {"work_foreign",
     {"That is not a file of work saved by Nimbell. Nothing was changed.",
      "Nimbell에서 저장한 작업 파일이 아닙니다. 바뀐 것은 없습니다."}},
    {"work_damaged",
     {"That file is damaged or cut off. Nothing was changed.",
      "파일이 손상되었거나 중간에 잘렸습니다. 바뀐 것은 없습니다."}},
    {"work_newer",
     {"A newer Nimbell saved that file. Reload the page, and open it again. Nothing was changed.",
      "더 최신 버전의 Nimbell에서 저장한 파일입니다. 페이지를 새로 고친 뒤 다시 열어 보세요. 바뀐 "
      "것은 없습니다."}},
    {"work_too_large",
     {"A file of work is at most {0} MB, and that one is larger. Nothing was changed.",
      "작업 파일은 {0}MB까지만 열 수 있습니다. 바뀐 것은 없습니다."}},
    {"back_to_own", {"Back to my code", "내 코드로 돌아가기"}},
    {"back_to_table", {"Back to the table", "표로 돌아가기"}},
    {"mark_failed",
     {"The tools failed in this browser. Open the program and check it alone.",
      "이 브라우저에서 도구를 실행하지 못했습니다. 코드를 열어 따로 채점하세요."}},
    {"save_code", {"Save the code", "코드를 파일로 저장"}},
    {"save_tests", {"Download the tests", "테스트 다운로드"}},
});

}  // namespace nimbell::msg
