// The Grundy values of piles under Fibonacci moves, computed fast.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nimbell::fimber {

inline constexpr std::uint32_t kLargestFibonacciPile = 30'000'000;

// 1, 2, 3, 5, 8, …: every move that a pile within the limit allows.
inline constexpr auto kFibonacci = [] {
  std::array<std::uint32_t, 36> moves{1, 2};
  for (std::size_t i = 2; i < moves.size(); ++i) moves[i] = moves[i - 1] + moves[i - 2];
  return moves;
}();
static_assert(kFibonacci[35] + kFibonacci[34] > kLargestFibonacciPile);

class FibonacciTable {
 public:
  // Computes what is missing up to `largest`, which is at most kLargestFibonacciPile.
  // O(log largest) for each new pile, and two bytes.
  void extend(std::uint32_t largest);

  // Makes room ahead, so that extending the table in steps never copies it.
  void reserve(std::uint32_t largest);

  bool reaches(std::size_t pile) const { return pile < size_; }

  // The table must reach the pile.
  unsigned value(std::size_t pile) const {
    assert(pile < size_);
    return static_cast<unsigned>(std::countr_zero(masks_[kChunk + pile] | 0x10000U));
  }

  // The values of the piles from `first` to `last`, both included, as one bit each.
  unsigned values_between(std::size_t first, std::size_t last) const;

  // The moves from these piles that change a value by this XOR. The table must reach the piles.
  std::uint64_t count_moves(std::span<const std::uint64_t> piles, unsigned change) const;

  // The same for each XOR at once.
  using MovesByChange = std::array<std::uint64_t, 16>;
  MovesByChange count_all_moves(std::span<const std::uint64_t> piles) const;

  // Value v is kept as the bit 1 << v, so the values that moves reach are an OR away.
  // The first value to need a 17th bit belongs to the pile 63,331,966 (OEIS A019307).
  using Mask = std::uint16_t;
  static constexpr std::uint32_t kChunk = 512;

 private:
  // A chunk of zeros comes first: a move larger than its pile lands there and reaches nothing.
  std::vector<Mask> masks_;
  std::uint32_t size_ = 0;
};

}  // namespace nimbell::fimber
