// The words around every lesson.
#pragma once

#include "core/messages/catalogue/play.hpp"
#include "core/messages/message.hpp"

// Apart from the rest of the catalogue, since none of it is in the first load.
namespace nimbell::learn::say {

inline constexpr Message position{"Lesson {0} · {1} of {2}", "{0}강 · {1} / {2}"};
inline constexpr Message numbered{"Lesson {0}: {1}", "{0}강: {1}"};
inline constexpr Message numbered_done{"Lesson {0}: {1} (done)", "{0}강: {1} (완료)"};
inline constexpr Message heading{"{0}.", "{0}."};
inline constexpr Message finish{"Lesson {0} · end", "{0}강 · 끝"};
inline constexpr Message back{"Back", "이전"};
inline constexpr Message next{"Next", "다음"};
inline constexpr Message skip{"Skip", "건너뛰기"};
inline constexpr Message another_one{"Another one", "다른 문제"};
inline constexpr Message try_again{"Try again", "다시 해 보기"};
inline constexpr Message go_on{"Go on", "계속"};
inline constexpr Message replay{"Watch again", "다시 재생"};
inline constexpr Message demonstrate{"Show me", "풀이 보기"};
inline constexpr Message no_such_place{
    "There is no such lesson here. The link may be newer than this page.",
    "없는 강의입니다. 더 최신 버전에서 만든 링크일 수 있습니다."};

inline constexpr Message in_short{"In short", "정리"};
inline constexpr Message try_it_on{"Now try it on a real problem: {0}.",
                                   "이제 실제 문제를 풀어 보세요: {0}"};
inline constexpr Message screens_left{"{0} {0:screen is/screens are} not done yet.",
                                      "아직 끝내지 않은 화면이 {0}개 있습니다."};
inline constexpr Message go_to_screens_left{"Finish them", "마저 하기"};
inline constexpr Message play_it{"Play it", "직접 해 보기"};
inline constexpr Message code_it{"Write the code", "코드 짜기"};
inline constexpr Message next_lesson{"Next lesson", "다음 강의"};

inline constexpr Message picture{"In the picture: {0}.", "그림: {0}."};
inline constexpr Message here{"{0} (here)", "{0} (현재)"};
inline constexpr Message nothing{"none", "없음"};
inline constexpr Message tower{"Tower {0}", "{0}번 탑"};
inline constexpr Message stones_left{"Stones left", "남은 돌"};

}  // namespace nimbell::learn::say
