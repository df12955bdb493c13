// Inputs beyond the judge's bounds, which the workspace solves in parts.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/support/inputs.hpp"
#include "web/app/frame.hpp"
#include "web/app/heaps_play.hpp"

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
    Workspace workspace{kGames};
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
  Workspace workspace{kGames};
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

TEST(Solving, AnEditGivesWhatANewInputWould) {
  const auto board_of = [](const Workspace& workspace) -> const fimber::Board& {
    return dynamic_cast<HeapsSession&>(workspace.session()).duel.position();
  };
  Random random(1);
  fimber::Input input = testing::random_piles(random, 600, 1000);
  Workspace edited{kGames};
  edited.paste(write(input));
  for (std::uint64_t round = 1; round <= 90; ++round) {
    ASSERT_TRUE(edited.result());
    if (round % 3 == 0) edited.session().resume({.played = {{round, 1}}});
    if (round % 10 == 0) input.piles.push_back(1);
    // The last rounds change too many piles to be worth changing one by one.
    for (std::uint64_t count = 0; count < round; ++count)
      input.piles[random.below(600)] = random.between(1, round * round * round);
    edited.edit_text(write(input));

    Workspace fresh{kGames};
    fresh.paste(write(input));
    ASSERT_EQ(edited.state().text(), fresh.state().text());
    ASSERT_TRUE(std::ranges::equal(board_of(edited).piles(), input.piles));
    ASSERT_EQ(board_of(edited).under_normal_ending().legal_moves(),
              board_of(fresh).under_normal_ending().legal_moves());
  }
}

TEST(Solving, AnEditOfOnePileAmongManyNeedsNoParts) {
  Random random(1);
  fimber::Input input = testing::random_piles(random, 210'000, 1000);
  Workspace workspace{kGames};
  workspace.paste(write(input));
  ASSERT_TRUE(workspace.result());
  input.piles.back() = 5000;
  workspace.edit_text(write(input));
  EXPECT_TRUE(workspace.has_game());

  input.piles.front() = 7'000'000;
  workspace.edit_text(write(input));
  EXPECT_TRUE(workspace.share_solved());
  EXPECT_EQ(to_json(workspace.result(), Language::English).text(),
            to_json(solve(write(input)), Language::English).text());
}

TEST(Solving, ALinksPlaceAndHiddenAnswerWaitForTheLastPart) {
  Workspace sender{kGames};
  sender.paste(large_texts()[1]);
  ASSERT_TRUE(sender.result());
  sender.session().resume({.played = {{1, 1}}, .seating = Seating::Both, .hints = true});

  Workspace workspace{kGames};
  workspace.open_fragment(sender.link(true).value());
  EXPECT_TRUE(workspace.share_solved());
  ASSERT_TRUE(workspace.result());
  EXPECT_TRUE(workspace.document().hidden);
  EXPECT_EQ(workspace.session().progress().played.size(), 1);
  EXPECT_FALSE(workspace.session().progress().hints);
}

}  // namespace
}  // namespace nimbell::app
