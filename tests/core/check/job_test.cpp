#include "core/check/job.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "core/check/checked_program.hpp"
#include "core/games.hpp"
#include "core/support/random.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

// It also sees that every input is one the judge could send.
Facts check_with(const Game& game, const std::function<check::Run(const std::string&)>& program,
                 const HostConfig& config = {}) {
  CheckJob job(problem_for(game), config);
  return testing::drive(
      job, {[&](const std::string& input, const Round&) {
        EXPECT_TRUE(
            solve(input, {.game = std::string(game.id), .strict = true, .detail = Detail::Answer}))
            << input.substr(0, 99);
        return program(input);
      }});
}

CheckResult in_english(const Facts& facts) {
  return result_of(facts, {}, Language::English);
}

check::Run with_slips(const std::string& input, std::vector<std::string_view> ids) {
  const MistakeSet set = testing::mistakes_of(kHalliGalli, std::move(ids));
  return {.output =
              std::string(mistaken_answer(parse_tidy(input, halli_galli::read), set)) + " \r\n"};
}

TEST(Job, HasTheFirstFailureToShowBeforeItShrinksIt) {
  CheckJob job(problem_for(kHalliGalli), {});
  std::vector<CheckResult> early;
  testing::drive(job, {[&](const std::string& input, const Round&) {
                   if (job.facts().is_first_failure) early.push_back(job.result(Language::English));
                   return with_slips(input, {"not-flipped"});
                 }});
  ASSERT_FALSE(early.empty());
  const CheckResult last = job.result(Language::English);
  EXPECT_EQ(early[0].verdict, Verdict::WrongAnswer);
  EXPECT_EQ(early[0].summary, "This is the first test that the program fails.");
  EXPECT_EQ(early[0].expected, problem_for(kHalliGalli)->answer(early[0].input.value_or("")));
  EXPECT_TRUE(early[0].diagnosis.empty());
  EXPECT_GT(early[0].input.value_or("").size(), last.input.value_or("").size());
  EXPECT_EQ(last.summary, "This is the smallest counterexample found.");
}

TEST(Job, AsksForTheCheckedSourceThatAHostIsToldToExpect) {
  for (const std::string body : {"", "int sum; sum++;", "int sum; srand(sum);"}) {
    const std::string source = "int main() { " + body + " }";
    CheckJob job(problem_for(kStoneTowers), {.source = source});
    std::vector<std::string> asked;
    const auto right = [&](const std::string& input, const Round& round) {
      if (round.build == Build::Checked) asked.push_back(round.source);
      return testing::right_on_towers(input);
    };
    testing::drive(job, {.plain = right, .checked = right});
    EXPECT_EQ(asked.at(0), first_checked_source("cpp", source));
  }
}

TEST(Suite, IsStrictBalancedAndTheSameForASeed) {
  for (const auto* game : games()) {
    const auto checked = problem_for(*game);
    const std::vector<check::Test> suite = checked->tests(7);
    std::map<std::string_view, std::size_t> answers;
    for (const auto& [name, input] : suite) {
      const auto report =
          solve(input, {.game = std::string(game->id), .strict = true, .detail = Detail::Answer});
      ASSERT_TRUE(report) << name;
      ++answers[report->answer];
    }
    EXPECT_GE(answers.size(), 2);
    // A count has many values, and the polygon few losing sizes.
    if (game->id == "nim-moves" || game->id == "polygon") {
      EXPECT_GE(answers[game->id == "polygon" ? "2" : "0"], 25);
    } else {
      for (const auto& [answer, count] : answers) EXPECT_GT(count, suite.size() / 6) << answer;
    }
    EXPECT_TRUE(
        std::ranges::equal(suite, checked->tests(7), {}, &check::Test::input, &check::Test::input));
  }
}

TEST(Job, NamesAPairOfMistakes) {
  const Facts facts = check_with(kHalliGalli, [](const std::string& input) {
    return with_slips(input, {"su-empty-late", "not-flipped"});
  });
  EXPECT_EQ(facts.mistake(), "su-empty-late+not-flipped");
  EXPECT_EQ(open_link(facts.link).value().text, facts.input);
  EXPECT_EQ(open_link(facts.link).value().progress.step, facts.parting_step);
}

TEST(Job, NamesNothingForThreeMistakesOrForChance) {
  const Facts three = check_with(kHalliGalli, [](const std::string& input) {
    return with_slips(input, {"su-empty-late", "not-flipped", "grounds-counted"});
  });
  EXPECT_EQ(std::tuple(three.verdict, three.mistake()), std::tuple(Verdict::WrongAnswer, ""));

  Random random(2);
  for (int trial = 0; trial < 50; ++trial) {
    const auto guess = [&](const std::string&) {
      return check::Run{.output = random.below(2) == 0 ? "1" : "2"};
    };
    EXPECT_EQ(check_with(kStoneTowers, guess).mistake(), "");
  }
}

