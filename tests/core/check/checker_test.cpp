#include "core/check/checker.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <optional>

#include "core/check/trial.hpp"
#include "core/games.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/halli_galli/report.hpp"
#include "core/games/heaps/report.hpp"
#include "core/games/stone_towers/report.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::check {
namespace {

// A host whose programs are functions. It also sees that every input is one the judge could send.
Finding check_with(const Game& game, const std::function<check::Run(const std::string&)>& program,
                   const CheckOptions& options = {}) {
  Checker checker(game, options);
  while (!checker.requests().empty()) {
    std::vector<check::Run> runs;
    for (const std::string& input : checker.requests()) {
      EXPECT_TRUE(
          solve(input, {.game = std::string(game.id), .strict = true, .detail = Detail::Answer}))
          << input.substr(0, 99);
      runs.push_back(program(input));
    }
    checker.take(runs);
  }
  return checker.finding();
}

TEST(Suite, IsStrictBalancedAndTheSameForASeed) {
  for (const Game* game : games()) {
    const auto examiner = examiner_for(*game);
    const std::vector<check::Test> suite = examiner->suite(7);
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
    EXPECT_TRUE(std::ranges::equal(suite, examiner->suite(7), {}, &check::Test::input,
                                   &check::Test::input));
  }
}

TEST(Mistakes, WithNoneTheVariantsAreTheRules) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const halli_galli::Input input =
        testing::random_deal(random, 1 + random.below(9U), 1 + random.below(60U));
    ASSERT_EQ(mistaken_answer(input, 0), solve_plainly(input).answer());
  }
}

TEST(Mistakes, TheGamesPartOnTheFirstStepThatDiffers) {
  using namespace halli_galli;
  const Input input = testing::deal("12131", "13411", 6);
  EXPECT_EQ(parting_step(input, 1U << TopFirstInput), 0);
  EXPECT_EQ(parting_step(input, 1U << OwnGroundFirst), 4);
  EXPECT_EQ(parting_step(input, 1U << HalfCollected), 4);
  EXPECT_EQ(parting_step(input, 1U << OneStepShort), 6);
  EXPECT_EQ(parting_step(testing::deal("511", "111", 4), 1U << StaleTop), 2);
}

TEST(Mistakes, TheExamplesTeachWhatTheirTitlesSay) {
  using namespace halli_galli;
  for (const auto& [example, slip] :
       {std::pair(1, BellBeforeEmpty), {2, GroundsCounted}, {3, OwnGroundFirst}, {3, NotFlipped}}) {
    const Input input = parse_tidy(game.examples[example].text, read);
    EXPECT_NE(mistaken_answer(input, 1U << slip), mistaken_answer(input, 0)) << example;
  }
}

TEST(Checker, NamesAPairOfMistakes) {
  using namespace halli_galli;
  const Finding finding = check_with(game, [](const std::string& input) {
    const std::string_view answer =
        mistaken_answer(parse_tidy(input, read), 1U << SuEmptyLate | 1U << NotFlipped);
    return check::Run{.output = std::string(answer) + " \r\n"};
  });
  EXPECT_EQ(finding.mistake, "su-empty-late+not-flipped");
  EXPECT_EQ(open_link(finding.link).value().text, finding.input);
  EXPECT_EQ(open_link(finding.link).value().progress.step, finding.parting_step);
}

TEST(Checker, NamesNothingForThreeMistakesOrForChance) {
  using namespace halli_galli;
  const Finding three = check_with(game, [](const std::string& input) {
    const MistakeSet set = 1U << SuEmptyLate | 1U << NotFlipped | 1U << GroundsCounted;
    return check::Run{.output = std::string(mistaken_answer(parse_tidy(input, read), set))};
  });
  EXPECT_EQ(std::tuple(three.verdict, three.mistake), std::tuple(Verdict::WrongAnswer, ""));

  Random random(2);
  for (int trial = 0; trial < 50; ++trial) {
    const auto guess = [&](const std::string&) {
      return check::Run{.output = random.below(2) == 0 ? "1" : "2"};
    };
    EXPECT_EQ(check_with(stone_towers::game, guess).mistake, "");
  }
}

TEST(Checker, ShrinksToTheSmallestThatFailsInTheSameWay) {
  const Finding finding = check_with(fimber::game, [](const std::string& input) {
    const std::size_t piles = std::stoul(input);
    if (piles >= 150) return check::Run{.end = check::Run::End::Crashed};
    // Another failure lies below, and must not be taken for this one.
    return check::Run{.end = piles == 149 ? check::Run::End::TimedOut : check::Run::End::Finished,
                      .output = std::string(solve(input, {.detail = Detail::Answer})->answer)};
  });
  EXPECT_EQ(finding.verdict, Verdict::Crash);
  EXPECT_LE(std::stoul(finding.input), 154);
  EXPECT_GE(std::stoul(finding.input), 150);
}

// Right on Stone towers, but for the runs that `odd_run` gives.
Finding check_towers(const std::function<std::optional<check::Run>(std::uint64_t)>& odd_run,
                     bool slow_host) {
  const auto program = [&](const std::string& input) {
    const std::uint64_t stones = std::stoull(input);
    return odd_run(stones).value_or(check::Run{.output = stones % 4 == 3 ? "2" : "1"});
  };
  return check_with(stone_towers::game, program, {.slow_host = slow_host});
}

