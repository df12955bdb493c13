// The catalogue: what to change in a program that the judge would refuse. Each may follow
// "Line 7: ".
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::submit {

inline constexpr Message package{
    "Remove the line “package {0};”. The judge takes no package.",
    "“package {0};” 줄을 지우세요. 채점 서버에서는 패키지를 쓸 수 없습니다."};
inline constexpr Message main_class{
    "Rename the class “{0}” to “Main”, which the judge runs.",
    "“{0}” 클래스의 이름을 “Main”으로 바꾸세요. 채점 서버는 Main을 실행합니다."};
inline constexpr Message public_class{
    "Remove “public” from the class “{0}”. On the judge only Main can be public.",
    "“{0}” 클래스에서 “public”을 지우세요. 채점 서버에서는 Main만 public일 수 있습니다."};

inline constexpr Message name_taken{
    "Rename “{0}”. The library of the judge’s newer C++ standards has that name too.",
    "“{0}”의 이름을 바꾸세요. 채점 서버의 최신 C++ 표준 라이브러리에 같은 이름이 있습니다."};
inline constexpr Message gets{"Use fgets or getline in place of gets, which C++14 and later lack.",
                              "gets 대신 fgets나 getline을 쓰세요. C++14부터는 gets가 없습니다."};

inline constexpr Message newer{"Replace what is too new for the judge’s {0}: {1}",
                               "채점 서버의 {0}에는 없는 기능이니 바꿔 쓰세요: {1}"};
inline constexpr Message annotation{
    "Remove the type hint, or import what it names. The judge’s {0} stops at it with {1}",
    "타입 힌트를 지우거나 거기 쓴 이름을 import하세요. 채점 서버의 {0}에서는 오류가 납니다: {1}"};
inline constexpr Message module{
    "Use require() in place of import, and await only in an async function. The judge’s {0} does "
    "not run the file as a module.",
    "import 대신 require()를 쓰고, await는 async 함수 안에서만 쓰세요. 채점 서버는 파일을 모듈로 "
    "실행하지 않습니다({0})."};

}  // namespace nimbell::msg::submit
