#include "core/check/checker.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "core/fimber/game.hpp"
#include "core/games.hpp"
#include "core/halli_galli/game.hpp"
#include "core/halli_galli/mistakes.hpp"
#include "core/stone_towers/game.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::check {
namespace {

// A host whose programs are functions. It also sees that every input is one the judge could send.
Finding check_with(const Game& game, const std::function<check::Run(const std::string&)>& program) {
  Checker checker(game, {});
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
    for (const auto& [answer, count] : answers) EXPECT_GT(count, suite.size() / 6) << answer;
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

TEST(Finding, ShowsOutputAsHarmlessText) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\xff\n"), "a\uFFFD[2J\n\uFFFD");
  EXPECT_LT(printable(std::string(1 << 20, '\n')).size(), 100);
}

}  // namespace
}  // namespace nimbell::check
