// Logs as the tools write them, less their addresses and outer frames.
#include "core/check/logs/logs.hpp"

#include <gtest/gtest.h>

#include "core/support/random.hpp"

namespace nimbell::check {
namespace {

struct Sample {
  const char* language;
  const char* log;
  Line line;  // 0 for none
  const char* cause;
  check::Run::End end = check::Run::End::Crashed;
};

constexpr auto kLate = check::Run::End::TimedOut;

constexpr auto kSamples = std::to_array<Sample>({
    {"c", "./m.x:13:24: runtime error: index -1 out of bounds for type 'int [10][3]'", 13,
     "Index -1 is outside an array of size 10."},
    {"c", "m.x:3:1: runtime error: index 4 out of bounds for type 'int [*]'", 3,
     "Index 4 is outside its array."},
    {"c", "m.x:14:19: runtime error: division by zero", 14, "divides by zero"},
    {"cpp",
     "/usr/include/c++/12/debug/vector:442:\nIn function:\n    operator[](size_type)\n\n"
     "Error: attempt to subscript container with out-of-bounds index 5, but \n"
     "container only holds 3 elements.\n\n==7==ERROR: AddressSanitizer: ABRT on unknown address\n"
     "    #0 0x7f in __GI_abort stdlib/abort.c:79\n    #1 0x56 in main ./m.x:10\n\n",
     10, "Index 5 is outside an array of size 3."},
    {"cpp",
     "/usr/include/stl_queue.h:235: front(): Assertion '!this->empty()' failed.\n"
     "    #0 0x7f in __GI_abort stdlib/abort.c:79\n"
     "    #1 0x55 in std::queue<int, std::__debug::deque<int> >::front() "
     "/usr/include/stl_queue.h:235\n"
     "    #2 0x55 in play(int) /tmp/m.x:11\n    #3 0x55 in main /tmp/m.x:30\n",
     11, "front() of an empty queue"},
    {"cpp", "stl_deque.h:1: back(): Assertion '!this->empty()' failed.\n", 0, "an empty container"},
    {"cpp",
     "terminate called after throwing an instance of 'std::invalid_argument'\n"
     "  what():  stoi\n",
     0, "std::invalid_argument is not caught: stoi"},
    {"cpp", "==7==ERROR: AddressSanitizer: stack-overflow on\n    #0 0x56 in f(int) m.x:8\n", 8,
     "The stack overflows"},
    {"c",
     "==7==ERROR: AddressSanitizer: heap-buffer-overflow\n    #0 0x55 in main m.x:17\n\n"
     "allocated by thread T0 here:\n    #0 0x55 in main m.x:2\n",
     17, "memory that is not its own"},
    {"c", "    #0 0x55 in f sum.x:2\n    #1 0x55 in main m.x:0\n    #2 0x55 in main m.x:6\n", 6,
     "was running here", kLate},
    {"python",
     "Traceback (most recent call last):\n  File \"m.x\", line 9, in <module>\n"
     "  File \"m.x\", line 4, in f\n    heappop(h)\n  File \"/lib/heapq.py\", line 80, in heappop\n"
     "IndexError: index out of range\n",
     4, "IndexError is not caught: index out of range"},
    {"python",
     "Traceback (most recent call last):\n  File \"/a/m.x\", line 2, in <module>\n"
     "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'\n",
     2, "opens the file “in.txt”"},
    {"java",
     "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n"
     "Caused by: java.lang.ArithmeticException: / by zero\n\tat 풀이.<clinit>(m.x:3)\n",
     3, "java.lang.ArithmeticException is not caught: / by zero"},
    {"java", "Exception in thread \"big\" java.lang.StackOverflowError\n\tat Main.f(m.x:8)\n", 8,
     "or never ends.", check::Run::End::Finished},
    {"java",
     "Full thread dump\n\"main\"\n   java.lang.Thread.State: WAITING\n\tat Main.main(m.x:4)\n\n"
     "\"big\"\n   java.lang.Thread.State: RUNNABLE\n\tat Main.run(m.x:9)\n",
     9, "was running here", kLate},
    {"javascript",
     "/tmp/m.x:2\nconsole.log(a[0].x)\n                 ^\n\n"
     "TypeError: Cannot read properties of undefined\n    at Object.<anonymous> (/tmp/m.x:2:18)\n",
     2, "TypeError is not caught: Cannot read"},
});

std::vector<Fault> faults_of(const Sample& sample, const std::string& log) {
  return faults_in({.end = sample.end, .log = log}, {sample.language, "m.x", 512});
}

TEST(Logs, GiveTheCauseAndTheStudentsOwnLine) {
  for (const Sample& sample : kSamples) {
    const std::vector<Fault> faults = faults_of(sample, sample.log);
    ASSERT_FALSE(faults.empty()) << sample.log;
    EXPECT_EQ(faults[0].line.value_or(0), sample.line) << sample.log;
    EXPECT_TRUE(faults[0].cause.in(Language::English).contains(sample.cause))
        << faults[0].cause.in(Language::English);
  }
}

TEST(Logs, AreNotNeededWhereTheHostKnowsTheCause) {
  using enum Cause::Kind;
  for (const auto& [cause, words] : std::vector<std::pair<Cause, std::string>>{
           {{Signal, "Segmentation fault"}, "memory that is not its own"},
           {{Signal, "divide by zero"}, "divides by zero"},
           {{OutOfMemory}, "more than the 512 MB"},
           {{Exception, "std::out_of_range"}, "std::out_of_range is not caught."},
           {{Exception, "TypeError", "a: b"}, "TypeError is not caught: a: b"},
           {{BadIndex, "-1", "10"}, "Index -1 is outside an array of size 10."},
           {{BadIndex, "4"}, "Index 4 is outside its array."},
           {{StackOverflow, "10000000"}, "The stack overflows"},
       }) {
    const check::Run run{.end = check::Run::End::Crashed, .cause = cause, .line = 19};
    const Fault fault = faults_in(run, {"cpp", "m.x", 512}).at(0);
    EXPECT_EQ(fault.line, 19);
    EXPECT_TRUE(fault.cause.in(Language::English).contains(words)) << words;
  }
  const check::Run exited{.end = check::Run::End::Crashed, .cause = {ExitStatus, "3"}};
  EXPECT_TRUE(
      faults_in(exited, {"c", "m.x", 512}).at(0).cause.in(Language::English).contains("status 3"));
}

TEST(Logs, NameTheEmptyContainerByTheFunctionThatTheHostSawCalled) {
  const check::Run run{
      .end = check::Run::End::Crashed,
      .log = "\nError: attempt to access an element in an empty container.\n\n",
      .cause = {check::Cause::Kind::Signal, "abort", "std::stack<int, std::deque<int>>::top()"}};
  EXPECT_EQ(faults_in(run, {"cpp", "m.x", 512}).at(0).cause.in(Language::English),
            "The program calls top() of an empty stack.");
}

TEST(Logs, GiveTheLineWhereMemoryRanOut) {
  const check::Run run{.end = check::Run::End::Crashed,
                       .log =
                           "Traceback (most recent call last):\n  File \"m.x\", line 5, in "
                           "<module>\nKeyboardInterrupt\n",
                       .cause = {Cause::Kind::OutOfMemory}};
  EXPECT_EQ(faults_in(run, {"python", "m.x", 512}).at(0).line, 5);
}

TEST(Logs, OfARunThatEndedWellBlameNothing) {
  for (const Sample& sample : kSamples) {
    if (sample.end == check::Run::End::Finished) continue;
    EXPECT_TRUE(faults_in({.log = sample.log}, {sample.language, "m.x", 512}).empty())
        << sample.log;
  }
}

TEST(Logs, OfARunThatChoseItsStatusBlameOnlyThat) {
  const auto causes = [](const Sample& sample, const char* status) {
    const check::Run run{.end = check::Run::End::Crashed,
                         .log = sample.log,
                         .cause = {Cause::Kind::ExitStatus, status}};
    std::string words;
    for (const Fault& fault : faults_in(run, {sample.language, "m.x", 512}))
      words += fault.cause.in(Language::English);
    return words;
  };
  for (const Sample& sample : kSamples) {
    if (sample.end != check::Run::End::Crashed) continue;
    EXPECT_FALSE(causes(sample, "3").contains(sample.cause)) << sample.log;
    EXPECT_TRUE(causes(sample, "3").contains("status 3")) << sample.log;
    EXPECT_TRUE(causes(sample, "134").contains(sample.cause)) << sample.log;
  }
  const Sample returns_1{"cpp", "terminate called after throwing an instance of 'int'\n", 0, ""};
  EXPECT_FALSE(causes(returns_1, "1").contains("not caught"));
}

// A program writes whatever it likes to its log, and a long one is cut in the middle.
TEST(Logs, MayBeCutAndMixedAnyhow) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string log;
    for (int part = 0; part < 3; ++part) {
      const std::string_view whole = kSamples.at(random.below(kSamples.size())).log;
      log += whole.substr(random.below(2) * random.below(whole.size()), random.below(400U));
    }
    const Sample& sample = kSamples.at(random.below(kSamples.size()));
    for (const Fault& fault : faults_of(sample, log)) {
      EXPECT_FALSE(fault.cause.in(Language::Korean).contains('\n'));
      EXPECT_NE(fault.line, 0);
    }
    for (const Mark& mark : marks_in({.log = std::string(log)}, {sample.language, "m.x", 512}))
      EXPECT_GT(mark.line, 0);
  }
}

