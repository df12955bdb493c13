// The catalogue: the nimbell command.
#pragma once

#include "core/text/message.hpp"

namespace nimbell::msg {

inline constexpr Message error_prefix{"error: {0}", "오류: {0}"};
inline constexpr Message warning_prefix{"warning: {0}", "경고: {0}"};
inline constexpr Message cannot_read{"Cannot read {0}: {1}", "파일을 읽을 수 없습니다: {0} ({1})"};
inline constexpr Message cannot_write{"Cannot write the output: {0}", "출력을 쓸 수 없습니다: {0}"};
inline constexpr Message bad_usage{"{0}. See nimbell --help.",
                                   "명령이 올바르지 않습니다({0}). nimbell --help를 참고하세요."};
inline constexpr Message bad_option_number{"{0} takes a whole number; found “{1}”.",
                                           "{0}에는 0 이상의 정수를 적습니다: “{1}”"};

inline constexpr Message help_nimbell{"Solves three judge problems about games.",
                                      "게임 문제 세 가지를 풉니다."};
inline constexpr Message help_file{"The input; standard input if left out",
                                   "입력 파일. 생략하면 표준 입력을 읽습니다"};
inline constexpr Message help_game{"halli-galli, fimber, stone-towers or a problem number",
                                   "halli-galli, fimber, stone-towers 또는 문제 번호"};
inline constexpr Message help_solve{"Print the judge’s answer for an input",
                                    "입력의 정답을 출력합니다"};
inline constexpr Message help_json{"Print the result as JSON", "결과를 JSON으로 출력합니다"};
inline constexpr Message help_explain{"Also print the reason and the working",
                                      "이유와 풀이 과정도 출력합니다"};
inline constexpr Message help_strict{"Accept only what the judge would send",
                                     "채점 데이터와 같은 형식만 받습니다"};
inline constexpr Message help_moves{"Fimber’s moves: fibonacci, any, or a list such as 1,3,4",
                                    "핌버에서 가져갈 개수: fibonacci, any 또는 1,3,4 같은 목록"};
inline constexpr Message help_trace{"Print every step of a Halli Galli game",
                                    "할리갈리의 모든 단계를 출력합니다"};
inline constexpr Message help_from{"The first step to print", "출력할 첫 단계"};
inline constexpr Message help_to{"The last step to print", "출력할 마지막 단계"};

}  // namespace nimbell::msg
