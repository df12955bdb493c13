// The catalogue: what Python's exceptions mean. Each may follow "Line 7: ".
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::python {

inline constexpr Message index{"An index is outside its list.",
                               "인덱스가 리스트의 범위를 벗어납니다."};
inline constexpr Message empty{"It takes an item from something that is empty.",
                               "비어 있는 곳에서 원소를 꺼내려고 합니다."};
inline constexpr Message key{"The dictionary or set has no such key.",
                             "딕셔너리나 집합에 없는 키입니다."};
inline constexpr Message several_numbers{
    "The line holds several numbers, and int() takes only one. Use split() first.",
    "한 줄에 수가 여러 개 있는데 int()는 하나만 받습니다. 먼저 split()으로 나누세요."};
inline constexpr Message no_number{"int() was given a text that is not a whole number.",
                                   "정수가 아닌 문자열을 int()에 넣었습니다."};
inline constexpr Message unpacking{"There are not as many values as variables to take them.",
                                   "값의 개수와 그 값을 받을 변수의 개수가 다릅니다."};
inline constexpr Message value{"A function was given a value that it cannot use.",
                               "함수에 쓸 수 없는 값을 넣었습니다."};
inline constexpr Message none{
    "A value is None. A function may have ended without returning anything.",
    "값이 None입니다. 함수가 아무것도 반환하지 않고 끝났을 수 있습니다."};
inline constexpr Message not_callable{
    "What is called here is not a function. A variable may have taken its name.",
    "함수가 아닌 것을 호출합니다. 함수와 같은 이름의 변수를 만들었을 수 있습니다."};
inline constexpr Message text_for_number{
    "A text is used where something else is needed. What input() gives is a text until int() makes "
    "it a number.",
    "문자열을 쓸 수 없는 자리에 썼습니다. "
    "input()으로 읽은 값은 int()로 바꾸기 전까지 문자열입니다."};
inline constexpr Message float_for_integer{
    "A float is used where it cannot be. Division with / always gives one, and // does not.",
    "실수(float)를 쓸 수 없는 자리에 썼습니다. /의 결과는 항상 실수이니 정수 "
    "나눗셈에는 //를 쓰세요."};
inline constexpr Message type{"A value is not of the type that this operation or call needs.",
                              "연산이나 함수에 맞지 않는 자료형의 값을 썼습니다."};
inline constexpr Message attribute{"That value has no method or attribute of this name.",
                                   "이 객체에는 그런 메서드나 속성이 없습니다."};
inline constexpr Message name{"A name is not defined yet. It may be misspelt, or need an import.",
                              "정의되지 않은 이름입니다. 오타이거나 import가 빠졌을 수 있습니다."};
inline constexpr Message local{
    "A function reads its own variable before setting it. To change one outside, "
    "declare it global.",
    "지역 변수에 값을 넣기 전에 읽습니다. 전역 변수를 바꾸려면 global로 선언하세요."};
inline constexpr Message end_of_input{"The program reads more lines than the input has.",
                                      "입력이 끝났는데 줄을 더 읽으려고 합니다."};
inline constexpr Message recursion{
    "The recursion never ends, or is deeper than the limit that sys.setrecursionlimit() sets.",
    "무한 재귀이거나 재귀 깊이 제한을 넘었습니다. 제한은 sys.setrecursionlimit()으로 정합니다."};
inline constexpr Message overflow{"A number is too large for this use.",
                                  "수가 너무 커서 처리할 수 없습니다."};
inline constexpr Message assertion{"An assert fails.", "assert의 조건이 거짓입니다."};
inline constexpr Message module{
    "The import finds no such module or name. The judge has only the standard library.",
    "import할 모듈이나 이름이 없습니다. 채점 서버에서는 표준 라이브러리만 쓸 수 있습니다."};
inline constexpr Message indentation{"The indentation does not match the lines around it.",
                                     "들여쓰기가 앞뒤 줄과 맞지 않습니다."};
inline constexpr Message tabs{"The indentation mixes tabs and spaces.",
                              "들여쓰기에 탭과 공백이 섞여 있습니다."};
inline constexpr Message syntax{
    "Python cannot read this. Look at the brackets, colons and quotes here and just before.",
    "문법에 맞지 않습니다. 이 줄과 바로 앞 줄의 괄호, 콜론, 따옴표를 확인하세요."};

}  // namespace nimbell::msg::python
