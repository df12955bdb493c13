// How time is judged, and that a pass means the whole suite.
#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

using testing::drive;
using testing::right_on_towers;
using testing::words_of;

constexpr double kEndless = 1e9;

const HostConfig kPython{.language = "python", .paces_differently = true};

// Right on Stone towers, in a time that depends on the share of the largest input.
template <class Seconds>
testing::FakeProgram taking(Seconds seconds) {
  return [=](const std::string& input, const Round&) {
    return right_on_towers(input, seconds(std::stod(input) / 5'000'000));
  };
}

TEST(Timing, OnlySomeProblemsGiveSlowerLanguagesMore) {
  const TimeLimit stretched(problem_for(kFimber)->limits(), kPython);
  const TimeLimit fixed(problem_for(kHalliGalli)->limits(), kPython);
  EXPECT_EQ(stretched.stated().at(0).in(Language::English),
            "Time limit: 3.50 s a test (the judge’s is 0.50 s).");
  EXPECT_EQ(fixed.seconds(), 1);
  EXPECT_TRUE(fixed.stated().back().in(Language::English).contains("no extra time for any"));
}

TEST(Timing, AProgramIsOnlyTooSlowIfItIsSoAlone) {
  CheckJob crowded(problem_for(kStoneTowers), {.runners = 3});
  drive(crowded, {[](const std::string& input, const Round& round) {
          return right_on_towers(input, input == "5\n" && round.inputs.size() > 1 ? 1 : 0);
        }});
  EXPECT_EQ(std::tuple(crowded.facts().verdict, crowded.facts().tests),
            std::tuple(Verdict::Pass, crowded.facts().score.total));

  int tries = 0;
  CheckJob slow(problem_for(kStoneTowers), {.runners = 3});
  drive(slow, {[&](const std::string& input, const Round&) {
          tries += input == "5\n" ? 1 : 0;
          return right_on_towers(input, input == "5\n" ? kEndless : 0);
        }});
  EXPECT_EQ(std::tuple(slow.facts().verdict, slow.facts().tests, tries),
            std::tuple(Verdict::TimeLimit, 5, 3));
  EXPECT_TRUE(words_of(slow).contains("may never end"));
}

TEST(Timing, ALoopUpToAHugeNumberIsNotCalledEndless) {
  CheckJob counting(problem_for(kStoneGame5), {});
  drive(counting, {[](const std::string& input, const Round&) {
          const std::uint64_t stones = std::stoull(input);
          return check::Run{.output = stones % 2 == 1 ? "SK" : "CY",
                            .seconds = static_cast<double>(stones) / 1e7};
        }});
  EXPECT_EQ(counting.facts().verdict, Verdict::TimeLimit);
  EXPECT_TRUE(words_of(counting).contains("N goes up to 1,000,000,000,000"));
  EXPECT_FALSE(words_of(counting).contains("may never end"));
}

TEST(Timing, ASlowMachineRaisesTheLimitAndAFastOneDoesNotLowerIt) {
  for (const auto& [textbook, program, verdict] : {
           std::tuple(0.01, 0.45, Verdict::Pass),
           {0.01, 0.6, Verdict::TimeLimit},
           {1.0, 2.9, Verdict::Pass},
           {1.0, 3.2, Verdict::TimeLimit},
       }) {
    CheckJob job(problem_for(kStoneTowers), {});
    drive(job, {taking([whole = program](double share) { return whole * share; }), textbook});
    EXPECT_EQ(job.facts().verdict, verdict) << textbook << ' ' << program;
    EXPECT_EQ(words_of(job).contains("3 times the 1.00 s"), textbook == 1);
  }
}

TEST(Timing, AUsersOwnLimitIsNeitherMeasuredNorRationed) {
  HostConfig config = kPython;
  config.fixed_seconds = 30;
  for (const auto& [seconds, verdict] :
       {std::pair(25.0, Verdict::Pass), {31, Verdict::TimeLimit}}) {
    CheckJob job(problem_for(kStoneTowers), config);
    EXPECT_EQ(drive(job, {taking([each = seconds](double) { return each; }), 25}).verdict, verdict);
  }
}

TEST(Timing, AtAnotherPaceOnlyWorkThatOutgrowsTheInputIsBlamed) {
  // Both take five times the textbook's time on the largest input.
  CheckJob steady(problem_for(kStoneTowers), kPython);
  drive(steady, {taking([](double share) { return 10 * share; }), 2});
  EXPECT_EQ(std::tuple(steady.facts().verdict, steady.facts().tests),
            std::tuple(Verdict::Inconclusive, steady.facts().score.total));
  EXPECT_TRUE(words_of(steady).contains("cannot tell whether it is fast enough"));

  CheckJob quadratic(problem_for(kStoneTowers), kPython);
  drive(quadratic, {taking([](double share) { return 10 * share * share; }), 2});
  EXPECT_EQ(quadratic.facts().verdict, Verdict::TimeLimit);
  EXPECT_TRUE(words_of(quadratic).contains("still fast enough at N = "));

  CheckJob hopeless(problem_for(kStoneTowers), kPython);
  EXPECT_EQ(drive(hopeless, {taking([](double share) { return 25 * share; }), 2}).verdict,
            Verdict::TimeLimit);
}

