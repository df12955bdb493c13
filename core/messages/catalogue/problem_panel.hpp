// The catalogue: opening, making and sharing a problem in the page. It is looked up by key.
#pragma once

#include <array>

#include "core/messages/catalogue/frame.hpp"

namespace nimbell::msg {

inline constexpr auto kProblemPanel = std::to_array<Keyed>({
    {"problem_forms",
     {"A problem is a folder or a zip. It may hold pairs of files such as 1.in and 1.out, a "
      "generator and a right solution in testcase.ac’s form, or a Kattis package. You can also "
      "drop "
      "it anywhere on this page. It stays in this browser.",
      "폴더나 zip 파일을 문제로 엽니다. 1.in과 1.out 같은 파일 쌍, testcase.ac 형식의 생성기와 "
      "정답 "
      "코드, Kattis 패키지를 지원합니다. 페이지 어디에나 끌어다 놓아도 되고, 문제는 이 "
      "브라우저에만 "
      "저장됩니다."}},
    {"pick_zip", {"Choose a zip or files", "zip 또는 파일 선택"}},
    {"pick_folder", {"Choose a folder", "폴더 선택"}},
    {"problem_missing",
     {"This problem is not in this browser or on this site. Open its folder or zip, or ask for it "
      "again.",
      "이 브라우저와 사이트에 없는 문제입니다. 문제 폴더나 zip 파일을 열거나 다시 받으세요."}},
    {"problem_unsaved",
     {"The browser’s storage is blocked or full, so this problem is here only until you close the "
      "page.",
      "브라우저 저장 공간이 막혔거나 가득 차서, 페이지를 닫으면 이 문제는 사라집니다."}},
    {"problem_link_damaged",
     {"The problem in this link is damaged or too large.",
      "링크에 든 문제가 손상되었거나 너무 큽니다."}},
    {"needs_site",
     {"This one-file copy of Nimbell has only the built-in problems. Use the Nimbell site for "
      "others.",
      "단일 파일 버전에서는 기본 문제만 쓸 수 있습니다. 다른 문제는 Nimbell 사이트에서 여세요."}},
    {"problem_unread", {"The problem could not be opened.", "문제를 열지 못했습니다."}},
    {"one_answer", {"One right answer", "정답 중 하나"}},
    {"problem_source", {"Original problem", "원문 보기"}},
    {"no_statement", {"This problem comes with no statement.", "문제 설명이 들어 있지 않습니다."}},
    {"collection_licence", {"Licence", "라이선스"}},
    {"building_problem", {"Building the problem’s own programs…", "문제의 코드를 빌드하는 중…"}},
    {"no_proof_of_folder",
     {"The tests are the problem’s own, so passing them is good evidence but no proof.",
      "문제에 들어 있는 테스트로 채점하므로, 모두 통과해도 틀린 풀이일 수 있습니다."}},
    {"tests_hint_of_folder",
     {"Download the tests and unzip them. Each .in file is an input, and the .out file of the same "
      "name is an answer. These lines list the inputs on which ./program prints anything else, "
      "which is not always wrong where several outputs are right.",
      "테스트를 다운로드해 압축을 푸세요. .in 파일은 입력이고, 이름이 같은 .out 파일이 정답입니다. "
      "아래 명령은 ./program의 출력이 이와 다른 입력을 찾습니다. 정답이 여러 개인 문제라면 달라도 "
      "맞을 수 있습니다."}},

    {"edit_problem", {"Edit", "수정"}},
    {"save_problem", {"Save as a zip", "zip으로 저장"}},
    {"share_problem", {"Share the problem", "문제 공유"}},
    {"remove_problem", {"Remove", "삭제"}},
    {"remove_question",
     {"Remove this problem from the browser, with your code for it?",
      "이 문제와 여기에 쓴 내 코드를 브라우저에서 삭제할까요?"}},
    {"solution_is_shared",
     {"Whoever has this link or the zip can read the problem’s right solution and all its tests.",
      "이 링크나 zip 파일을 받은 사람은 누구나 정답 코드와 모든 테스트를 볼 수 있습니다."}},
    {"too_large_for_link",
     {"This problem is too large for a link. Save it as a zip, and send that.",
      "문제가 너무 커서 링크에 담을 수 없습니다. zip으로 저장해서 보내세요."}},

    {"maker_intro",
     {"A right solution and a generator are enough. Nimbell runs your program and the right one on "
      "the generator’s inputs, and finds where they differ.",
      "정답 코드와 생성기만 있으면 됩니다. 생성기가 만든 입력으로 내 코드와 정답 코드를 실행해서 "
      "출력이 다른 입력을 찾습니다."}},
    {"maker_title", {"Title", "제목"}},
    {"untitled", {"My problem", "내 문제"}},
    {"maker_seconds", {"Time limit (s)", "시간 제한(초)"}},
    {"maker_megabytes", {"Memory (MB)", "메모리 제한(MB)"}},
    {"maker_statement", {"Statement", "문제 설명"}},
    {"maker_statement_hint",
     {"Optional. Markdown, with formulas as in $N \\le 100$.",
      "선택 사항. 마크다운과 $N \\le 100$ 같은 수식을 쓸 수 있습니다."}},
    {"add_sample", {"Add a sample", "예제 추가"}},
    {"maker_correct", {"Right solution", "정답 코드"}},
    {"maker_correct_hint",
     {"Paste a program that is known to be right.", "맞았다고 확인된 코드를 붙여 넣으세요."}},
    {"maker_generator", {"Generator", "생성기"}},
    {"maker_generator_hint",
     {"It prints one input, from the seed in its first argument. Change it to fit the problem.",
      "첫 번째 인자로 받은 시드로 입력 하나를 출력합니다. 문제의 입력 형식에 맞게 고치세요."}},
    {"maker_validator", {"Validator", "검증기"}},
    {"maker_validator_hint",
     {"Optional. It reads an input, and exits with an error unless that is valid. With one, "
      "counterexamples are shrunk much further.",
      "선택 사항. 입력을 읽고 조건에 맞지 않으면 오류로 종료하는 코드입니다. 있으면 반례를 훨씬 "
      "작게 "
      "줄일 수 있습니다."}},
    {"solution_in_zip",
     {"Whoever gets the zip or a link can read the right solution.",
      "zip 파일이나 링크를 받은 사람은 정답 코드를 볼 수 있습니다."}},
    {"maker_done", {"Save and write my code", "저장하고 내 코드 쓰기"}},
    {"maker_needs_solution",
     {"Paste a right solution, or give a sample with its output.",
      "정답 코드를 붙여 넣거나, 출력까지 있는 예제를 적으세요."}},
    {"maker_other_language",
     {"A problem’s programs are in C, C++, Python, Java or JavaScript.",
      "문제의 코드는 C, C++, Python, Java, JavaScript로만 쓸 수 있습니다."}},
    {"maker_unsaved",
     {"The browser’s storage is blocked or full, so this draft is not being saved.",
      "브라우저 저장 공간이 막혔거나 가득 차서 작성 중인 내용이 저장되지 않습니다."}},
});

}  // namespace nimbell::msg
