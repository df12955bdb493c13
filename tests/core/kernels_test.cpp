// The vector kernels beside plain loops. It needs little of the library, so that
// tests/packaging/arm.test.ts can build it for another processor.
#include <gtest/gtest.h>

#include <array>
#include <bit>

#include "core/games/heaps/fibonacci_table.hpp"
#include "core/support/random.hpp"
#include "core/support/simd.hpp"

namespace nimbell {
namespace {

using Lanes = std::array<std::uint8_t, 16>;

// Few values, so that many are equal, and with the high bit that a signed comparison would mind.
Lanes random_lanes(Random& random) {
  Lanes lanes{};
  for (std::uint8_t& lane : lanes) lane = static_cast<std::uint8_t>(85 * random.below(4));
  return lanes;
}

TEST(Kernels, AMaskHasABitForEachEqualByte) {
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Lanes lanes = random_lanes(random);
    std::uint64_t plain = 0;
    for (std::size_t i = 0; i < 16; ++i) plain |= std::uint64_t{lanes[i] == lanes[5]} << i;
    ASSERT_EQ(simd::mask_of(simd::load(lanes.data()), lanes[5]), plain);
  }
}

TEST(Kernels, InterleavingTakesTheLowHalvesInTurn) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const std::array rows{random_lanes(random), random_lanes(random)};
    Lanes mixed{};
    simd::store(mixed.data(),
                simd::interleave(simd::load(rows[0].data()), simd::load(rows[1].data())));
    for (std::size_t i = 0; i < 16; ++i) ASSERT_EQ(mixed[i], rows[i % 2][i / 2]);
  }
}

#if defined(__x86_64__) || defined(__aarch64__)
TEST(Kernels, VectorsDifferByAnyOneByte) {
  const simd::Bytes zeros{};
  EXPECT_FALSE(simd::differ(zeros, zeros));
  for (std::size_t i = 0; i < 16; ++i) {
    Lanes lanes{};
    lanes[i] = 1;
    EXPECT_TRUE(simd::differ(zeros, simd::load(lanes.data()))) << i;
  }
}
#endif

TEST(Kernels, FimbersTableObeysTheMexRuleAtEveryPile) {
  constexpr std::uint32_t kLargest = 300'000;  // past the first pile of the highest value
  fimber::FibonacciTable table;
  table.extend(kLargest);
  for (std::uint32_t pile = 0; pile <= kLargest; ++pile) {
    unsigned reached = 0;
    for (const std::uint32_t move : fimber::kFibonacci)
      reached |= move <= pile ? 1U << table.value(pile - move) : 0;
    ASSERT_EQ(static_cast<int>(table.value(pile)), std::countr_one(reached)) << pile;
  }
}

}  // namespace
}  // namespace nimbell
