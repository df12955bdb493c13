// The catalogue: the page's frame.
#pragma once

#include <array>
#include <string_view>

#include "core/text/message.hpp"

namespace nimbell::msg {

inline constexpr Message source{"Problem {0} of the Baekjoon Online Judge.",
                                "백준 온라인 저지 {0}번 문제입니다."};
inline constexpr Message problem{"Problem {0}", "{0}번 문제"};
inline constexpr Message solve_as{"Solve it as {0}", "{0}{0:으로/로} 풀기"};

struct Keyed {
  std::string_view key;
  Message message;
};

// The frame looks these up by key, from its TypeScript and from data-text attributes.
inline constexpr auto kFrame = std::to_array<Keyed>({
    {"title",
     {"Nimbell: solve, replay and play three judge games",
      "Nimbell: 게임 문제 세 가지를 풀고, 돌려 보고, 두어 보기"}},
    {"games", {"Game", "게임"}},
    {"rules", {"Rules", "규칙"}},
    {"input_format", {"Input and output", "입력과 출력"}},
    {"other_language", {"한국어", "English"}},
    {"answer", {"Answer", "정답"}},
    {"no_answer", {"No answer", "답을 구할 수 없음"}},
    {"input", {"Input", "입력"}},
    {"input_hint",
     {"Paste an input anywhere, type one, or drop a file",
      "입력을 붙여 넣거나, 직접 쓰거나, 파일을 끌어다 놓으세요"}},
    {"fold", {"Hide input", "입력 접기"}},
    {"examples", {"Examples", "예제"}},
    {"open", {"Open", "열기"}},
    {"close", {"Close", "닫기"}},
    {"show_error", {"Show me", "위치 보기"}},
    {"dismiss", {"Back to my input", "내 입력으로 돌아가기"}},
    {"undo_input", {"Undo the last change to the input", "입력 되돌리기"}},
    {"redo_input", {"Redo the last change to the input", "입력 다시 하기"}},
    {"drop_here", {"Drop the file to solve it", "파일을 놓으면 바로 풉니다"}},
    {"unreadable_file", {"That file could not be read.", "파일을 읽을 수 없습니다."}},
    {"stage", {"The game. Press ? for its keys.", "게임 화면. ? 키를 누르면 단축키가 나옵니다."}},
    {"shortcuts", {"Keys", "단축키"}},
    {"shortcuts_hint",
     {"They work while the game has the focus: click it, or reach it with Tab.",
      "게임 화면을 클릭하거나 Tab 키로 옮겨 간 뒤에 쓸 수 있습니다."}},
    {"no_webgl",
     {"This browser cannot draw the game, because WebGL 2 is off or missing. The input, the answer "
      "and the controls below still work.",
      "이 브라우저에서는 WebGL 2를 쓸 수 없어 게임을 그리지 못합니다. 입력과 정답, 아래의 버튼은 "
      "그대로 쓸 수 있습니다."}},
    {"notices", {"Licences", "라이선스"}},
});

}  // namespace nimbell::msg
