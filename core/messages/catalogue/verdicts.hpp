// The catalogue: what a check has shown, and on what terms.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message out_of_memory{"The program ran out of memory, and was stopped.",
                                       "메모리 초과로 실행을 멈췄습니다."};
inline constexpr Message at_line{"Line {0}: {1}", "{0}번째 줄: {1}"};
inline constexpr Message first_error{"The first error is at line {0}.",
                                     "첫 번째 오류는 {0}번째 줄에 있습니다."};
inline constexpr Message misbehaved{
    "The program does something undefined, which counts as a crash.",
    "정의되지 않은 동작(UB)이 있어 런타임 에러로 처리합니다."};
inline constexpr Message answers_by_luck{"The program’s answer is a matter of luck.",
                                         "출력이 운에 따라 달라집니다."};
inline constexpr Message may_be_lucky{
    "A judge may let this through by luck, but it can also fail on any run.",
    "채점 서버에서 운 좋게 통과할 수도 있지만, 언제든 틀릴 수 있습니다."};
inline constexpr Message too_slow_for_checks{
    "With each index and access checked, the program was too slow here to finish that check.",
    "인덱스와 메모리 접근 검사는 너무 오래 걸려 끝까지 하지 못했습니다."};

inline constexpr Message size_in_bytes{"an input of {0} {0:byte/bytes}", "{0}바이트 입력"};
inline constexpr Message size_n{"N = {0}", "N = {0}"};
inline constexpr Message size_n_and_m{"N = {0} and M = {1}", "N = {0}, M = {1}"};
inline constexpr Message size_of_list{"N = {0} with numbers up to {1}", "N = {0}, 최댓값 {1}"};
inline constexpr Message size_and_time{"{0} ({1} s)", "{0} ({1}초)"};

inline constexpr Message time_grows{
    "Its time grows with the input, so look for work that can be done faster or less often.",
    "입력이 커질수록 오래 걸립니다. 더 빠르게 하거나 횟수를 줄일 수 있는 연산을 찾아보세요."};
inline constexpr Message ends_given_longer{
    "Given longer, it ends after {0} s. So it is slow, and not stuck in a loop.",
    "시간을 더 주면 {0}초 만에 끝납니다. 무한 루프가 아니라 느린 것입니다."};
inline constexpr Message may_never_end{
    "It ends on other inputs, but was still running after {0} s on this small one. A loop or a "
    "recursion may never end.",
    "다른 입력에서는 끝나는데, 이 작은 입력에서는 {0}초가 지나도 끝나지 않았습니다. 무한 루프나 "
    "무한 재귀일 수 있습니다."};
inline constexpr Message slow_or_endless{
    "It was still running after {0} s on this small input. Either it does far too much work, or a "
    "loop does not end.",
    "작은 입력인데도 {0}초가 지나도록 끝나지 않았습니다. 연산이 너무 많거나 무한 루프입니다."};
inline constexpr Message may_count_up_to_n{
    "N goes up to {0}, so a loop or a table up to N takes too long. "
    "Look for a pattern that repeats.",
    "N이 최대 {0}{0:이라서/라서} N까지 반복문을 돌거나 표를 채우면 시간 초과입니다. 반복되는 "
    "규칙을 찾아보세요."};
inline constexpr Message still_in_time{"It was still fast enough at {0}.",
                                       "이 크기까지는 시간 안에 끝났습니다: {0}"};
inline constexpr Message right_so_far{
    "Its answers were right on {0} of the {1} tests, the largest being {2}.",
    "테스트 {1}개 중 {0}개를 맞혔습니다. 그중 가장 큰 입력: {2}"};
inline constexpr Message nothing_shown{"None of the {0} tests ran to its end.",
                                       "테스트 {0}개 중 끝까지 실행된 것이 없습니다."};
inline constexpr Message only_decisive{
    "The whole suite would take minutes here, so the most decisive tests ran first, and {0} did "
    "not run.",
    "여기서 전부 실행하면 몇 분이 걸려서 중요한 테스트부터 실행했고, {0}개는 실행하지 않았습니다."};
inline constexpr Message spared{
    "Large tests take long here, so {0} that repeat the others’ work were left out.",
    "여기서는 큰 테스트가 오래 걸려서, 다른 테스트와 겹치는 {0}개는 생략했습니다."};