TEST(Logs, PlaceEachCompileErrorInTheSource) {
  const auto marks = [](const char* language, std::string_view log) {
    std::string text;
    for (const Mark& mark : marks_in({.log = std::string(log)}, {language, "my file.x", 512}))
      text += std::to_string(mark.line) + " " + mark.message + ";";
    return text;
  };
  EXPECT_EQ(marks("cpp",
                  "In file included from my file.x:1:\n/usr/sort.h:9:5: error: invalid operands\n"
                  "/usr/sort.h:20:3: note: in instantiation\nmy file.x:7:3: note: requested here\n"
                  "my file.x:2:8: note: declared here\nmy file.x:8:1: warning: unused\n"
                  "my file.x:9:10: fatal error: 'x' file not found\n    9 | // a: error: b\n"),
            "7 invalid operands;9 'x' file not found;");
  EXPECT_EQ(
      marks("cpp", "./my file.x:6:7:   required from here\n/usr/ops.h:45:2: error: no match\n"),
      "6 no match;");
  EXPECT_EQ(marks("java", "my file.x:3: error: ';' expected\n  int a\n       ^\n1 error\n"),
            "3 ';' expected;");
  EXPECT_EQ(marks("python", "  File \"my file.x\", line 2\n    if n\n       ^\nSyntaxError: no\n"),
            "2 SyntaxError: no;");
  EXPECT_EQ(
      marks("javascript", "/a/my file.x:2\nlet = = 2\n      ^\n\nSyntaxError: '='\n    at f\n"),
      "2 SyntaxError: '=';");
}

}  // namespace
}  // namespace nimbell::check
