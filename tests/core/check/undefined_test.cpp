// How a job finds what a C or C++ program leaves to luck, or to its compiler.
#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

using testing::drive;
using testing::FakeHost;
using testing::FakeProgram;
using testing::right_on_towers;
using testing::words_of;

HostConfig config_for(std::string source) {
  return {.source_name = "main.cpp", .source = std::move(source)};
}

const FakeProgram kRight = [](const std::string& input, const Round&) {
  return right_on_towers(input);
};

check::Run swapped_on_towers(const std::string& input) {
  return {.output = right_on_towers(input).output == "1\n" ? "2" : "1"};
}

const FakeProgram kSwapped = [](const std::string& input, const Round&) {
  return swapped_on_towers(input);
};

FakeProgram stopped_from(std::uint64_t least, const std::string& log, double seconds = 0) {
  return [=](const std::string& input, const Round&) {
    if (std::stoull(input) < least) return right_on_towers(input, seconds);
    return check::Run{.end = check::Run::End::Crashed,
                      .log = log,
                      .seconds = seconds,
                      .cause = {Cause::Kind::ExitStatus, "1"}};
  };
}

const std::string kPastTheEnd =
    "main.cpp:2:5: runtime error: index 77 out of bounds for type 'int[77]'";

TEST(Undefined, AMisuseThatIsSurvivedIsShrunkLinkedAndCounted) {
  CheckJob job(problem_for(kStoneTowers), config_for("\nt[n] = 1;"), {.is_for_mark = true});
  const Facts& facts = drive(job, {.plain = kRight, .checked = stopped_from(77, kPastTheEnd)});
  const CheckResult result = job.result(Language::English);
  EXPECT_EQ(std::tuple(result.verdict, result.line, result.input, result.log),
            std::tuple(Verdict::Crash, 2, "77\n", ""));
  EXPECT_TRUE(result.link);
  EXPECT_EQ(std::tuple(facts.score.passed, facts.score.failed),
            std::tuple(76, facts.score.total - 76));
}

TEST(Undefined, IsFoundOnTheUsersOwnInputToo) {
  const auto job = job_for(take_in("90", {}, kGames).value(), config_for(""));
  const Facts& facts = drive(*job, {.plain = kRight, .checked = stopped_from(77, kPastTheEnd)});
  EXPECT_EQ(std::tuple(facts.verdict, facts.input), std::tuple(Verdict::Crash, "90\n"));
  EXPECT_TRUE(words_of(*job).starts_with("The program does something undefined"));
}

TEST(Undefined, IsFoundHoweverBusyTheMachineIs) {
  CheckJob job(problem_for(kStoneTowers), config_for(""));
  const FakeHost host{.plain = kRight, .checked = stopped_from(5'000'000, kPastTheEnd, 3)};
  EXPECT_EQ(drive(job, host).verdict, Verdict::Crash);
}

TEST(Undefined, WhatOnlyACheckDislikesIsNoFailure) {
  const std::string stack = "\n\n==1==ERROR: AddressSanitizer: ABRT\n    #0 main.cpp:2\n";
  for (const std::string& log : {
           kPastTheEnd,
           "\nError: attempt to compare a singular iterator to a past-the-end iterator." + stack,
           std::string(
               "==1==ERROR: AddressSanitizer: strcpy-param-overlap: a\n    #0 main.cpp:2\n"),
           std::string("==1==ERROR: AddressSanitizer: SEGV\n    #0 the sanitizer's own start\n"),
       }) {
    CheckJob job(problem_for(kStoneTowers), config_for("\nsort(&v[0], &v[n]);"));
    EXPECT_EQ(drive(job, {.plain = kRight, .checked = stopped_from(1, log)}).verdict, Verdict::Pass)
        << log;
  }
}

const std::string kThreeUnset = "int main() { int a[9];\nint b;\nint c[9]; return b; }";

TEST(Undefined, TheUnsetVariableThatMattersIsNamed) {
  for (const char* harmful : {"b = ({ 0; })", "b = ({ 0x01010101; })"}) {
    const FakeProgram checked = [&](const std::string& input, const Round& round) {
      return round.source.contains(harmful) ? swapped_on_towers(input) : right_on_towers(input);
    };
    for (const FakeProgram& plain : {kRight, kSwapped}) {
      CheckJob job(problem_for(kStoneTowers), config_for(kThreeUnset));
      EXPECT_EQ(drive(job, {.plain = plain, .checked = checked}).verdict, Verdict::WrongAnswer);
      EXPECT_TRUE(words_of(job).contains("Line 2: The variable “b” is never set")) << words_of(job);
      EXPECT_FALSE(words_of(job).contains("istake"));
    }
  }
}

TEST(Undefined, AnUnsetVariableIsNamedThoughBothFillsPassTheCounterexample) {
  const FakeProgram checked = [](const std::string& input, const Round& round) {
    const bool is_wrong = round.source.contains("b = ({ 0x") && std::stoull(input) > 2;
    return is_wrong ? swapped_on_towers(input) : right_on_towers(input);
  };
  CheckJob job(problem_for(kStoneTowers), config_for(kThreeUnset));
  EXPECT_EQ(drive(job, {.plain = kSwapped, .checked = checked}).input, "3\n");
  EXPECT_TRUE(words_of(job).contains("“b” is never set"));
}

