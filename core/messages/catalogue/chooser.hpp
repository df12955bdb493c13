// The catalogue: the list of problems, and the choice of one's own rules.
#pragma once

#include <array>

#include "core/messages/catalogue/frame.hpp"

namespace nimbell::msg {

inline constexpr auto kChooser = std::to_array<Keyed>({
    {"problems", {"Problems", "문제"}},
    {"promise",
     {"A verdict, a counterexample and the line. No judge needed.",
      "채점 사이트 없이 채점하고, 반례와 틀린 줄까지 찾아 줍니다."}},
    {"search_problems", {"Title or number", "제목 또는 번호"}},
    {"no_problem_found",
     {"No problem has that title or number. Clear the search to open or make one.",
      "일치하는 문제가 없습니다. 검색어를 지우면 문제를 열거나 새로 만들 수 있습니다."}},
    {"passed", {"✓ Passed", "✓ 통과"}},
    {"featured", {"Featured", "대표 문제"}},
    {"featured_hint",
     {"A simulation, a sum of games and a hidden rule", "시뮬레이션, 게임의 합, 규칙 찾기"}},
    {"one_pile", {"One pile", "더미 하나"}},
    {"one_pile_hint",
     {"Who wins with N stones, and when that repeats", "필승 상태와 필패 상태, 주기"}},
    {"many_piles", {"Many piles", "여러 더미"}},
    {"many_piles_hint", {"Where the piles’ values XOR together", "XOR과 그런디 수"}},
    {"any_problem", {"Any problem", "다른 문제"}},
    {"any_problem_hint",
     {"From tests, or a generator and a right solution", "테스트나 생성기와 정답 코드로 채점"}},
    {"open_problem", {"Open a problem", "문제 열기"}},
    {"open_problem_summary", {"A folder or a zip", "폴더 또는 zip 파일"}},
    {"new_problem", {"New problem", "새 문제"}},
    {"new_problem_summary",
     {"Find where your code and a right one differ", "정답 코드와 비교해 반례 찾기"}},
    {"in_this_browser", {"In this browser", "이 브라우저에 저장됨"}},
    {"an_example", {"An example", "예시 문제"}},
    {"example/card-queue", {"Card queue", "카드 큐"}},
    {"example/winning-move", {"A winning move", "이기는 수"}},
    {"example/five-fruit", {"Five fruit", "과일 다섯 개"}},
    {"collection", {"This site’s collection", "이 사이트의 문제 모음"}},
    {"collection_hint", {"{0} in all, by title or number", "모두 {0}개. 제목이나 번호로 찾으세요"}},
    {"own_rules", {"Your own rules", "직접 고른 규칙"}},
    {"own_rules_summary",
     {"Set what a move takes, and who wins", "가져갈 개수와 승리 조건 고르기"}},
    {"own_rules_hint",
     {"You can solve, play and check code under these rules. Share then makes a link "
      "that carries them.",
      "이 규칙으로 정답을 구하고, 게임을 하고, 코드를 채점할 수 있습니다. "
      "공유 링크에도 규칙이 담깁니다."}},
    {"own_moves", {"A move takes", "한 번에 가져갈 개수"}},
    {"own_list", {"One of a list of numbers", "목록에 있는 수"}},
    {"own_any", {"Any number", "원하는 만큼"}},
    {"own_fibonacci", {"A Fibonacci number", "피보나치 수"}},
    {"own_powers", {"A power of a number", "어떤 수의 거듭제곱"}},
    {"own_odd_even", {"An even number, or all of an odd pile", "짝수 개 또는 홀수 더미 전부"}},
    {"own_list_field", {"The list", "목록"}},
    {"own_powers_field", {"The number", "밑"}},
    {"own_ending", {"The last move", "마지막 수를 두면"}},
    {"own_normal", {"Wins", "승리"}},
    {"own_misere", {"Loses (misère)", "패배(미제르)"}},
    {"own_form", {"Input and output as in", "입출력 형식"}},
    {"own_start", {"Play by these rules", "이 규칙으로 시작"}},
    {"own_end", {"Back to the judge’s rules", "원래 규칙으로 돌아가기"}},
    {"examples_keep_rules",
     {"Rules of your own stay, so the winner may differ from an example’s title.",
      "직접 고른 규칙은 유지되므로 승자가 예제 제목과 다를 수 있습니다."}},
    {"example_number", {"Example {0}", "예제 {0}"}},
    {"table_copied", {"The table is copied.", "표를 복사했습니다."}},
    {"table_not_copied",
     {"Copying is not allowed here. Save the table instead.",
      "여기서는 복사할 수 없습니다. 표를 저장하세요."}},
});

}  // namespace nimbell::msg
