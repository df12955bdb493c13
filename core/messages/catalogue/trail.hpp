// The catalogue: the steps of a trail. One with no full stop is a part of another.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::trail {

inline constexpr Message only{"{0}.", "{0}."};
inline constexpr Message was{"{0} was {1}", "{0} = {1}"};
inline constexpr Message that_is{"{0}: {1}", "{0}({1})"};

inline constexpr Message printed{"It printed {0}.", "{0}{0:을/를} 출력했습니다."};
inline constexpr Message printed_since{"It printed {0}, where {1}.",
                                       "{0}{0:을/를} 출력했습니다. 이때 {1}입니다."};
inline constexpr Message gathered{"It added {0} to the output.",
                                  "출력에 {0}{0:을/를} 덧붙였습니다."};
inline constexpr Message gathered_since{"It added {0} to the output, where {1}.",
                                        "출력에 {0}{0:을/를} 덧붙였습니다. 이때 {1}입니다."};
inline constexpr Message ends_early{"The run ended here, with output still due.",
                                    "출력할 것이 남았는데 여기서 끝났습니다."};
inline constexpr Message stopped{"It went wrong in {0}.", "{0}에서 오류가 났습니다."};
inline constexpr Message stopped_when{"It went wrong in {0}, where {1}.",
                                      "{0}에서 오류가 났습니다. 이때 {1}입니다."};
inline constexpr Message ran{"It ran {0}.", "{0}{0:을/를} 실행했습니다."};
inline constexpr Message ran_when{"It ran {0}, where {1}.",
                                  "{0}{0:을/를} 실행했습니다. 이때 {1}입니다."};
inline constexpr Message threw{"{0} threw an exception, which was caught.",
                               "{0}에서 예외가 나서 예외 처리로 넘어갔습니다."};
inline constexpr Message threw_when{
    "{0} threw an exception, which was caught. There {1}.",
    "{0}에서 예외가 나서 예외 처리로 넘어갔습니다. 이때 {1}입니다."};
inline constexpr Message skipped{
    "That came of a long stretch of the run from here on, which was not recorded.",
    "여기부터 오래 반복되어 기록하지 않은 구간에서 나온 결과입니다."};

inline constexpr Message became{"{0} became {1}", "{0}{0:이/가} {1}{1:이/가} 되었습니다"};
inline constexpr Message went{"{0} went from {1} to {2}",
                              "{0}{0:이/가} {1}에서 {2}{2:이/가} 되었습니다"};
inline constexpr Message stayed{"{0} stayed {1}", "{0}{0:은/는} {1} 그대로입니다"};
inline constexpr Message taken_from{"{0}, from {1}.", "{0}. {1}의 값입니다."};
inline constexpr Message done_by{"{0}, by {1}.", "{0}. {1}의 결과입니다."};
inline constexpr Message held_after{"{0} held {1} after {2}.", "{2} 뒤에 {0}의 값은 {1}입니다."};
inline constexpr Message read_as{"{0} was read as {1}.", "{0}에 {1}{1:을/를} 입력받았습니다."};
inline constexpr Message began_as{"{0} began as {1}.", "{0}의 초깃값은 {1}입니다."};
inline constexpr Message declared{"It is declared as {0}.", "{0}{0:을/를} 선언했습니다."};
inline constexpr Message declared_with{"{0} was declared, and held {1}.",
                                       "{0}{0:을/를} 선언했고, 그때 값은 {1}입니다."};

inline constexpr Message was_true{"{0} was true", "{0}{0:이/가} 참입니다"};
inline constexpr Message was_false{"{0} was false", "{0}{0:이/가} 거짓입니다"};
inline constexpr Message chose_by{"{0} was {1}", "{0}의 값은 {1}입니다"};
inline constexpr Message that_ran{"That ran because {0}.", "{0}. 그래서 위 코드가 실행되었습니다."};
inline constexpr Message line_ran{"Line {0} ran because {1}.",
                                  "{1}. 그래서 {0}번째 줄이 실행되었습니다."};
inline constexpr Message went_on{"It went on past here because {0}.",
                                 "{0}. 그래서 빠져나가지 않고 계속 진행했습니다."};
inline constexpr Message left_alone{"{0} was left as it was, since {1}.",
                                    "{1}. 그래서 {0}{0:은/는} 바뀌지 않았습니다."};
