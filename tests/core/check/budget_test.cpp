// The searches are bounded by work, so the machine's speed does not change what they find.
#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

// All of the result that does not state a time.
auto outcome_of(const Game& game, const TestPlan& plan, const testing::FakeProgram& program,
                double slowdown, std::size_t runners) {
  CheckJob job(problem_for(game), {.runners = runners}, plan);
  const Facts& facts =
      testing::drive(job, {.plain = program, .textbook_seconds = 0.1, .slowdown = slowdown});
  return std::tuple(facts.verdict, facts.input, facts.mistake(), facts.score.passed,
                    facts.score.failed);
}

TEST(Budget, ASlowerMachineWithOtherCoresFindsTheSameMistake) {
  const MistakeSet slips = testing::mistakes_of(kHalliGalli, {"not-flipped"});
  const auto mistaken = [&](const std::string& input, const Round&) {
    return check::Run{
        .output = std::string(mistaken_answer(parse_tidy(input, halli_galli::read), slips)),
        .seconds = 0.2};
  };
  const auto idle = outcome_of(kHalliGalli, {}, mistaken, 1, 8);
  EXPECT_EQ(outcome_of(kHalliGalli, {}, mistaken, 8, 1), idle);
  EXPECT_EQ(std::get<2>(idle), "not-flipped");
}

TEST(Budget, ShrinkingAndCountingGetAsFarOnASlowerMachine) {
  const auto crashing = [](const std::string& input, const Round&) {
    check::Run run = testing::right_on_towers(input, 0.2);
    if (std::stoull(input) > 1'000'000) run.end = check::Run::End::Crashed;
    return run;
  };
  const auto idle = outcome_of(kStoneTowers, {.is_for_mark = true}, crashing, 1, 8);
  EXPECT_EQ(outcome_of(kStoneTowers, {.is_for_mark = true}, crashing, 8, 3), idle);
  EXPECT_EQ(std::get<1>(idle), "1000001\n");
  EXPECT_EQ(std::get<3>(idle) + std::get<4>(idle), problem_for(kStoneTowers)->tests(1).size());
}

// The seconds that a mark spends on runs, apart from the suite's passes before the failure.
double wait_for(const std::function<check::Run(const std::string&)>& program) {
  double seconds = 0;
  CheckJob job(problem_for(kStoneTowers), {.runners = 1, .fixed_seconds = 25},
               TestPlan{.is_for_mark = true});
  testing::drive(job, {[&](const std::string& input, const Round& round) {
                   const check::Run run = program(input);
                   seconds += std::min(run.seconds, round.seconds);
                   return run;
                 }});
  EXPECT_TRUE(job.facts().has_failed());
  return seconds;
}

TEST(Budget, AProgramThatIsSlowOnEveryRunIsNotWaitedForLong) {
  EXPECT_LE(wait_for([](auto&&) { return check::Run{.output = "2", .seconds = 20}; }), 7 * 20);
  EXPECT_LE(wait_for([](const std::string& input) {
              return testing::right_on_towers(input, std::stoull(input) > 1'000'000 ? 1e9 : 0);
            }),
            3 * 25);
}

}  // namespace
}  // namespace nimbell::check
