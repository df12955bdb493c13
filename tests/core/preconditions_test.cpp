// Stated preconditions are asserted wherever NDEBUG is off, as it is in the sanitizers' build.
#include <gtest/gtest.h>

#include "core/games/halli_galli/replay.hpp"
#include "core/games/heaps/position.hpp"
#include "core/games/stone_towers/position.hpp"
#include "core/support/bit_stream.hpp"
#include "tests/support/inputs.hpp"

#if defined(NDEBUG) && defined(NIMBELL_SANITIZED)
#error "The sanitizers' build must keep its assertions."
#endif

#ifndef NDEBUG
namespace nimbell {
namespace {

TEST(PreconditionsDeathTest, ABrokenOneStopsTheProgram) {
  const halli_galli::Replay replay(testing::deal("12", "34", 2));
  EXPECT_DEATH(replay.at(3), "step <= last_step");
  EXPECT_DEATH(solve(testing::deal("16", "34", 2)), "is_playable");

  fimber::Position heaps({{4}}, std::make_shared<fimber::Values>());
  EXPECT_DEATH(heaps.play({0, 4}), "is_legal");
  EXPECT_DEATH(heaps.values().of(1000), "pile < size_");
  EXPECT_DEATH(stone_towers::Position({3}).undo(1), "played_");
  EXPECT_DEATH(BitWriter().bits(4, 2), "width");
}

}  // namespace
}  // namespace nimbell
#endif
