#include <gtest/gtest.h>

#include <algorithm>

#include "core/games.hpp"
#include "core/games/stone_towers/game.hpp"
#include "core/games/stone_towers/position.hpp"
#include "core/games/stone_towers/rules.hpp"
#include "core/support/random.hpp"
#include "tests/support/play.hpp"

namespace nimbell::stone_towers {
namespace {

std::vector<Stone> moves_of(const Position& position) {
  std::vector<Stone> stones(position.standing().choices());
  for (std::size_t rank = 0; rank < stones.size(); ++rank) stones[rank] = position.stone_of(rank);
  return stones;
}

TEST(TowerRules, AStoneThatFitsMustBePlayed) {
  const Board board = Board({4}).after({3, 0});
  ASSERT_EQ(board.placements().size(), 2);
  for (const Placement placement : board.placements())
    EXPECT_TRUE(placement.stone < 3 && placement.tower == 0);
}

TEST(TowerRules, WhenNothingFitsAnyStoneStartsATower) {
  const Board board = Board({4}).after({1, 0});
  ASSERT_EQ(board.placements().size(), 3);
  for (const Placement placement : board.placements()) EXPECT_EQ(placement.tower, 1);
}

TEST(TowerRules, AnOddCountWinsForTheFirstPlayer) {
  EXPECT_TRUE(Search().mover_wins(Board({2}).after({2, 0}).after({1, 0})));
  EXPECT_FALSE(Search().mover_wins(Board({2}).after({1, 0}).after({2, 1})));
}

TEST(TowerSolver, TheSecondPlayerWinsOnRemainder3) {
  for (const std::uint64_t base : {std::uint64_t{0}, std::uint64_t{4'999'996}, kStones.limit - 4}) {
    for (std::uint64_t more = 1; more <= 4; ++more)
      EXPECT_EQ(solve({base + more}).answer(), more == 3 ? "2" : "1");
  }
  EXPECT_EQ(nimbell::solve("1")->fields.text(), R"({"move": {"stone": 1}})");
  EXPECT_EQ(nimbell::solve("9")->fields.text(), R"({"move": {"stone": 2}})");
  EXPECT_EQ(nimbell::solve("7")->fields.text(), R"({"move": null})");
}

// Walks every game on real towers, with a Position alongside.
struct Walk {
  void visit(const Board& board) {
    ASSERT_EQ(position.mover_wins(), search.mover_wins(board));
    ASSERT_EQ(position.tower_starts().size(), board.towers.size());
    if (!board.towers.empty()) {
      ASSERT_TRUE(std::ranges::equal(position.tower(board.towers.size() - 1), board.towers.back()));
    }
    if (position.is_over()) return;
    ASSERT_FALSE(explain(position.standing()).in(Language::English).empty());

    const std::vector<Placement> placements = board.placements();
    ASSERT_TRUE(std::ranges::equal(placements, moves_of(position), {}, &Placement::stone));
    for (const Placement placement : placements) {
      const Board next = board.after(placement);
      ASSERT_EQ(position.wins(placement.stone), !search.mover_wins(next));
      position.play(placement.stone);
      visit(next);
      position.undo(placement.stone);
    }
  }

  Position position;
  Search search{};
};

TEST(TowerPosition, EveryJudgementEqualsASearchOfRealTowers) {
  for (std::uint64_t stones = 1; stones <= 10; ++stones) {
    Walk walk{Position({stones})};
    walk.visit(Board({stones}));
    EXPECT_TRUE(
        std::ranges::equal(walk.position.left(), std::vector<stone_towers::Run>{{1, stones}}));
  }
}

TEST(TowerPosition, WinsEveryWonGameAgainstEveryReply) {
  for (std::uint64_t stones = 1; stones <= 10; ++stones) {
    Match match(Position({stones}));
    EXPECT_TRUE(testing::wins_against_every_reply(match, match.favourite(), moves_of)) << stones;
  }
}

TEST(TowerPosition, WinsLargeGamesAgainstRandomPlay) {
  Random random(14);
  for (std::uint64_t stones = 20'000; stones < 20'004; ++stones) {
    Match match(Position({stones}));
    const Side side = match.favourite();
    ASSERT_TRUE(testing::play_out(match, side, [&](const Position& position) {
      return position.stone_of(random.below(position.standing().choices()));
    }));
    EXPECT_EQ(match.position().tower_starts().size() % 2, side == Side::First ? 1 : 0);
  }
}

TEST(TowerPosition, KeepsRunsInsteadOfStones) {
  Position position({kStones.limit});
  position.play(500);
  EXPECT_TRUE(std::ranges::equal(position.left(),
                                 std::vector<stone_towers::Run>{{1, 499}, {501, kStones.limit}}));
  EXPECT_TRUE(position.is_legal(499));
  for (const Stone stone : {Stone{0}, Stone{500}, Stone{501}, kStones.limit + 1})
    EXPECT_FALSE(position.is_legal(stone));
}

TEST(TowerPosition, FromALostPositionLeavesRoomForAMistake) {
  Position position({11});
  position.play(position.best_move());
  const std::vector<Stone> replies = moves_of(position);
  EXPECT_EQ(replies.size(), 10);
  EXPECT_EQ(std::ranges::count_if(replies, [&](Stone stone) { return position.wins(stone); }), 2);
}

}  // namespace
}  // namespace nimbell::stone_towers
