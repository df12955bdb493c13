// The catalogue: what has gone wrong in a run. Each may follow "Line 7: ".
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::fault {

inline constexpr Message index_and_size{"Index {0} is outside an array of size {1}.",
                                        "인덱스 {0}{0:이/가} 크기 {1}인 배열의 범위를 벗어납니다."};
inline constexpr Message index{"Index {0} is outside its array.",
                               "인덱스 {0}{0:이/가} 배열의 범위를 벗어납니다."};
inline constexpr Message some_index{"An index is outside its array.",
                                    "인덱스가 배열의 범위를 벗어납니다."};
inline constexpr Message empty{"The program calls {0}() of an empty {1}.",
                               "비어 있는 {1}에서 {0}() 함수를 호출합니다."};
inline constexpr Message some_empty{"The program takes the end of an empty container.",
                                    "비어 있는 컨테이너에서 원소를 읽거나 꺼냅니다."};
inline constexpr Message division{"The program divides by zero.", "0으로 나눕니다."};
inline constexpr Message null_pointer{"The program uses a null pointer.",
                                      "널 포인터를 참조합니다."};
inline constexpr Message no_return{"A function ends without returning its value.",
                                   "함수가 값을 반환하지 않고 끝납니다."};
inline constexpr Message bad_access{
    "The program touches memory that is not its own, as past the end of an array.",
    "배열 범위 밖 등 잘못된 메모리에 접근합니다."};
inline constexpr Message other_misuse{"The program does something undefined: {0}",
                                      "정의되지 않은 동작(UB)입니다: {0}"};
inline constexpr Message unset_number{
    "The variable “{0}” is never set before it is used, so the result depends on what was in "
    "memory. Give it a first value.",
    "초기화하지 않은 변수 “{0}”의 쓰레기 값에 따라 결과가 달라집니다. 먼저 초기화하세요."};
inline constexpr Message unset_part{
    "Part of “{0}” is never set before it is used, so the result depends on what was in memory. "
    "Fill it first.",
    "“{0}”의 일부를 초기화하지 않고 써서, 쓰레기 값에 따라 결과가 달라집니다. 먼저 초기화하세요."};

inline constexpr Message void_main{
    "With void main the exit status is chance, and the judge takes any but 0 for a crash. Write "
    "int main.",
    "void main은 종료 코드가 정해지지 않는데, 종료 코드가 0이 아니면 런타임 에러입니다. int "
    "main으로 "
    "바꾸세요."};
inline constexpr Message scanf_without_address{
    "scanf needs the address of each variable: write &n, and not n.",
    "scanf에는 변수의 주소를 넘겨야 합니다. n이 아니라 &n처럼 쓰세요."};

inline constexpr Message argument_order{
    "The result depends on the order in which this call’s arguments are evaluated. The judge’s GCC "
    "goes from right to left, and Clang from left to right. Put each into a variable first.",
    "이 호출의 인자를 계산하는 순서에 따라 결과가 달라집니다. 채점 서버의 GCC는 오른쪽부터, "
    "Clang은 왼쪽부터 계산합니다. 인자를 하나씩 변수에 먼저 담으세요."};
inline constexpr Message input_taken{
    "After sync_with_stdio(false), {0} has already taken the input that {1} looks for. Read with "
    "only one of them, or remove this call.",
    "sync_with_stdio(false) 뒤에는 {1} 쪽에서 읽을 입력을 {0} 쪽이 이미 가져가 버립니다. 둘 중 "
    "하나로만 읽거나 이 호출을 지우세요."};
inline constexpr Message output_out_of_order{
    "After sync_with_stdio(false), cout and {0} no longer keep their order. Print with only one of "
    "them, or remove this call.",
    "sync_with_stdio(false) 뒤에는 cout과 {0}의 출력 순서가 뒤바뀔 수 있습니다. 둘 중 하나로만 "
    "출력하거나 이 호출을 지우세요."};

inline constexpr Message uncaught{"The exception {0} is not caught.",
                                  "{0} 예외가 처리되지 않았습니다."};
inline constexpr Message uncaught_with_detail{"The exception {0} is not caught: {1}",
                                              "{0} 예외가 처리되지 않았습니다: {1}"};
inline constexpr Message stack{"The stack overflows: the recursion is too deep, or never ends.",
                               "스택 오버플로입니다. 재귀가 너무 깊거나 끝나지 않습니다."};
inline constexpr Message assertion{"An assert() fails.", "assert()의 조건이 거짓입니다."};
inline constexpr Message aborted{"The program aborts.", "프로그램이 비정상 종료됩니다."};
inline constexpr Message exit_status{
    "The program ends with status {0}. The judge takes any but 0 for a crash.",
    "종료 코드 {0}{0:으로/로} 끝납니다. 0이 아니면 런타임 에러입니다."};
inline constexpr Message memory{"The program takes more than the {0} MB of memory that it may.",
                                "메모리 제한({0}MB)을 넘습니다."};
inline constexpr Message opens_file{
    "The program opens the file “{0}”, which the judge does not have. Read standard input, and "
    "write to standard output.",
    "채점 서버에 없는 파일을 엽니다: “{0}”. 표준 입력에서 읽고 표준 출력에 쓰세요."};
inline constexpr Message flooding{
    "The program was running here when it was stopped. A loop may never end.",
    "멈췄을 때 이 줄을 실행하고 있었습니다. 무한 루프일 수 있습니다."};
inline constexpr Message busiest{"Much of the program’s time goes here.",
                                 "이 줄에서 시간이 많이 걸립니다."};
inline constexpr Message interrupted{"The program was running here when its time ran out.",
                                     "시간 초과가 났을 때 이 줄을 실행하고 있었습니다."};

}  // namespace nimbell::msg::fault