std::optional<check::Run> when(bool condition, const check::Run& run) {
  return condition ? std::optional(run) : std::nullopt;
}

TEST(Checker, ASlowHostSkipsLargeTestsAndBlamesSmallOnes) {
  const check::Run late{.end = check::Run::End::TimedOut};
  std::size_t waits = 0;
  const auto slow_when_large = [&](std::uint64_t stones) {
    waits += stones > 500'000 ? 1 : 0;
    return when(stones > 500'000, late);
  };
  const Finding finding = check_towers(slow_when_large, true);
  EXPECT_EQ(finding.verdict, Verdict::Inconclusive);
  EXPECT_EQ(finding.tests + finding.skipped.at(Obstacle::Slowness),
            examiner_for(stone_towers::game)->suite(1).size());
  EXPECT_LE(waits, CheckOptions().batch);
  EXPECT_EQ(finding.caveats().size(), 1);

  EXPECT_EQ(check_towers(slow_when_large, false).verdict, Verdict::TimeLimit);
  EXPECT_EQ(check_towers([&](std::uint64_t n) { return when(n == 9, late); }, true).verdict,
            Verdict::TimeLimit);
}

TEST(Checker, AnObstacleIsNoFaultAndHidesNone) {
  const check::Run deep{.end = check::Run::End::Crashed, .obstacle = Obstacle::Recursion};
  EXPECT_EQ(check_towers([&](std::uint64_t n) { return when(n > 500'000, deep); }, false).verdict,
            Verdict::Inconclusive);

  const Finding small = check_towers([&](std::uint64_t n) { return when(n > 9, deep); }, false);
  EXPECT_EQ(std::tuple(small.verdict, small.input, small.tests),
            std::tuple(Verdict::Inconclusive, "10\n", 9));
  EXPECT_EQ(small.caveats().at(0).in(Language::English),
            "It passed 9 tests, and 229 went unchecked.");

  const Finding wrong = check_towers(
      [&](std::uint64_t n) { return n == 2 ? deep : when(n == 20, {.output = "2"}); }, false);
  EXPECT_EQ(std::tuple(wrong.verdict, wrong.input, wrong.caveats().size()),
            std::tuple(Verdict::WrongAnswer, "20\n", 1));
}

TEST(Checker, ASlowHostNamesAMistakeFromSmallInputsAlone) {
  const auto examiner = examiner_for(fimber::game);
  const auto program = [&](const std::string& input) {
    EXPECT_LE(examiner->effort(input), kSmallEffort);
    return check::Run{.output = std::string(examiner->answer(input, 1))};
  };
  EXPECT_EQ(check_with(fimber::game, program, {.slow_host = true}).mistake, "xor-of-sizes");
}

TEST(Checker, ShrinkingCanStopWithNoMoreRuns) {
  Checker checker(stone_towers::game, {});
  const std::vector<check::Run> runs{{.output = "1"}, {.end = check::Run::End::Crashed}};
  checker.take(runs);
  ASSERT_EQ(checker.phase(), Checker::Phase::Shrinking);
  checker.stop_shrinking();
  checker.take({});
  EXPECT_EQ(std::tuple(checker.phase(), checker.finding().input),
            std::tuple(Checker::Phase::Done, "2\n"));
}

TEST(Trial, JudgesOneRunAndSaysWhereTheJudgeWouldNotAsk) {
  const auto judged = [](const Link& link, const check::Run& run, bool slow_host = false) {
    return Trial(link).judge(run, slow_host, Language::English).text();
  };
  const Link seven{&stone_towers::game, "7\n"};
  const check::Run late{.end = check::Run::End::TimedOut};
  EXPECT_TRUE(judged(seven, {.output = "2 \n"}).contains(R"("verdict": "pass")"));
  EXPECT_TRUE(judged(seven, {.output = "1"}).contains("differs"));
  EXPECT_TRUE(judged(seven, late, true).contains("time_limit"));
  EXPECT_TRUE(judged({&stone_towers::game, "4000000\n"}, late, true).contains("inconclusive"));
  EXPECT_TRUE(judged({&stone_towers::game, "6000000\n"}, {}).contains("The judge keeps"));
  EXPECT_TRUE(
      judged({&fimber::game, "1\n4\n", "any"}, {.output = "koosaga"}).contains("not the judge"));
}

TEST(Finding, PointsOutAPromptBeforeTheAnswer) {
  const auto advice = [](const std::string& output) {
    const Finding finding{
        .verdict = Verdict::WrongAnswer, .expected = "su", .run = {.output = output}};
    return finding.diagnosis().at(0).in(Language::English);
  };
  EXPECT_TRUE(advice("N: su").contains("remove prompts"));
  EXPECT_TRUE(advice("dosu").contains("none of the known"));
}

TEST(Finding, ShowsOutputAsHarmlessText) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\xff\n"), "a\uFFFD[2J\n\uFFFD");
  EXPECT_LT(printable(std::string(1 << 20, '\n')).size(), 100);
}

}  // namespace
}  // namespace nimbell::check