inline constexpr Message loop_went_on{"The loop went on because {0}.",
                                      "{0}. 그래서 반복을 계속했습니다."};
inline constexpr Message loop_ended{"The loop ended because {0}.",
                                    "{0}. 그래서 반복이 끝났습니다."};
inline constexpr Message took{"{0} took the value {1}, from {2}.",
                              "{2}에서 꺼낸 {1}{1:이/가} {0}에 들어갔습니다."};
inline constexpr Message going_through{"The loop was going through {0}.",
                                       "{0}{0:을/를} 도는 중이었습니다."};
inline constexpr Message went_through{"The loop ended, having gone through {0}.",
                                      "{0}{0:을/를} 다 돌고 반복이 끝났습니다."};
inline constexpr Message never_turned{"The loop never ran, since {0} was empty.",
                                      "{0}{0:이/가} 비어 있어서 반복문이 한 번도 돌지 않았습니다."};
inline constexpr Message left_switch{"It left the switch here.",
                                     "여기서 switch 문을 빠져나갔습니다."};
inline constexpr Message broke{"It left the loop here.", "여기서 반복문을 빠져나갔습니다."};
inline constexpr Message continued{"It skipped the rest of the loop’s turn here.",
                                   "여기서 이번 반복의 나머지를 건너뛰었습니다."};

inline constexpr Message called{"{0} was called.", "{0}{0:을/를} 호출했습니다."};
inline constexpr Message called_with{"{0} was called with {1}.", "{0}{0:을/를} 호출했습니다({1})."};
inline constexpr Message returned{"{0} returned {1}", "{0}{0:이/가} {1}{1:을/를} 반환했습니다"};
inline constexpr Message left{"{0} returned here.", "{0}{0:이/가} 여기서 끝났습니다."};

inline constexpr Message texts_are_joined{
    "{0} is a text and not a number, so {1} is {2}.",
    "{0}{0:은/는} 수가 아니라 문자열이어서 {1}의 결과는 {2}입니다."};
inline constexpr Message text_makes_false{
    "{0} is a text and not a number, so {1} is false.",
    "{0}{0:은/는} 수가 아니라 문자열이어서 {1}{1:은/는} 거짓입니다."};
inline constexpr Message text_makes_true{
    "{0} is a text and not a number, so {1} is true.",
    "{0}{0:은/는} 수가 아니라 문자열이어서 {1}{1:은/는} 참입니다."};
inline constexpr Message text_is_no_number{
    "{0} is a text and not a number, so it is not equal to {1}.",
    "{0}{0:은/는} 수가 아니라 문자열이어서 {1}{1:과/와} 같지 않습니다."};
inline constexpr Message ordered_as_texts{
    "The numbers are ordered as texts, so {0} comes before {1}.",
    "수를 문자열처럼 사전순으로 비교하므로 {0}{0:이/가} {1}보다 앞에 옵니다."};
inline constexpr Message has_newline{"{0} still has the newline at its end.",
                                     "{0} 끝에 줄바꿈 문자가 남아 있습니다."};
inline constexpr Message one_list{
    "{0} and {1} are two names for one list, so a change to either shows in both.",
    "{0}{0:과/와} {1}{1:은/는} 같은 리스트(배열)를 가리키므로 하나를 바꾸면 둘 다 바뀝니다."};
inline constexpr Message past_32_bits{
    "The integer overflowed: {0} came out as {1}, since this is worked out in 32 bits.",
    "32비트로 계산해서 오버플로가 났습니다. {0}{0:이/가} 되어야 할 값이 {1}입니다."};
inline constexpr Message past_64_bits{"The integer overflowed even 64 bits, and came out as {0}.",
                                      "64비트로도 오버플로가 나서 값이 {0}입니다."};
inline constexpr Message too_large_for_int{
    "The input has {0}, which overflows the 32 bits of {1}.",
    "입력의 {0}{0:은/는} 32비트인 {1}에 담을 수 없어 오버플로가 납니다."};
inline constexpr Message shrinks{
    "{0} shrank from {1} to {2} items while the loop was bounded by it.",
    "반복 범위로 쓰는 {0}의 크기가 반복 도중 {1}에서 {2}까지 줄었습니다."};

inline constexpr Message why_it_ran{"why it ran", "실행된 이유"};
inline constexpr Message numbered{"{0}. Line {1}: {2}", "{0}. {1}번째 줄: {2}"};

}  // namespace nimbell::msg::trail
