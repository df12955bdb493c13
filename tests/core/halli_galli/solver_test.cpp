#include "core/games/halli_galli/solver.hpp"

#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/halli_galli/bells.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::halli_galli {
namespace {

using testing::deal;
using Deck = std::deque<Card>;

Table played(const Input& input) {
  Table table(input);
  while (!table.is_over(input.steps)) table.play();
  return table;
}

TEST(HalliGalliRules, TheInputListsTheBottomCardFirst) {
  const std::string text = "2 9\n1 2\n3 4\n";
  const Input input = parse(*Source::decode(text), true, read)->input;
  EXPECT_EQ(input, deal("31", "42", 9));
  EXPECT_EQ(write(input), text);
}

TEST(HalliGalliRules, AStepIsOnePlayersTurnAndGroundsDoNotCount) {
  EXPECT_EQ(solve_plainly(deal("111", "111", 1)), (Outcome{1, {2, 3}}));
  EXPECT_EQ(solve_plainly(deal("111", "111", 1)).answer(), "su");
  EXPECT_EQ(solve_plainly(deal("111", "111", 2)).answer(), "dosu");
}

TEST(HalliGalliRules, DoRingsOnEitherPlayersFive) {
  EXPECT_EQ(played(deal("51", "11", 1)).decks[Do], (Deck{1, 5}));
  EXPECT_EQ(played(deal("21", "51", 2)).decks[Do], (Deck{1, 5, 2}));
}

TEST(HalliGalliRules, SuRingsOnASumAndTakesDosGroundFirstInTheOrderPlayed) {
  EXPECT_EQ(played(deal("121", "134", 4)).decks[Su], (Deck{4, 1, 2, 1, 3}));
}

TEST(HalliGalliRules, ABellForgetsTheTopCards) {
  EXPECT_EQ(solve_plainly(deal("221", "311", 3)), (Outcome{3, {1, 4}}));
}

TEST(HalliGalliRules, AnEmptyDeckLosesBeforeTheBell) {
  EXPECT_EQ(solve_plainly(deal("5", "1", 9)), (Outcome{1, {0, 1}}));
  EXPECT_EQ(solve_plainly(deal("52", "13", 9)), (Outcome{4, {1, 0}}));
  EXPECT_EQ(solve_plainly(deal("52", "13", 9)).answer(), "do");
}

TEST(HalliGalliReport, GivesStepsDecksAndAReason) {
  EXPECT_EQ(to_json(nimbell::solve("2 9\n2 3\n5 1\n"), Language::English).text(),
            R"({"game": "halli-galli", "answer": "do", "steps": 4, "decks": [1, 0], )"
            R"("reason": "Su runs out of cards on step 4, so Do wins.", "warnings": []})");
}

TEST(HalliGalliSolver, EveryOtherBitOfEachRunIsKept) {
  Random random(2);
  for (int trial = 0; trial < 10'000; ++trial) {
    const std::uint64_t some = random.next();
    const std::uint64_t bits = some | random.next();
    std::uint64_t kept = 0;
    for (std::uint64_t bit = 1; bit != 0; bit <<= 1) kept |= bits & bit & ~(kept << 1);
    ASSERT_EQ(every_other_in_runs(bits), kept);
  }
}

TEST(HalliGalliSolver, AgreesWithTheRulesOnEverySmallInput) {
  for (std::size_t size = 1; size <= 3; ++size) {
    testing::for_each_deal(size, 0, [](Input input) {
      Table table(input);
      for (input.steps = 1; input.steps <= 24; ++input.steps) {
        if (!table.is_over(input.steps)) table.play();
        ASSERT_EQ(solve(input), table.outcome()) << write(input);
      }
    });
  }
}

TEST(HalliGalliSolver, ForgetsOnlyTheCardsThatNoLongerMatter) {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    const Input input =
        testing::random_deal(random, random.between(20, 900), random.between(4000, 50'000),
                             testing::kCardMixes.at(trial % 5));
    ASSERT_EQ(solve(input), solve_plainly(input)) << write(input);
  }
}

TEST(HalliGalliSolver, AgreesWithTheRulesAcrossBlocksAndLegs) {
  Random random(3);
  for (int trial = 0; trial < 3000; ++trial) {
    const std::size_t size = 1 + random.below(trial % 2 == 0 ? 40U : 400U);
    const Step steps = 1 + random.below(trial % 3 == 0 ? 9000U : 300U);
    const Input input =
        testing::random_deal(random, size, steps, testing::kCardMixes.at(trial % 5));
    const Table table = played(input);
    const Streams streams(input);
    ASSERT_EQ(streams.outcome(), table.outcome()) << write(input);
    for (const Player player : kPlayers) {
      const Card* top = streams.of(player) + cards_played(player, table.step);
      ASSERT_EQ(Deck(top, top + table.decks[player].size()), table.decks[player]) << write(input);
    }
  }
}

TEST(HalliGalliSolver, AgreesWithTheRulesAtTheJudgesLargestSize) {
  Random random(4);
  for (const std::string_view mix : testing::kCardMixes) {
    const Input input = testing::random_deal(random, 30'000, 2'500'000, mix);
    EXPECT_EQ(solve(input), solve_plainly(input)) << mix;
  }
}

}  // namespace
}  // namespace nimbell::halli_galli
