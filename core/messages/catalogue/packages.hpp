// The catalogue: problems that are folders, and their own programs.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::package {

// Why a folder cannot be opened.
inline constexpr Message too_many_files{"A problem has at most {0} files, and this one has more.",
                                        "문제 하나에 파일은 {0}개까지만 넣을 수 있습니다."};
inline constexpr Message file_too_large{"A problem’s files are at most {0} MB each: {1} is larger.",
                                        "파일 하나는 {0}MB까지만 쓸 수 있습니다: {1}"};
inline constexpr Message too_large{"A problem is at most {0} MB in all, and this one is larger.",
                                   "문제 하나의 크기는 모두 합쳐 {0}MB까지입니다."};
inline constexpr Message unreadable{
    "{0} cannot be read. It may be damaged, or need a password.",
    "읽을 수 없는 파일입니다: {0}. 손상되었거나 암호가 걸려 있을 수 있습니다."};
inline constexpr Message several{
    "There are several problems here, such as {0} and {1}. Open one of them.",
    "문제가 여러 개 들어 있습니다({0}, {1} 등). 하나만 골라서 여세요."};
inline constexpr Message no_tests{
    "No tests were found. A problem needs pairs of files such as 1.in and 1.out, or a generator "
    "and a right solution such as generator.py and correct.cpp.",
    "테스트를 찾지 못했습니다. 1.in과 1.out 같은 파일 쌍이 있거나, generator.py와 correct.cpp 같은 "
    "생성기와 정답 코드가 있어야 합니다."};
inline constexpr Message bad_yaml{"{0} is not valid YAML: {1}",
                                  "YAML 형식이 잘못되었습니다: {0} ({1})"};
inline constexpr Message bad_limit{"In {0}, {1} must be a number from {2} to {3}; found “{4}”.",
                                   "{0}의 {1} 값은 {2} 이상 {3} 이하의 수여야 합니다: “{4}”"};
inline constexpr Message bad_flag{"The comparison of outputs has a setting that is unknown: “{0}”.",
                                  "출력 비교 설정을 알 수 없습니다: “{0}”"};
inline constexpr Message interactive{"This problem is interactive, and Nimbell cannot check those.",
                                     "인터랙티브 문제는 채점할 수 없습니다."};
inline constexpr Message scored{
    "This problem is scored, and Nimbell checks only those that are passed or failed.",
    "부분 점수가 있는 문제는 채점할 수 없습니다. 맞고 틀림만 가리는 문제를 지원합니다."};
inline constexpr Message unsupported{"This problem needs something that Nimbell lacks: {0}.",
                                     "지원하지 않는 기능이 필요한 문제입니다: {0}"};

// What cannot be used of one that is open.
inline constexpr Message and_more{"{0} and {1} more", "{0} 외 {1}개"};
inline constexpr Message no_answer_file{
    "Not used, for want of an answer file or a right solution: {0}.",
    "정답 파일도 정답 코드도 없어서 쓰지 않은 입력: {0}"};
inline constexpr Message no_input_file{"Not used, for want of an input file: {0}.",
                                       "짝이 되는 입력 파일이 없어서 쓰지 않은 파일: {0}"};
inline constexpr Message unknown_file{
    "Not used: {0}. A test’s files have names such as 1.in and 1.out.",
    "쓰지 않은 파일: {0}. 테스트 파일은 이름이 1.in, 1.out 같은 꼴이어야 합니다."};
inline constexpr Message unknown_program{
    "Not used: {0}. The name of a problem’s program starts with correct, generator, singlegen, "
    "validator or checker.",
    "쓰지 않은 코드: {0}. 문제의 코드는 이름이 correct, generator, singlegen, validator, checker "
    "중 "
    "하나로 시작해야 합니다."};
inline constexpr Message leads_outside{"Not used, as a link to no file of this problem: {0}.",
                                       "문제 폴더 밖을 가리키는 링크라서 쓰지 않은 파일: {0}"};
inline constexpr Message other_language{
    "{0} cannot be run, since it is not one file of C, C++, Python 3, Java or JavaScript.",
    "실행할 수 없는 코드입니다: {0}. 파일 하나로 된 C, C++, Python 3, Java, JavaScript 코드만 "
    "실행할 "
    "수 있습니다."};
inline constexpr Message no_testlib{
    "{0} needs testlib.h, which is missing. Put a copy of testlib.h in the problem’s folder, and "
    "open the problem again.",
    "{0}에 필요한 testlib.h가 없습니다. 문제 폴더에 testlib.h를 넣고 문제를 다시 여세요."};
inline constexpr Message no_solution{
    "There is no right solution that can be run, so new inputs have no answers.",
    "실행할 수 있는 정답 코드가 없어서 새 입력의 정답을 구할 수 없습니다."};
inline constexpr Message no_checker{
    "Several outputs may be right, and there is no checker that can be run to tell which.",
    "정답이 여러 개일 수 있는 문제인데, 이를 가릴 수 있는 체커가 없습니다."};