TEST(Undefined, AnUnsetVariableThatChangesNothingIsNotBlamed) {
  for (const auto& [plain, verdict] :
       {std::pair(kRight, Verdict::Pass), {kSwapped, Verdict::WrongAnswer}}) {
    CheckJob job(problem_for(kStoneTowers), config_for(kThreeUnset));
    EXPECT_EQ(drive(job, {.plain = plain, .checked = kSwapped}).verdict, verdict);
    EXPECT_TRUE(job.facts().faults.empty());
  }
}

TEST(Undefined, TheProgramItselfIsCheckedIfItsFilledSourceDoesNotBuild) {
  CheckJob job(problem_for(kStoneTowers), config_for(kThreeUnset));
  while (!job.round().inputs.empty()) {
    const Round& round = job.round();
    const FakeProgram program = round.build == Build::Plain ? kRight : stopped_from(1, kPastTheEnd);
    std::vector<check::Run> runs;
    for (const std::string& input : round.inputs) {
      if (round.source.empty()) runs.push_back(program(input, round));
    }
    job.take(std::move(runs));
  }
  EXPECT_EQ(job.facts().verdict, Verdict::Crash);
}

TEST(Undefined, EveryHostJudgesByGccsOrderOfArguments) {
  const std::string source =
      "int pop() {} int main() { f(pop(), pop());\nf(pop() + 1, pop() + 2);\nf(pop(), pop()); }";
  for (const bool is_gcc : {true, false}) {
    for (const bool needs_gcc : {true, false}) {
      const FakeProgram program = [&](const std::string& input, const Round& round) {
        const bool is_from_right =
            round.source.empty() ? is_gcc : round.source.find("+ 2") < round.source.find("+ 1");
        if (input.empty()) return check::Run{};
        return is_from_right == needs_gcc ? right_on_towers(input) : swapped_on_towers(input);
      };
      HostConfig config = config_for(source);
      config.has_judges_argument_order = is_gcc;
      CheckJob job(problem_for(kStoneTowers), config);
      const Facts& facts = drive(job, {.plain = program, .altered = program, .checked = program});
      EXPECT_EQ(facts.verdict, needs_gcc ? Verdict::Pass : Verdict::WrongAnswer);
      EXPECT_EQ(words_of(job).contains("Line 2: The result depends on the order"), !needs_gcc);
    }
  }
}

TEST(Undefined, MixedStreamsAreBlamedOnlyIfTheirCallIsTheCause) {
  for (const auto& [uses, words] : {
           std::pair("cin >> n; scanf(s);", "cin has already taken the input that scanf"),
           {"cout << n; puts(s);", "cout and puts no longer keep their order"},
       }) {
    for (const bool mends : {true, false}) {
      CheckJob job(problem_for(kStoneTowers),
                   config_for(std::string("int main() { sync_with_stdio(false); ") + uses));
      const FakeProgram odd_loses = [](const std::string& input, const Round&) {
        return check::Run{.output = std::stoull(input) % 2 == 1 ? "2" : "1"};
      };
      drive(job, {.plain = odd_loses, .altered = mends ? kRight : odd_loses});
      EXPECT_EQ(words_of(job).contains(words), mends);
      EXPECT_EQ(job.facts().mistakes.empty(), mends);
    }
  }
}

TEST(Undefined, AnEndlessRecursionThatBecameALoopIsStillACrash) {
  const std::string log = "==1==ERROR: AddressSanitizer: stack-overflow\n    #0 main.cpp:4\n";
  for (const std::uint64_t least : {1, 4'000'000}) {
    const FakeProgram late = [&](const std::string& input, const Round&) {
      return right_on_towers(input, std::stoull(input) < least ? 0 : 1e9);
    };
    CheckJob job(problem_for(kStoneTowers), config_for(""));
    EXPECT_EQ(drive(job, {.plain = late, .checked = stopped_from(1, log)}).verdict,
              least == 1 ? Verdict::Crash : Verdict::TimeLimit);
  }
}

TEST(Undefined, MemoryThatARecursionHasTakenIsAnOverflowOfTheStack) {
  std::string log = "==1==ERROR: AddressSanitizer: stack-overflow\n    #0 main.cpp:1\n";
  for (int frame = 0; frame < 99; ++frame) log += "    #1 main.cpp:4\n";
  for (const std::string_view where : {kInStack, std::string_view()}) {
    const FakeProgram hoards = [&](const std::string&, const Round&) {
      return check::Run{.end = check::Run::End::Crashed,
                        .cause = {Cause::Kind::OutOfMemory, std::string(where)}};
    };
    CheckJob job(problem_for(kStoneTowers), config_for(""));
    drive(job, {.plain = hoards, .checked = stopped_from(1, log)});
    EXPECT_EQ(words_of(job).contains("Line 4: The stack overflows"), where == kInStack);
    EXPECT_EQ(words_of(job).contains("ran out of memory"), where != kInStack);
  }
}

}  // namespace
}  // namespace nimbell::check
