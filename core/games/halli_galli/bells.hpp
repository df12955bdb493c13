// Finds the bells of 64 steps at once, from the cards alone.
#pragma once

#include <cstdint>

#include "core/games/halli_galli/rules.hpp"
#include "core/support/simd.hpp"

namespace nimbell::halli_galli {

inline constexpr Step kBlockSteps = 64;

// Who rings in a block of steps: bit i is the block's step i + 1.
using Bells = PerPlayer<std::uint64_t>;

constexpr std::uint64_t low_bits(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Keeps the first, third, fifth, … bit of each run of ones.
constexpr std::uint64_t every_other_in_runs(std::uint64_t bits) {
  constexpr std::uint64_t kEven = 0x5555'5555'5555'5555;
  const std::uint64_t run_starts = bits & ~(bits << 1);
  // A carry that enters a run at its start clears the whole of it.
  const std::uint64_t runs_from_even = bits & ~(bits + (run_starts & kEven));
  return (runs_from_even & kEven) | (bits & ~runs_from_even & ~kEven);
}

// The block starts with Do's turn. Reads 40 cards from each pointer, and the one before `su`.
// `after_bell` says that the grounds are empty.
inline Bells find_bells(const Card* do_cards, const Card* su_cards, bool after_bell) {
  std::uint64_t fives = 0;
  std::uint64_t sums = 0;
  for (unsigned round = 0; round < kBlockSteps / 2; round += 8) {
    const simd::Bytes dos = simd::load(do_cards + round);
    const simd::Bytes played = simd::interleave(dos, simd::load(su_cards + round));
    const simd::Bytes before = simd::interleave(simd::load(su_cards + round - 1), dos);
    fives |= simd::mask_of(played, kBellNumber) << (2 * round);
    sums |= simd::mask_of(played + before, kBellNumber) << (2 * round);
  }
  // A bell takes the card that the next step would add to. No card adds up to 5 with a 5,
  // so within the block only Su's own bells can cancel hers.
  return {fives, every_other_in_runs(sums & ~std::uint64_t{after_bell})};
}

}  // namespace nimbell::halli_galli
