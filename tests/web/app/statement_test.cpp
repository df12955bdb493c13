#include "web/app/statement.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/games.hpp"
#include "core/games/list.hpp"

namespace nimbell::app {
namespace {

TEST(Statement, OfEveryProblemHasBothFormatsAndSamplesThatTheJudgeCouldSend) {
  for (const Game* game : kGames) {
    const Statement statement = statement_of(*game, Language::English, kGames);
    EXPECT_NE(statement.input, statement.output) << game->id;
    EXPECT_EQ(statement.rules.back().contains("Both play perfectly"), game != &kHalliGalli);
    std::set<std::string> answers;
    for (const GivenInput& sample : statement.samples) {
      const auto report = solve(sample.text, {.game = std::string(game->id), .strict = true});
      ASSERT_TRUE(report) << game->id << sample.text;
      EXPECT_EQ(sample.answer, report->answer);
      EXPECT_EQ(std::ranges::count(game->examples, sample.text, &Example::text), 0);
      answers.insert(sample.answer);
    }
    EXPECT_GE(answers.size(), 2) << game->id;
  }
}

TEST(Statement, FollowsRulesOfOnesOwn) {
  const Variant variant = Variant::of(kStoneGame, "list:2, 5 or 7/misere").value();
  const Statement statement = statement_of(variant, Language::English, kGames);
  EXPECT_TRUE(statement.rules[0].contains("2, 5, 7"));
  EXPECT_TRUE(statement.output.starts_with("The output is SK"));
  EXPECT_EQ(read_input("1", variant, Language::English, kGames).answer, "SK");
  EXPECT_EQ(read_input("3", variant, Language::English, kGames).answer, "CY");

  const Text objection = Variant::of(kStoneGame, "list:many").error().cause;
  EXPECT_EQ(objection.in(Language::English),
            "A list is whole numbers, such as 1, 3 or 4; found “many”.");
  EXPECT_EQ(Variant::of(kStoneGame, "2개, 5개 또는 7개")->own_rules()->variant, "2,5,7");
}

TEST(Statement, AnInputIsTidiedOrRefusedWithItsPlace) {
  EXPECT_EQ(read_input(" 2\r\n3,  4", kNim, Language::English, kGames).text, "2\n3 4\n");
  const GivenInput refused = read_input("2\n3 x", kNim, Language::English, kGames);
  EXPECT_TRUE(refused.error.starts_with("Line 2")) << refused.error;
  EXPECT_TRUE(refused.fragment.empty());
}

}  // namespace
}  // namespace nimbell::app
