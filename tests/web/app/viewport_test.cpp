#include "web/app/viewport.hpp"

#include <gtest/gtest.h>

#include "core/support/random.hpp"

namespace nimbell::app {
namespace {

TEST(Viewport, ColumnsCoverWhatIsShownExactlyOnce) {
  Random random(1);
  for (const std::uint64_t last : {1ULL, 40ULL, 25'000'000ULL, 1'000'000'000'000'000'000ULL}) {
    Viewport viewport;
    viewport.set_last(last);
    for (int trial = 0; trial < 200; ++trial) {
      viewport.zoom(random.below(3) == 0 ? 3 : 0.4, random.below(101) / 100.0);
      viewport.pan(random.below(21) / 10.0 - 1);
      std::uint64_t next = viewport.shown().first;
      for (const Slice slice : viewport.columns(997)) {
        ASSERT_TRUE(slice.first == next && slice.last >= slice.first);
        next = slice.last + 1;
      }
      ASSERT_EQ(next - 1, viewport.shown().last);
      ASSERT_LE(viewport.shown().last, last);
    }
  }
}

TEST(Viewport, ZoomsDownToSingleStepsBeyondAFloatsPrecision) {
  Viewport viewport;
  viewport.set_last(25'000'000);
  viewport.show(24'999'001, 64);
  const std::uint64_t under_pointer = viewport.index_at(0.25);
  while (viewport.can_zoom_in()) viewport.zoom(0.5, 0.25);
  EXPECT_EQ(under_pointer, 24'999'017);
  EXPECT_EQ(viewport.index_at(0.25), under_pointer);
  EXPECT_EQ(viewport.columns(1000).size(), Viewport::kFewestShown);
}

TEST(Viewport, KeepsShowingAllOfAGameThatGrows) {
  Viewport viewport;
  viewport.set_last(10);
  viewport.set_last(500);
  EXPECT_EQ(viewport.shown(), (Slice{0, 500}));
  viewport.show(100, 20);
  viewport.reveal(300);
  EXPECT_EQ(viewport.shown(), (Slice{290, 309}));
}

TEST(Viewport, TicksAreRoundNumbers) {
  EXPECT_EQ(tick_spacing(2'500'001, 10), 500'000);
  EXPECT_EQ(tick_spacing(3, 5), 1);
}

}  // namespace
}  // namespace nimbell::app
