// The catalogue: the page's frame.
#pragma once

#include <array>
#include <string_view>

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message source{"Problem {0} of the Baekjoon Online Judge.",
                                "백준 온라인 저지 {0}번 문제입니다."};
inline constexpr Message problem{"Problem {0}", "{0}번 문제"};
inline constexpr Message own_moves{"Your own rules", "직접 고른 규칙"};
inline constexpr Message at_the_start{"At the start: {0}", "처음 상태 기준: {0}"};
inline constexpr Message solve_as{"Solve it as {0}", "{0}{0:으로/로} 풀기"};

inline constexpr Message link_length{"The link has {0} characters.", "링크는 {0}자입니다."};

// The frame says these before "My code" has loaded, whose list has them too.
inline constexpr Message place_play{"Play", "게임"};
inline constexpr Message my_code{"My code", "내 코드"};
inline constexpr Message try_again{"Try again", "다시 시도"};
inline constexpr Message page_outdated{
    "Nimbell has been updated since this page was opened. Please reload the page.",
    "이 페이지를 연 뒤에 Nimbell이 업데이트되었습니다. 페이지를 새로 고치세요."};

struct Keyed {
  std::string_view key;
  Message message;
};

// The frame looks these up by key. The build makes a TypeScript type of the keys.
inline constexpr auto kFrame = std::to_array<Keyed>({
    {"title",
     {"Nimbell: a verdict, a counterexample and the line", "Nimbell: 채점, 반례, 그리고 틀린 줄"}},
    {"games", {"Game", "게임"}},
    {"rules", {"Rules", "규칙"}},
    {"input_format", {"Input and output", "입력과 출력"}},
    {"other_language", {"한국어", "English"}},
    {"answer", {"Answer", "정답"}},
    {"variant_answer", {"Answer by your own rules", "직접 고른 규칙의 정답"}},
    {"no_answer", {"No answer", "정답을 구할 수 없음"}},
    {"input", {"Input", "입력"}},
    {"input_hint",
     {"Paste an input anywhere, type one, or drop a file",
      "입력을 붙여 넣거나, 직접 쓰거나, 파일을 끌어다 놓으세요"}},
    {"fold", {"Hide input", "입력 접기"}},
    {"hide_answers", {"Hide answers", "정답 가리기"}},
    {"play", place_play},
    {"check_my_code", my_code},
    {"learn", {"Learn", "배우기"}},
    {"its_lesson", {"Learn why", "원리 배우기"}},
    {"loading", {"Loading…", "불러오는 중…"}},
    {"part_failed",
     {"That could not be loaded. Check the connection, and try again.",
      "불러오지 못했습니다. 연결을 확인하고 다시 시도하세요."}},
    {"page_outdated", page_outdated},
    {"retry", try_again},
    {"code_link_damaged",
     {"The code in this link is damaged or too large.",
      "링크에 든 코드가 손상되었거나 너무 큽니다."}},
    {"examples", {"Examples", "예제"}},
    {"open", {"Open", "열기"}},
    {"close", {"Close", "닫기"}},
    {"show_error", {"Show me", "위치 보기"}},
    {"dismiss", {"Back to my input", "내 입력으로 돌아가기"}},
    {"undo_input", {"Undo the last change to the input", "입력 되돌리기"}},
    {"redo_input", {"Redo the last change to the input", "입력 다시 실행"}},
    {"drop_here", {"Drop the file to solve it", "파일을 놓으면 바로 풉니다"}},
    {"unreadable_file", {"That file could not be read.", "파일을 읽을 수 없습니다."}},
    {"stage", {"The game. Press ? for its keys.", "게임 화면. ? 키를 누르면 단축키가 나옵니다."}},
    {"shortcuts", {"Keys", "단축키"}},
    {"shortcuts_hint",
     {"They work while the game has the focus: click it, or reach it with Tab.",
      "게임 화면을 클릭하거나 Tab 키로 선택한 뒤 쓸 수 있습니다."}},
    {"no_webgl",
     {"This browser cannot draw the game, because WebGL 2 is off or missing. The input, the answer "
      "and the controls below still work.",
      "이 브라우저에서는 WebGL 2를 쓸 수 없어 게임을 그리지 못합니다. 입력과 정답, 아래의 버튼은 "
      "그대로 쓸 수 있습니다."}},
    {"generate", {"Generate", "생성"}},
    {"shape", {"What it exercises", "유형"}},
    {"seed", {"Seed", "시드"}},
    {"seed_hint",
     {"The same seed always gives the same input, and a short link.",
      "시드가 같으면 입력도 항상 같고, 링크도 짧아집니다."}},
    {"variant_stays",
     {"Your own rules stay. The shapes are made for the judge’s, so the winner may differ.",
      "직접 고른 규칙은 유지됩니다. 유형은 원래 규칙 기준이라 승자가 다를 수 있습니다."}},
    {"usual_steps", {"100 for each card", "카드 한 장당 100번"}},
    {"share", {"Share", "공유"}},
    {"link", {"Link", "링크"}},
    {"link_length", link_length},
    {"copy_link", {"Copy link", "링크 복사"}},
    {"copied", {"Copied.", "복사했습니다."}},
    {"copy_failed",
     {"Copying is not allowed here: select the link above.",
      "여기서는 복사할 수 없으니 위의 링크를 직접 선택하세요."}},
    {"link_too_long",
     {"Chat apps such as Discord stop at 2,000 characters. Send a file instead.",
      "디스코드 같은 메신저는 2,000자까지만 보낼 수 있습니다. 파일로 보내세요."}},
    {"no_link", {"This cannot be put into a link.", "링크로 만들 수 없습니다."}},
    {"hide_answer",
     {"Hide the answer, and start with hints off", "정답을 가리고 힌트를 끈 채로 보내기"}},
    {"qr_code", {"QR code of the link", "링크의 QR 코드"}},
    {"save_input", {"Save the input", "입력을 파일로 저장"}},
    {"save_picture", {"Save a picture", "이미지로 저장"}},
    {"input_as_text", {"The input as text", "입력을 텍스트로 보기"}},
    {"answer_hidden",
     {"The answer is hidden. Work it out, then reveal it.",
      "정답이 가려져 있습니다. 먼저 풀어 보고 확인하세요."}},
    {"reveal", {"Reveal the answer", "정답 보기"}},
    {"kept", {"Earlier inputs", "이전 입력"}},
    {"kept_code", {"Earlier code", "이전 코드"}},
    {"kept_hint",
     {"Something else took the place of these. Pick one to get it back.",
      "덮어쓰기 전의 내용입니다. 고르면 다시 불러옵니다."}},
    {"delete_kept", {"Delete", "삭제"}},
    {"undo_delete", {"Undo", "되돌리기"}},
    {"my_work", {"My work", "내 작업"}},
    {"input_kept",
     {"Your own text is under Earlier inputs.", "직접 쓴 입력은 ‘이전 입력’에 있습니다."}},
    {"input_not_kept",
     {"Your own text could not be saved. It is under Earlier inputs until this page is "
      "closed or reloaded.",
      "직접 쓴 입력을 저장하지 못했습니다. 이 페이지를 닫거나 새로 고치기 전까지만 "
      "‘이전 입력’에 남습니다."}},
    {"input_gone",
     {"That large input is no longer kept. Open it again.",
      "큰 입력이라 남아 있지 않습니다. 다시 열어 주세요."}},
    {"looks_like_code", {"That looks like source code", "소스 코드인 것 같습니다"}},
    {"paste_as_code", {"Check it as my code", "내 코드로 채점하기"}},
    {"paste_as_input", {"It is an input", "입력으로 붙여 넣기"}},
    {"storage_failed",
     {"The browser’s storage is blocked or full, so your input is not being saved.",
      "브라우저 저장 공간이 막혔거나 가득 차서 입력이 저장되지 않습니다."}},
    {"storage_corrupt",
     {"Something saved earlier could not be read, and was left out.",
      "전에 저장한 내용 중 읽을 수 없는 것이 있어 건너뛰었습니다."}},
    {"printed_else", {"My program printed something else", "내 출력이 정답과 다르다면"}},
    {"printed_hint",
     {"These known mistakes give that output on this input. Pick one to see where its game goes "
      "astray. One input cannot prove which is yours: “My code” can tell.",
      "이 입력에서 그렇게 출력하는 흔한 실수입니다. 고르면 어디서 틀리는지 보여 줍니다. 입력 "
      "하나로는 단정할 수 없으니 ‘내 코드’에서 채점해 보세요."}},
    {"printed", {"It printed", "내 출력:"}},
    {"no_mistake_fits",
     {"No single known mistake gives this.", "흔한 실수 하나만으로는 이 출력이 나오지 않습니다."}},
    {"solving", {"Solving…", "푸는 중…"}},
    {"notices", {"Licences", "라이선스"}},
});

}  // namespace nimbell::msg
