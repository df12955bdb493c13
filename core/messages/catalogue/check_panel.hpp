// The catalogue: the page's "My code" panel, which loads on demand. It is looked up by key.
#pragma once

#include <array>

#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/frame.hpp"

namespace nimbell::msg {

inline constexpr auto kCheckPanel = std::to_array<Keyed>({
    {"check_my_code", my_code},
    {"check", {"Check", "검사"}},
    {"try_input", {"Run on my input", "내 입력으로 실행"}},
    {"cancel", {"Cancel", "취소"}},
    {"retry", try_again},
    {"before_submit", before_submit},
    {"code", {"Your code", "내 코드"}},
    {"code_hint",
     {"Paste your code here, or drop its file", "코드를 붙여 넣거나 파일을 끌어다 놓으세요"}},
    {"code_keys",
     {"Ctrl+Enter checks. Esc leaves the editor.",
      "Ctrl+Enter로 검사하고, Esc로 편집기에서 나갑니다."}},
    {"open_file", {"Open file", "파일 열기"}},
    {"paste_not_code",
     {"That does not look like code, so yours is as it was. To change the input, go to Play.",
      "코드가 아닌 것 같아 붙여 넣지 않았습니다. 입력은 “게임”에서 바꾸세요."}},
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
    {"check_intro",
     {"Nimbell tests your program, shrinks an input that breaks it, and looks for the cause. It "
      "all "
      "runs in this browser: your code is sent nowhere.",
      "프로그램을 테스트해서 반례를 찾아 작게 줄이고, 그 원인을 살펴봅니다. 모두 이 브라우저 "
      "안에서 "
      "실행되고, 코드는 어디로도 전송되지 않습니다."}},
    {"will_download",
     {"The first run downloads {0} MB of tools from this site, which the browser then keeps.",
      "처음 실행할 때 이 사이트에서 도구 {0}MB를 내려받습니다. 받은 도구는 브라우저에 "
      "보관됩니다."}},
    {"downloading", {"Downloading {0} MB…", "{0}MB를 내려받는 중…"}},
    {"building", building},
    {"making_tests", {"Making the tests…", "테스트를 만드는 중…"}},
    {"cancelled", {"Cancelled.", "취소했습니다."}},
    {"download_failed",
     {"The tools could not be downloaded. Check the connection, or use the command below.",
      "도구를 내려받지 못했습니다. 연결을 확인하거나 아래의 명령을 쓰세요."}},
    {"page_outdated", page_outdated},
    {"tools_failed",
     {"The tools failed in this browser, which is not your program’s fault. Try again, or use the "
      "command below.",
      "이 브라우저에서 도구를 실행하지 못했습니다. 프로그램의 잘못이 아닙니다. 다시 시도하거나 "
      "아래의 "
      "명령을 쓰세요."}},
    {"tools_absent",
     {"This one-file copy of Nimbell has no compiler or interpreter. Use the Nimbell site, or the "
      "command below.",
      "파일 하나로 된 이 Nimbell에는 컴파일러와 인터프리터가 없습니다. Nimbell 사이트나 아래의 "
      "명령을 "
      "쓰세요."}},
    {"language_absent",
     {"The page runs C, C++, Python, Java and JavaScript. For another language, use the tests "
      "below.",
      "이 페이지에서는 C, C++, Python, Java, JavaScript를 실행합니다. 다른 언어는 아래의 테스트를 "
      "쓰세요."}},
    {"no_valid_input",
     {"The current input has an error. Fix it in Play first.",
      "현재 입력에 오류가 있습니다. “게임”에서 입력부터 고치세요."}},
    {"code_changed",
     {"The code has changed since this result.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."}},
    {"counterexample", {"Input", "입력"}},
    {"expected", {"Nimbell’s answer", "Nimbell의 답"}},
    {"actual", {"Your program printed", "프로그램의 출력"}},
    {"log", {"Errors", "오류 출력"}},
    {"nothing", nothing},
    {"at_line", {"Line {0}", "{0}행"}},
    {"watch_step", {"Open the replay at step {0}", "{0}단계부터 재생"}},
    {"open_input", {"Open this input", "이 입력 열기"}},
    {"compare_games", {"Compare the two games", "두 게임 나란히 보기"}},
    {"differences", {"Differences from the judge", "채점 서버와 다른 점"}},
    {"differences_c",
     {"The library is GCC’s, as on the judge, but the compiler is Clang. An index past a pointer’s "
      "memory may go unnoticed.",
      "라이브러리는 채점 서버와 같은 GCC의 것이지만 컴파일러는 Clang입니다. 포인터로 범위를 "
      "벗어나면 드러나지 않을 수 있습니다."}},
    {"differences_python",
     {"This is Python 3.14. It is much slower here, and there is no PyPy, so a run on a large "
      "input gets more time, or no verdict. Threads run one after another.",
      "Python 3.14입니다. 훨씬 느리고 PyPy는 없어서, 큰 입력에서는 시간을 더 주거나 판정을 "
      "미룹니다. 스레드는 하나씩 차례로 실행됩니다."}},
    {"differences_java",
     {"This is Java 17, and it runs a few times slower, so a run on a large input gets more time, "
      "or no verdict. Recursion goes a million calls deep, and threads run one after another.",
      "Java 17이고 몇 배 느립니다. 그래서 큰 입력에서는 시간을 더 주거나 판정을 미룹니다. 재귀 "
      "깊이는 100만까지 되고, 스레드는 하나씩 차례로 실행됩니다."}},
    {"differences_javascript",
     {"Your browser runs it, with the parts of Node.js that read and print. Recursion goes a "
      "million calls deep, and memory is not measured.",
      "Node.js의 입출력 기능을 갖춘 채 이 브라우저가 직접 실행합니다. 재귀 깊이는 100만까지 되고, "
      "메모리 사용량은 재지 않습니다."}},
    {"no_recording",
     {"Finding the line and stepping through are for C, C++, Python and Java, and not for "
      "JavaScript.",
      "줄 찾기와 한 줄씩 따라가기는 C, C++, Python, Java에서만 되고 JavaScript에서는 되지 "
      "않습니다."}},
    {"called_from_here", {"called from here", "여기서 호출"}},
    {"play", place_play},
    {"stepping_on", {"The run below is on this input", "아래 실행의 입력"}},
    {"by_command", {"Check it on your own computer", "내 컴퓨터에서 검사하기"}},
    {"tests_hint",
     {"Download the tests and unzip them. Each .in file is an input, and the .out file of the same "
      "name is its answer. Run one of these in that folder, with your own command in place of "
      "./program. It lists the inputs that you get wrong, which you can drop on this page to "
      "watch.",
      "테스트를 내려받아 압축을 푸세요. .in 파일은 입력이고, 이름이 같은 .out 파일이 그 "
      "정답입니다. 그 폴더에서 ./program을 내 실행 명령으로 바꿔 아래 명령을 실행하면 틀린 입력이 "
      "나옵니다. 그 파일을 이 페이지에 끌어다 놓으면 과정을 볼 수 있습니다."}},
    {"command_hint",
     {"If you have the nimbell command, it also shrinks the input and looks for the cause:",
      "nimbell 명령이 있으면 반례를 줄이고 원인도 찾아 줍니다."}},
    {"mark_many", {"Mark several files", "여러 파일 채점"}},
    {"share_code", {"Share my code", "내 코드 공유"}},
    {"link_holds_code",
     {"This link holds the code itself, and anyone who has it can read it. An ordinary link never "
      "does.",
      "이 링크에는 코드가 들어 있어 링크를 받은 사람은 누구나 읽을 수 있습니다. 보통의 링크에는 "
      "들어가지 않습니다."}},
    {"with_failing_input", {"Include the failing input", "틀린 입력도 넣기"}},
    {"link_has_input",
     {"The link also brought this input. “Run on my input” tries the code on it.",
      "링크에 이 입력도 들어 있습니다. “내 입력으로 실행”을 누르면 이 입력으로 실행합니다."}},
    {"guest_link",
     {"This is someone else’s code, from a link. It runs only if you ask, and becomes yours if you "
      "edit it.",
      "링크로 받은 다른 사람의 코드입니다. 검사나 실행을 누르기 전에는 실행되지 않고, 고치면 내 "
      "코드가 됩니다."}},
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
     {"Your inputs, code and progress are only in this browser, which may clear them. Safari does "
      "after seven days without a visit. Save them as one file, to keep or to open on another "
      "device.",
      "입력과 코드, 진도는 이 브라우저에만 있고, 브라우저가 지울 수도 있습니다. Safari는 7일 동안 "
      "방문하지 않으면 지웁니다. 파일 하나로 저장해 두면 다른 기기에서도 열 수 있습니다."}},
    {"work_save", {"Save as a file", "파일로 저장"}},
    {"work_open", {"Open a saved file", "저장한 파일 열기"}},
    {"work_hint",
     {"Opening a file loses nothing. What it replaces is under Earlier inputs and Earlier code.",
      "파일을 열어도 지금 있는 내용은 사라지지 않습니다. 밀려난 내용은 ‘이전 입력’과 ‘이전 코드’에 "
      "남습니다."}},
    {"work_opened", {"The work in that file is now here.", "파일에 든 작업을 불러왔습니다."}},
    {"work_unsaved",
     {"The file is open, but the browser’s storage is blocked or has no room for all of it. Keep "
      "the file.",
      "파일은 열었지만, 브라우저 저장 공간이 막혔거나 모자라서 다 저장하지는 못했습니다. 파일을 "
      "지우지 마세요."}},
    {"work_left_out",
     {"The file would be too large, so the longest inputs were left out ({0} in all).",
      "파일이 너무 커져서 가장 긴 입력 {0}개는 빼고 저장했습니다."}},
    {"work_foreign",
     {"That is not a file of work saved by Nimbell. Nothing was changed.",
      "Nimbell에서 저장한 작업 파일이 아닙니다. 바뀐 것은 없습니다."}},
    {"work_damaged",
     {"That file is damaged or cut off. Nothing was changed.",
      "파일이 손상되었거나 중간에 잘렸습니다. 바뀐 것은 없습니다."}},
    {"work_newer",
     {"A newer Nimbell saved that file. Reload the page, and open it again. Nothing was changed.",
      "더 새로운 Nimbell에서 저장한 파일입니다. 페이지를 새로 고친 뒤 다시 열어 보세요. 바뀐 것은 "
      "없습니다."}},
    {"work_too_large",
     {"A file of work is at most {0} MB, and that one is larger. Nothing was changed.",
      "작업 파일은 {0}MB까지만 열 수 있습니다. 바뀐 것은 없습니다."}},
    {"back_to_own", {"Back to my code", "내 코드로 돌아가기"}},
    {"back_to_table", {"Back to the table", "표로 돌아가기"}},
    {"show_model", {"See a model solution", "모범 답안 보기"}},
    {"mark_failed",
     {"The tools failed in this browser. Open the program and check it alone.",
      "이 브라우저에서 도구를 실행하지 못했습니다. 프로그램을 열어 따로 검사하세요."}},
    {"save_code", {"Save the code", "코드를 파일로 저장"}},
    {"save_tests", {"Download the tests", "테스트 내려받기"}},
});

}  // namespace nimbell::msg