TEST(Job, ShrinksToTheSmallestThatFailsInTheSameWay) {
  const Facts facts = check_with(kFimber, [](const std::string& input) {
    const std::size_t piles = std::stoul(input);
    if (piles >= 150) return check::Run{.end = check::Run::End::Crashed};
    // Another failure lies below, and must not be taken for this one.
    return check::Run{.end = piles == 149 ? check::Run::End::TimedOut : check::Run::End::Finished,
                      .output = std::string(solve(input, {.detail = Detail::Answer})->answer)};
  });
  EXPECT_EQ(facts.verdict, Verdict::Crash);
  EXPECT_LE(std::stoul(facts.input), 154);
  EXPECT_GE(std::stoul(facts.input), 150);
}

// Right on Stone towers, but for the runs that `odd_run` gives.
Facts check_towers(const std::function<std::optional<check::Run>(std::uint64_t)>& odd_run,
                   bool slow_host) {
  const auto program = [&](const std::string& input) {
    const std::uint64_t stones = std::stoull(input);
    return odd_run(stones).value_or(check::Run{.output = stones % 4 == 3 ? "2" : "1"});
  };
  return check_with(kStoneTowers, program, {.paces_differently = slow_host});
}

std::optional<check::Run> when(bool condition, const check::Run& run) {
  return condition ? std::optional(run) : std::nullopt;
}

TEST(Job, ASlowHostSkipsLargeTestsAndBlamesSmallOnes) {
  const check::Run late{.end = check::Run::End::TimedOut};
  std::size_t waits = 0;
  const auto slow_when_large = [&](std::uint64_t stones) {
    waits += stones > 500'000 ? 1 : 0;
    return when(stones > 500'000, late);
  };
  const Facts facts = check_towers(slow_when_large, true);
  EXPECT_EQ(facts.verdict, Verdict::Inconclusive);
  EXPECT_EQ(facts.tests + facts.skipped.at(HostLimit::Slowness),
            problem_for(kStoneTowers)->tests(1).size());
  EXPECT_LE(waits, HostConfig().runners + 1) << "one of them is tried again alone";
  EXPECT_EQ(in_english(facts).skipped, facts.skipped.at(HostLimit::Slowness));

  EXPECT_EQ(check_towers(slow_when_large, false).verdict, Verdict::TimeLimit);
  EXPECT_EQ(check_towers([&](std::uint64_t n) { return when(n == 9, late); }, true).verdict,
            Verdict::TimeLimit);
}

TEST(Job, AHostLimitIsNoFaultAndHidesNone) {
  const check::Run deep{.end = check::Run::End::Crashed, .host_limit = HostLimit::Recursion};
  EXPECT_EQ(check_towers([&](std::uint64_t n) { return when(n > 500'000, deep); }, false).verdict,
            Verdict::Inconclusive);

  const Facts small = check_towers([&](std::uint64_t n) { return when(n > 9, deep); }, false);
  EXPECT_EQ(std::tuple(small.verdict, small.input, small.tests),
            std::tuple(Verdict::Inconclusive, "10\n", 9));
  EXPECT_TRUE(in_english(small).diagnosis.at(0).contains("right on 9 of the 238 tests"));

  const Facts wrong = check_towers(
      [&](std::uint64_t n) { return n == 2 ? deep : when(n == 20, {.output = "2"}); }, false);
  EXPECT_EQ(std::tuple(wrong.verdict, wrong.input, in_english(wrong).caveats.size()),
            std::tuple(Verdict::WrongAnswer, "20\n", 1));
}

TEST(Job, ASlowHostNamesAMistakeFromSmallInputsAlone) {
  const auto checked = problem_for(kFimber);
  const auto program = [&](const std::string& input) {
    EXPECT_LE(checked->effort(input), kSmallEffort);
    return check::Run{.output = std::string(checked->parse(input)->answer(only(0)))};
  };
  EXPECT_EQ(check_with(kFimber, program, {.paces_differently = true}).mistake(), "xor-of-sizes");
}

TEST(Job, JudgesOneInputAndSaysWhereTheJudgeWouldNotAsk) {
  const auto judged = [](std::string_view input, const check::Run& run,
                         const Options& options = {}) {
    const auto job = job_for(take_in(input, options, kGames).value(), {.paces_differently = true});
    testing::drive(*job, {[&](auto&&...) { return run; }});
    return job->result(Language::English).to_json().text();
  };
  const check::Run late{.end = check::Run::End::TimedOut};
  EXPECT_TRUE(judged("7", {.output = "2 \n"}).contains(R"("verdict": "pass")"));
  EXPECT_TRUE(judged("7", {.output = "1"}).contains("differs"));
  EXPECT_TRUE(judged("7", late).contains("time_limit"));
  EXPECT_TRUE(judged("4000000", late).contains("inconclusive"));
  EXPECT_TRUE(judged("6000000", {}).contains("The judge keeps"));
  EXPECT_TRUE(judged("1\n4\n", {.output = "koosaga"}, {.moves = "any"}).contains("not the judge"));
}

TEST(Result, ShowsOutputAsHarmlessText) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\xff\n"), "a\uFFFD[2J\n\uFFFD");
  EXPECT_LT(printable(std::string(1 << 20, '\n')).size(), 100);
}

}  // namespace
}  // namespace nimbell::check