TEST(Timing, ATableFilledInAdvanceGetsTheDecisiveTestsAndNoPass) {
  CheckJob right(problem_for(kStoneTowers), kPython);
  const Facts& facts = drive(right, {taking([](double) { return 20; }), 18});
  EXPECT_EQ(std::tuple(facts.verdict, facts.tests, facts.input),
            std::tuple(Verdict::Inconclusive, 5, ""));
  EXPECT_TRUE(
      words_of(right).contains("right on 5 of the 238 tests, the largest being N = 5,000,000"));
  EXPECT_TRUE(words_of(right).contains("233 did not run"));

  int runs = 0;
  CheckJob wrong(problem_for(kStoneTowers), kPython);
  const auto wrong_at_the_top = [&](const std::string& input, const Round&) {
    ++runs;
    return right_on_towers(input == "5000000\n" ? "3" : input, 20);
  };
  EXPECT_EQ(drive(wrong, {wrong_at_the_top, 18}).verdict, Verdict::WrongAnswer);
  EXPECT_LE(runs, 7);
  EXPECT_TRUE(words_of(wrong).contains("too slow here to be compared"));
}

// A right program for Fimber in Python, beside a textbook solution that fills the table in 25 s.
struct FimberTrial {
  static constexpr double kFill = 25;

  // The program takes `fills` for the largest pile. `snapshot` of them come before it reads.
  FimberTrial(double fills, double snapshot, double textbook_on_small = 1) {
    const auto problem = problem_for(kFimber);
    const auto share = [](const std::string& input) {
      return static_cast<double>(std::ranges::max(numbers_in(input) | std::views::drop(1))) / 3e6;
    };
    bool has_snapshot = false;
    while (!job.round().inputs.empty()) {
      const Round& round = job.round();
      std::vector<check::Run> runs;
      for (const std::string& input : round.inputs) {
        if (round.build == Build::Checked || round.build == Build::Profiled) break;
        check::Run run{.output = problem->answer(input),
                       .seconds = kFill * (snapshot + (fills - snapshot) * share(input)),
                       .snapshot_seconds = kFill * snapshot};
        if (round.build == Build::Textbook)
          run = {.seconds = kFill * share(input) * (share(input) < 0.5 ? textbook_on_small : 1)};
        if (run.seconds > round.seconds)
          run = {.end = check::Run::End::TimedOut, .seconds = round.seconds};
        work += (has_snapshot ? run.seconds_to_repeat() : run.seconds) / kFill;
        has_snapshot = has_snapshot || run.snapshot_seconds > 0;
        runs.push_back(run);
      }
      job.take(std::move(runs));
    }
  }

  CheckJob job{problem_for(kFimber), kPython};
  double work = 0;  // in fills, of all runs together
};

TEST(Timing, ATableThatAHostHasKeptIsPaidForOnceAndCountsInEachRun) {
  const FimberTrial trial(1, 1);
  EXPECT_EQ(std::tuple(trial.job.facts().verdict, trial.job.facts().tests),
            std::tuple(Verdict::Pass, problem_for(kFimber)->tests(kPublicSeed).size()));
  EXPECT_EQ(trial.job.facts().slowest, FimberTrial::kFill);
  EXPECT_LT(trial.work, 1.5);

  EXPECT_EQ(FimberTrial(12, 12).job.facts().verdict, Verdict::TimeLimit);
}

TEST(Timing, ATableFilledAfterReadingPassesWithoutTheSpareTests) {
  const FimberTrial trial(1, 0);
  const Facts& facts = trial.job.facts();
  EXPECT_EQ(std::tuple(facts.verdict, facts.tests), std::tuple(Verdict::Pass, facts.score.total));
  EXPECT_TRUE(words_of(trial.job).contains("that repeat the others’ work were left out"));
  EXPECT_LT(trial.work, 5);

  const FimberTrial quick(0.01, 0);
  EXPECT_EQ(quick.job.facts().tests, problem_for(kFimber)->tests(kPublicSeed).size());
}

TEST(Timing, AnEstimateOfTheLimitThatIsTooLowFailsNoProgram) {
  EXPECT_EQ(FimberTrial(2.5, 2.5, 0.2).job.facts().verdict, Verdict::Pass);
}

TEST(Timing, OneStalledRunDoesNotCutTheSuiteShort) {
  HostConfig config = kPython;
  config.runners = 1;
  CheckJob job(problem_for(kStoneTowers), config);
  drive(job, {[](const std::string& input, const Round&) {
          return right_on_towers(input, input == "1\n" ? 3 : 0.01);
        }});
  EXPECT_EQ(std::tuple(job.facts().verdict, job.facts().tests),
            std::tuple(Verdict::Pass, job.facts().score.total));
}

TEST(Timing, AnEndlessLoopIsBlamedUnlessTheMachineIsBeyondMeasure) {
  for (const auto& [textbook, verdict] :
       {std::pair(2.0, Verdict::TimeLimit), {kEndless, Verdict::Inconclusive}}) {
    CheckJob job(problem_for(kStoneTowers), kPython);
    const auto single = job_for(take_in("1", {}, kGames).value(), kPython);
    for (CheckJob* each : std::array{&job, single.get()})
      EXPECT_EQ(drive(*each, {taking([](double) { return kEndless; }), textbook}).verdict, verdict);
  }
}

}  // namespace
}  // namespace nimbell::check
