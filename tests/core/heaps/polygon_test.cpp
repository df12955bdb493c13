// The polygon's groups, against a search of its lines.
#include "core/games/heaps/polygon.hpp"

#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/support/random.hpp"
#include "tests/support/plain_heaps.hpp"

namespace nimbell::fimber {
namespace {

Polygon polygon_of(Pile corners) {
  return {corners, std::make_shared<Values>(MoveSet::splitting())};
}

TEST(Polygon, HasTheWinnerOfASearchOfAllLines) {
  for (Pile corners = 3; corners <= 11; ++corners) {
    std::map<testing::Lines, bool> known;
    EXPECT_EQ(nimbell::solve(std::to_string(corners), {.game = "polygon"})->answer,
              testing::drawer_wins(corners, {}, known) ? "1" : "2")
        << corners;
  }
}

void expect_lines_as_searched(const Polygon& polygon, const testing::Lines& drawn,
                              std::map<testing::Lines, bool>& known) {
  testing::Lines legal;
  for (Corner from = 0; from <= polygon.corners() + 1; ++from) {
    for (Corner to = 0; to <= polygon.corners() + 1; ++to) {
      if (!polygon.is_legal({from, to})) continue;
      testing::Lines after = drawn;
      after.push_back(legal.emplace_back(from, to));
      EXPECT_EQ(polygon.wins({from, to}), !testing::drawer_wins(polygon.corners(), after, known));
    }
  }
  EXPECT_EQ(legal, testing::lines_allowed(polygon.corners(), drawn));
  EXPECT_EQ(polygon.is_over(), legal.empty());
  if (legal.empty()) return;
  EXPECT_EQ(polygon.wins(polygon.best_move()),
            testing::drawer_wins(polygon.corners(), drawn, known));
}

TEST(Polygon, KeepsToTheGeometryThroughRandomGamesAndBack) {
  constexpr Pile kSize = 10;
  Random random(1);
  std::map<testing::Lines, bool> known;
  Polygon polygon = polygon_of(kSize);
  for (int game = 0; game < 30; ++game) {
    testing::Lines drawn;
    while (!polygon.is_over()) {
      const testing::Lines allowed = testing::lines_allowed(kSize, drawn);
      const auto [from, to] = drawn.emplace_back(allowed[random.below(allowed.size())]);
      polygon.play({from, to});
      expect_lines_as_searched(polygon, drawn, known);
    }
    while (!drawn.empty()) {
      polygon.undo({drawn.back().first, drawn.back().second});
      drawn.pop_back();
      expect_lines_as_searched(polygon, drawn, known);
    }
    EXPECT_EQ(polygon.groups().front().runs().size(), 1);
  }
}

TEST(Polygon, FindsWinningLinesAtAnySize) {
  for (Pile corners = kLargestPile - 40; corners <= kLargestPile; ++corners) {
    Polygon polygon = polygon_of(corners);
    for (int turn = 0; turn < 10; ++turn) {
      const bool was_winning = polygon.mover_wins();
      polygon.play(polygon.best_move());
      EXPECT_NE(polygon.mover_wins(), was_winning);
    }
  }
}

}  // namespace
}  // namespace nimbell::fimber
