// Inputs beyond the judge's bounds, which the workspace solves in parts.
#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/problems/list.hpp"
#include "tests/support/inputs.hpp"
#include "web/app/frame.hpp"

namespace nimbell::app {
namespace {

std::vector<std::string> large_texts() {
  Random random(1);
  return {write(testing::random_deal(random, 3000, 2'600'000)),
          write(testing::random_piles(random, 210'000, 1000)),
          write(testing::random_piles(random, 3, 7'000'000))};
}

TEST(Solving, InPartsGivesWhatTheCoreDoesAndSaysHowFarItIs) {
  for (const std::string& text : large_texts()) {
    Workspace workspace{kProblems};
    workspace.paste(text);
    EXPECT_EQ(summary_of(workspace).share_solved, 0);
    for (float before = -1; workspace.share_solved(); workspace.solve_further()) {
      const Summary summary = summary_of(workspace);
      ASSERT_FALSE(summary.solved || summary.error || workspace.tick(1));
      ASSERT_TRUE(workspace.sentence().empty() && workspace.link(false));
      ASSERT_GT(workspace.share_solved(), before);
      before = workspace.share_solved().value_or(1);
    }
    EXPECT_TRUE(summary_of(workspace).solved);
    EXPECT_EQ(to_json(workspace.result(), Language::English).text(),
              to_json(solve(text), Language::English).text());
  }
}

TEST(Solving, GivesWayToTheNextEditAndGoesOnAfterAnotherProblem) {
  Workspace workspace{kProblems};
  workspace.paste(large_texts()[1]);
  workspace.solve_further();
  const auto share = workspace.share_solved();
  workspace.select(kStoneTowers);
  EXPECT_TRUE(workspace.has_game());
  workspace.select(kFimber);
  EXPECT_EQ(workspace.share_solved(), share);

  workspace.type("2\n4 9\n");
  EXPECT_TRUE(workspace.has_game());
  EXPECT_EQ(workspace.result()->answer, "koosaga");
}

TEST(Solving, ALinksPlaceAndHiddenAnswerWaitForTheLastPart) {
  Workspace sender{kProblems};
  sender.paste(large_texts()[1]);
  ASSERT_TRUE(sender.result());
  sender.session().resume({.played = {{1, 1}}, .seating = Seating::Both, .hints = true});

  Workspace workspace{kProblems};
  workspace.open_fragment(sender.link(true).value());
  EXPECT_TRUE(workspace.share_solved());
  ASSERT_TRUE(workspace.result());
  EXPECT_TRUE(workspace.document().hidden);
  EXPECT_EQ(workspace.session().progress().played.size(), 1);
  EXPECT_FALSE(workspace.session().progress().hints);
}

}  // namespace
}  // namespace nimbell::app
