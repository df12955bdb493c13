// The catalogue: reading input.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message at_place{"Line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}"};
inline constexpr Message text_too_long{"The text is above the limit of {0} MiB.",
                                       "입력이 최대 크기인 {0} MiB를 넘습니다."};
inline constexpr Message no_numbers{"There are no numbers in the input.",
                                    "입력에 수가 하나도 없습니다."};
inline constexpr Message ends_early{"Expected {0}, but the input ends here.",
                                    "{0}{0:이/가} 와야 하는데 입력이 끝났습니다."};
inline constexpr Message not_a_number{"Expected {0}, but “{1}” is not a number.",
                                      "{0}{0:이/가} 올 자리에 수가 아닌 값이 있습니다: “{1}”"};
inline constexpr Message not_whole{"Expected {0}, but {1} is not a whole number.",
                                   "{0}{0:이/가} 올 자리에 정수가 아닌 값이 있습니다: {1}"};
inline constexpr Message has_sign{"Expected {0} with no sign, but found {1}.",
                                  "{0}에는 부호를 붙이지 않습니다: {1}"};
inline constexpr Message expected_end{"Expected the end of the input, but found “{0}”.",
                                      "입력이 끝나야 할 자리에 값이 더 있습니다: “{0}”"};
inline constexpr Message and_a_number_over{"{0} One number is left over.",
                                           "{0} 수도 하나 남습니다."};
inline constexpr Message read_in_order{
    "{0} The numbers add up, so they were read in order, as a judge’s program would.",
    "{0} 전체 개수는 맞아서 순서대로 읽었습니다. 채점할 때도 이렇게 읽힙니다."};
inline constexpr Message steps_forgotten{"{0} If this is {1}, its first line lacks M, {2}.",
                                         "{0} {1} 입력이라면 첫째 줄에 M({2})이 빠졌습니다."};
inline constexpr Message beyond_judge{
    "The judge keeps {0} to at most {1}; here it is {2}.",
    "채점 데이터에서 {0}{0:은/는} {1} 이하인데, 여기서는 {2}입니다."};
inline constexpr Message above_largest{"{0} is above the limit of 10^18.",
                                       "{0}{0:은/는} 최댓값 10^18을 넘습니다."};
inline constexpr Message ambiguous{
    "“{0}” could be one number or several. Write it with digits and spaces only.",
    "수가 하나인지 여러 개인지 알 수 없습니다: “{0}”. 숫자와 공백만 쓰세요."};
inline constexpr Message no_game_fits{
    "These {0} numbers fit no game. After a first number of {1}, {2}.",
    "수 {0}개로는 어느 게임의 입력도 되지 않습니다. 첫 수가 {1}일 때 필요한 개수는 {2}입니다."};
inline constexpr Message game_needs{"{0} needs {1} in all", "{0} {1}개"};
inline constexpr Message expected_whole_number{"Expected a whole number, but found “{0}”.",
                                               "자연수가 올 자리에 다른 값이 있습니다: “{0}”"};
inline constexpr Message no_move_sets{"{0} has no choice of moves.",
                                      "{0}에서는 가져갈 개수를 고를 수 없습니다."};
inline constexpr Message unknown_game{"There is no game “{0}”. The games are {1}.",
                                      "없는 게임입니다: “{0}”. 게임 목록: {1}"};

inline constexpr Message skipped_heading{"Skipped the heading “{0}”.",
                                         "제목을 건너뛰었습니다: “{0}”"};
inline constexpr Message skipped_headings{"Skipped the lines of text above the numbers.",
                                          "입력 위의 글을 건너뛰었습니다."};
inline constexpr Message skipped_fence{"Skipped the Markdown fence {0}.",
                                       "마크다운 코드 블록 표시를 건너뛰었습니다: {0}"};
inline constexpr Message skipped_output{"Skipped “{0}” and all below it.",
                                        "“{0}”부터 끝까지 건너뛰었습니다."};

inline constexpr Message not_strict{"The judge would send {0} here.",
                                    "채점 데이터라면 이 자리에 {0}{0:이/가} 옵니다."};
inline constexpr Message strict_digit{"a plain number", "숫자로만 쓴 수"};
inline constexpr Message strict_space{"one space", "공백 하나"};
inline constexpr Message strict_newline{"a line feed (LF)", "LF 줄바꿈"};
inline constexpr Message strict_end{"the end of the input", "입력의 끝"};

}  // namespace nimbell::msg