inline constexpr Message overtime{
    "It took up to {0} s, and the limit here is {1} s. This language has another speed on the "
    "judge, so Nimbell cannot tell whether it is fast enough there.",
    "최대 {0}초가 걸렸고, 여기서의 제한은 {1}초입니다. 채점 서버에서는 이 언어의 속도가 달라서 "
    "시간 초과인지는 알 수 없습니다."};

inline constexpr Message printed_nothing{
    "The program printed nothing. If it writes through a buffer, that has to be flushed.",
    "아무것도 출력하지 않았습니다. 출력 버퍼를 쓴다면 flush했는지 확인하세요."};
inline constexpr Message no_allowed_word{
    "“{0}” is none of the allowed words: {1}.",
    "답이 될 수 없는 출력입니다: “{0}”. 가능한 답은 {1}입니다."};
inline constexpr Message no_count{"“{0}” is not one whole number.",
                                  "정수 하나를 출력해야 합니다: “{0}”"};
inline constexpr Message fails_beyond_32_bits{
    "No failure was found up to 2,147,483,647, the largest 32-bit int. This input needs 64 bits.",
    "32비트 int의 최댓값인 2,147,483,647까지는 반례를 찾지 못했습니다. "
    "이 입력에는 64비트 정수가 필요합니다."};
inline constexpr Message checked_by_own_rules{
    "These are your own rules, and not the judge’s. {0} {1}",
    "원래 문제의 규칙이 아니라 직접 고른 규칙입니다. {0} {1}"};
inline constexpr Message several_lines{
    "The output has several lines, so it is none of the allowed words: {0}.",
    "여러 줄을 출력했습니다. {0} 중 하나만 출력해야 합니다."};
inline constexpr Message contradicts_itself{
    "The program prints different things for one input: “{0}”, and then “{1}”. Look for random "
    "numbers, and for variables that are read before they are set.",
    "같은 입력인데 실행할 때마다 출력이 다릅니다: “{0}”, “{1}”. 난수나 초기화하지 않은 변수가 "
    "있는지 확인하세요."};
inline constexpr Message too_slow_to_compare{
    "The program is too slow here to be compared with each known mistake.",
    "여기서는 실행이 너무 느려 흔한 실수와 일일이 비교하지 못했습니다."};
inline constexpr Message nearest_mistake{"The nearest known mistake, as a possibility: {0}",
                                         "확실하지는 않지만 가장 비슷한 실수: {0}"};
inline constexpr Message mistake_would_be{"That would mean: {0}", "이 실수가 맞다면: {0}"};

inline constexpr Message limit_measured{
    "That is {0} times the {1} s that a textbook solution took here.",
    "모범 답안이 여기서 {1}초 걸려서 그 {0}배로 정했습니다."};
inline constexpr Message judge_stretches{
    "The judge gives slower languages more time, and allows {0} MB of memory.",
    "채점 서버는 느린 언어에 추가 시간을 주고, 메모리 제한은 {0}MB입니다."};
inline constexpr Message judge_stretches_memory{
    "The judge gives this language more time, and allows it {0} MB of memory in place of {1} MB.",
    "채점 서버는 이 언어에 추가 시간을 주고, 메모리도 {1}MB가 아니라 {0}MB까지 허용합니다."};
inline constexpr Message judge_does_not_stretch{
    "The judge has no extra time for any language, so Python needs PyPy there. "
    "It allows {0} MB of memory.",
    "이 문제는 언어별 추가 시간이 없어서 채점 서버 기준으로 Python은 PyPy가 필요합니다. 메모리 "
    "제한은 {0}MB입니다."};

inline constexpr Message main_typed{"The source was altered to run: main was given its type.",
                                    "실행할 수 있도록 main에 반환형을 붙였습니다."};

inline constexpr Message testing_alone{"Running a slow test by itself, for up to {0} s…",
                                       "느린 테스트를 따로 실행하는 중 (최대 {0}초)…"};
inline constexpr Message measuring{"Timing a textbook solution on this machine…",
                                   "이 기기에서 모범 답안의 실행 시간을 재는 중…"};
inline constexpr Message profiling{"Finding where the time goes…", "오래 걸리는 줄을 찾는 중…"};
inline constexpr Message inspecting{"Checking each index and access…",
                                    "인덱스와 메모리 접근을 검사하는 중…"};

}  // namespace nimbell::msg
