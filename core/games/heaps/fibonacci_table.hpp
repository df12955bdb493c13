// The Grundy values of piles under Fibonacci moves, computed fast.
//
// Each pile has a byte of marks with one bit for its value, so the values that moves reach are an
// OR away. Eight bits are enough, since only 0 and 4 to 10 are marked:
// - For k of 1, 2 or 3, G(n) = k exactly when G(n - k) = 0, as in Ferguson's pairing. By induction,
//   a move reaches k from n just if it reaches 0 from n - k. And if G(n - k) = 0, the moves 1 to k
//   reach every lower value.
// - Fewer than three piles in a thousand have 11 or more, and those are kept in a list.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>
#include "core/support/bits.hpp"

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
  // O(log largest) for each new pile, and a byte.
  void extend(std::uint32_t largest);

  // Makes room ahead, so that extending the table in steps never copies it.
  void reserve(std::uint32_t largest);

  bool reaches(std::size_t pile) const { return pile < size_; }

  // The table must reach the pile.
  unsigned value(std::size_t pile) const {
    assert(pile < size_);
    const Sign sign = sign_at(&marks_[kMargin + pile]);
    return sign != 0 ? kValueOfBit[std::countr_zero(sign)] : rare_value(pile);
  }

  // The values of the piles from `first` to `last`, both included, as one bit each.
  unsigned values_between(std::size_t first, std::size_t last) const;

  // The moves from these piles that change a value by this XOR. The table must reach the piles.
  std::uint64_t count_moves(std::span<const std::uint64_t> piles, unsigned change) const;

  // The same for each XOR at once.
  using MovesByChange = std::array<std::uint64_t, 16>;
  MovesByChange count_all_moves(std::span<const std::uint64_t> piles) const;

  // A set of values, with v as the bit 1 << v.
  // The first value to need a 17th bit belongs to the pile 63,331,966 (OEIS A019307).
  using Mask = std::uint16_t;
  static constexpr std::uint32_t kChunk = 512;

 private:
  // A pile's mark, and any mark for 0 on the three piles below. That is one bit, unless it is rare.
  using Sign = std::uint32_t;

  struct Rare {
    std::uint32_t pile : 28;
    std::uint32_t value : 4;
  };

  static constexpr unsigned kLastUnmarked = 3;
  static constexpr unsigned kFirstRare = 11;
  static constexpr std::array<std::uint8_t, 32> kValueOfBit{3, 0, 0, 0, 0, 0, 0, 0,  //
                                                            2, 0, 0, 0, 0, 0, 0, 0,  //
                                                            1, 0, 0, 0, 0, 0, 0, 0,  //
                                                            0, 4, 5, 6, 7, 8, 9, 10};

  // Unmarked bytes come first: a move larger than its pile lands there and reaches nothing.
  static constexpr std::uint32_t kMargin = kChunk;

  static Sign sign_at(const std::uint8_t* marks) {
    return little_endian<Sign>(marks - 3) & 0xFF01'0101;
  }

  std::span<const Rare> rare_from(std::size_t pile) const;
  [[gnu::pure]] unsigned rare_value(std::size_t pile) const;
  void list_rare(std::uint32_t first);
  unsigned moves_to(unsigned wanted, std::uint32_t pile) const;
  unsigned count_in_batch(std::span<const std::uint32_t> piles, unsigned change) const;
  void count_all_of(std::uint32_t pile, MovesByChange& counts) const;

  std::vector<std::uint8_t> marks_;
  std::vector<Rare> rare_;  // by pile
  std::vector<std::uint32_t> rare_before_chunk_;
  std::uint32_t size_ = 0;
};

inline constexpr std::uint8_t kMarkOfZero = 1;

// Fills in the marks of one chunk, and returns whether any of its piles is rare.
// The marks of all smaller piles must lie before it, and a chunk of zeros before those.
bool mark_chunk(std::uint8_t* chunk, std::uint32_t first_pile);

}  // namespace nimbell::fimber