inline constexpr Message not_shrunk{
    "Failing inputs are not shrunk, since not every validator can be run.",
    "실행할 수 없는 검증기가 있어서 반례를 줄이지는 않습니다."};
inline constexpr Message pdf_statement{"A statement in PDF is not shown here: {0}.",
                                       "PDF로 된 문제 설명은 표시하지 않습니다: {0}"};

// How its programs have failed.
inline constexpr Message not_built{"{0} does not build here: {1}",
                                   "{0}의 빌드에 실패했습니다: {1}"};
inline constexpr Message crashed{"{0} crashed on {1}: {2}",
                                 "{0} 실행 중 런타임 에러가 났습니다({1}): {2}"};
inline constexpr Message timed_out{"{0} ran out of time here on {1}.",
                                   "{0} 실행이 시간 안에 끝나지 않았습니다({1})."};
inline constexpr Message flooded{"{0} printed too much on {1}.",
                                 "{0}의 출력이 너무 많습니다({1})."};
inline constexpr Message beyond_host{"{0} cannot run here on {1}: {2}",
                                     "{0} 실행에 필요한 것이 여기에는 없습니다({1}): {2}"};
inline constexpr Message invalid{"{0} does not accept {1}: {2}",
                                 "{0}의 검증을 통과하지 못한 입력입니다({1}): {2}"};
inline constexpr Message disagrees{"{0} disagrees with the answer that is given for {1}.",
                                   "{0}의 출력이 주어진 정답과 다릅니다({1})."};
inline constexpr Message rejects_answer{"{0} rejects the right answer to {1}.",
                                        "{0}에서 정답조차 틀렸다고 판정합니다({1})."};
inline constexpr Message needs_memory{"Here {0} passes the memory limit too, on {1}.",
                                      "여기서는 {0}도 메모리 제한을 넘습니다({1})."};
inline constexpr Message at_fault{
    "Something of the problem’s own could not be used. That is no fault of this program.",
    "문제 쪽 파일에 쓸 수 없는 것이 있습니다. 채점한 코드의 잘못은 아닙니다."};
inline constexpr Message not_judged{"The program has run, but cannot be judged on this input.",
                                    "실행은 했지만 이 입력으로는 맞고 틀림을 가릴 수 없습니다."};

// Where an input comes from.
inline constexpr Message seed{"seed {0}", "시드 {0}"};
inline constexpr Message generated{"the input of {0} with seed {1}", "{0}의 시드 {1} 입력"};
inline constexpr Message its_one_run{"its one run", "고정 입력 생성"};
inline constexpr Message this_input{"this input", "이 입력"};

// On a verdict.
inline constexpr Message tried_given{"They are the problem’s fixed tests.",
                                     "모두 문제에 들어 있는 고정 테스트입니다."};
inline constexpr Message tried_seeds{
    "{0} of them came from its generator, in {1} seeds. The judge’s tests may be larger or harder.",
    "그중 {0}개는 생성기가 시드 {1}개로 만든 입력입니다. 채점 서버의 테스트는 더 크거나 까다로울 "
    "수 있습니다."};
inline constexpr Message token_differs{
    "The first difference is at line {0} of the output, word {1}: it has “{2}” where “{3}” is due.",
    "출력의 {0}번째 줄, {1}번째 값에서 처음 달라집니다. 출력은 “{2}”, 정답은 “{3}”입니다."};
inline constexpr Message output_ends{
    "The output ends too soon. The right answer goes on with “{0}”.",
    "출력이 너무 일찍 끝납니다. 정답에는 “{0}” 부분이 더 있습니다."};
inline constexpr Message output_goes_on{
    "The right answer has ended where line {0} of the output goes on with “{1}”.",
    "정답보다 출력이 깁니다. {0}번째 줄의 “{1}”부터는 없어야 합니다."};
inline constexpr Message spacing_differs{
    "The words are right, but the spaces or line breaks differ on line {0} of the output.",
    "내용은 맞지만 출력의 {0}번째 줄에서 공백이나 줄바꿈이 다릅니다."};
inline constexpr Message checker_says{
    "Several outputs may be right, and the problem’s checker rejects this one. {0}",
    "정답이 여러 개일 수 있는 문제이고, 체커가 이 출력을 틀렸다고 판정했습니다. {0}"};
inline constexpr Message limit_assumed{
    "Time limit: {0} s a test (the problem states none, so Nimbell assumes {1} s).",
    "시간 제한: 테스트당 {0}초(문제에 제한이 없어 {1}초로 가정)."};

inline constexpr Message no_limits{"No time limit is stated", "시간 제한이 적혀 있지 않음"};

inline constexpr Message preparing{"Trying the problem’s own programs…",
                                   "문제의 코드를 확인하는 중…"};
inline constexpr Message more_seeds{"Trying more seeds: {0} tests so far",
                                    "시드를 더 시도하는 중: 지금까지 테스트 {0}개"};

}  // namespace nimbell::msg::package
