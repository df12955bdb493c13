// What a job says of why a program has failed.
#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "core/support/random.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

using testing::drive;
using testing::FakeHost;
using testing::FakeProgram;
using testing::right_on_towers;
using testing::words_of;

const HostConfig kInC{.language = "c", .source_name = "main.c"};

const std::string kBadIndex = "main.c:7:5: runtime error: index 9 out of bounds for type 'int[9]'";
const std::string kOpensFile = "nimbell: opens the file 'in.txt'\n    #0 main.c:3\n\n";

FakeProgram always(const check::Run& run) {
  return [=](const std::string&, const Round&) { return run; };
}

FakeProgram right_but_on(const std::string& odd_input, const check::Run& run) {
  return [=](const std::string& input, const Round&) {
    return input == odd_input ? run : right_on_towers(input);
  };
}

check::Run crash(const std::string& log, const Cause& cause = {Cause::Kind::ExitStatus, "1"}) {
  return {.end = check::Run::End::Crashed, .log = log, .cause = cause};
}

struct Told {
  Verdict verdict;
  std::optional<Line> line;
  std::string words;
};

Told told_by(const FakeHost& host) {
  CheckJob job(problem_for(kStoneTowers), kInC);
  drive(job, host);
  EXPECT_NE(words_of(job, Language::Korean), words_of(job));
  return {job.facts().verdict, job.result(Language::English).line, words_of(job)};
}

TEST(Causes, AMisuseIsGivenItsLineWhateverItLeadsTo) {
  for (const auto& [run, verdict] : {
           std::pair(crash("", {Cause::Kind::Signal, "Segmentation fault"}), Verdict::Crash),
           {check::Run{.output = "2"}, Verdict::Crash},
           {check::Run{.seconds = 9}, Verdict::TimeLimit},
           {check::Run{.output = "1"}, Verdict::Crash},
       }) {
    const Told told =
        told_by({.plain = right_but_on("9\n", run), .checked = always(crash(kBadIndex))});
    EXPECT_EQ(std::tuple(told.verdict, told.line), std::tuple(verdict, 7));
    EXPECT_TRUE(told.words.contains("Line 7: Index 9 is outside an array of size 9."));
    EXPECT_EQ(told.words.contains("by luck"), !run.output.empty());
  }
}

TEST(Causes, WhatOnlyTheCheckedBuildSuffersIsNotTheProgramsFault) {
  const std::string stack = "\n    #0 main.c:4\n";
  for (const check::Run& run : {
           crash("==1==ERROR: AddressSanitizer: stack-overflow" + stack),
           crash(stack, {Cause::Kind::OutOfMemory}),
           check::Run{.log = stack, .seconds = 1e9},
       }) {
    for (const char* output : {"1", "2"}) {
      const FakeHost host{.plain = right_but_on("9\n", {.output = output}), .checked = always(run)};
      EXPECT_EQ(told_by(host).line, std::nullopt) << run.log;
    }
  }
}

TEST(Causes, RunningOutOfMemoryIsSaidBesideWhatLedToIt) {
  const Told told = told_by({.plain = always(crash("", {Cause::Kind::OutOfMemory})),
                             .checked = always(crash(kBadIndex))});
  EXPECT_EQ(std::tuple(told.verdict, told.line), std::tuple(Verdict::Crash, 7));
  EXPECT_TRUE(told.words.starts_with("The program ran out of memory"));
  EXPECT_TRUE(told.words.contains("512 MB of memory that it may"));
}

TEST(Causes, AFileIsOnlyBlamedIfTheInputGoesUnread) {
  const FakeProgram opens = always({.output = "1", .log = kOpensFile});
  const Told deaf = told_by({.plain = always({.output = "1"}), .checked = opens});
  EXPECT_EQ(deaf.line, 3);
  EXPECT_TRUE(deaf.words.contains("“in.txt”, which the judge does not have"));

  for (const char* output : {"1", "2"}) {
    const Told told = told_by({.plain = right_but_on("9\n", {.output = output}), .checked = opens});
    EXPECT_FALSE(told.words.contains("in.txt"));
  }
}

TEST(Causes, AnOutputThatIsNoAnswerIsCalledSo) {
  for (const auto& [output, words] : {
           std::pair("draw", "“draw” is none of the allowed words: 1, 2."),
           {"", "printed nothing"},
           {"N? 1", "Remove prompts"},
           {"2\n7", "several lines"},
       }) {
    const Told told = told_by({always({.output = output})});
    EXPECT_TRUE(told.words.contains(words)) << told.words;
    EXPECT_FALSE(told.words.contains("known mistake"));
  }
}

TEST(Causes, AProgramThatErrsByChanceIsToldSo) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Told told = told_by({[&](const std::string& input, const Round&) {
      return random.below(20) == 0 ? check::Run{.output = "2"} : right_on_towers(input);
    }});
    EXPECT_EQ(told.verdict, Verdict::WrongAnswer);
    EXPECT_TRUE(told.words.contains("different things for one input")) << seed;
  }
}

TEST(Causes, AMistakeThatNearlyFitsIsOnlyAPossibility) {
  const auto losing_where = [](bool (*loses)(std::uint64_t)) {
    return told_by({[=](const std::string& input, const Round&) {
             return check::Run{.output = loses(std::stoull(input)) ? "2" : "1"};
           }})
        .words;
  };
  EXPECT_TRUE(losing_where([](std::uint64_t n) {
                return n % 2 == 1;
              }).contains("Mistake: Every odd N loses\n"));
  EXPECT_TRUE(losing_where([](std::uint64_t n) {
                return n % 2 == 1 && n != 5;
              }).contains("a possibility: Every odd N loses\n"));
  EXPECT_TRUE(losing_where([](std::uint64_t n) { return n % 5 == 0; }).contains("matches none"));
}

TEST(Causes, RunsThatDoNotFinishCountAgainstAGuess) {
  const auto crashing_where = [](bool (*crashes)(std::uint64_t)) {
    return told_by({[=](const std::string& input, const Round&) {
             const std::uint64_t n = std::stoull(input);
             return crashes(n) ? crash("") : check::Run{.output = n % 2 == 1 ? "2" : "1"};
           }})
        .words;
  };
  EXPECT_TRUE(crashing_where([](std::uint64_t n) { return n == 5; }).contains("a possibility"));
  EXPECT_TRUE(crashing_where([](std::uint64_t n) { return n > 60; }).contains("matches none"));
}

TEST(Causes, EveryMistakeHasATitleOfItsOwn) {
  std::map<std::string, std::string_view> ids;
  for (const Game* problem : kGames) {
    for (const Mistake& mistake : problem->mistakes) {
      const std::string title = Text(mistake.title).in(Language::Korean);
      EXPECT_NE(title, mistake.id);
      EXPECT_EQ(ids.try_emplace(title, mistake.id).first->second, mistake.id);
    }
  }
}

}  // namespace
}  // namespace nimbell::check
