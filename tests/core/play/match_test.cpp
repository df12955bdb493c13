#include "core/playground/match.hpp"

#include <gtest/gtest.h>

#include "core/games/stone_towers/position.hpp"

namespace nimbell {
namespace {

Match<stone_towers::Position> nine_stones() {
  return Match(stone_towers::Position({9}));
}

TEST(Match, MarksTheMoveThatLostAWinAndOneThatKeptIt) {
  auto match = nine_stones();
  for (const stone_towers::Stone stone : {2, 1, 7, 5}) ASSERT_TRUE(match.play(stone));
  EXPECT_EQ(match.turns()[0].better, std::nullopt);
  EXPECT_EQ(match.turns()[1].better, std::nullopt);
  EXPECT_EQ(match.turns()[2].better, 4);
}

TEST(Match, AnIllegalMoveChangesNothing) {
  auto match = nine_stones();
  match.play(2);
  match.play(1);
  match.undo();
  EXPECT_FALSE(match.play(3));
  EXPECT_EQ(match.to_move(), Side::Second);
  EXPECT_TRUE(match.can_redo());
}

TEST(Match, RestartCanBeRedoneUntilANewMoveIsPlayed) {
  auto match = nine_stones();
  match.play(5);
  match.play(3);
  match.restart();
  EXPECT_FALSE(match.can_undo());
  match.redo();
  EXPECT_EQ(match.position().played().back(), 5);
  match.play(4);
  EXPECT_FALSE(match.can_redo());
  EXPECT_EQ(match.turns().size(), 2);
}

}  // namespace
}  // namespace nimbell
