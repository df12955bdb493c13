// A pile's byte first gathers the marks that its moves reach, and then becomes its own mark.
#include "core/games/heaps/fibonacci_table.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/support/simd.hpp"

namespace nimbell::fimber {
namespace {

using simd::Bytes;
using Moves = std::span<const std::uint32_t>;

constexpr std::uint32_t kChunk = FibonacciTable::kChunk;
constexpr std::uint32_t kLanes = sizeof(Bytes);

constexpr Moves kMiddle = Moves(kFibonacci).subspan(8, 5);  // 55 to 377
constexpr Moves kFar = Moves(kFibonacci).subspan(13);       // 610 and up
static_assert(kMiddle.back() <= kChunk && kFar.front() >= kChunk);

// The kernels are small and called often, which lets a browser optimise them early.

[[gnu::noinline]] void gather_far_moves(std::uint8_t* chunk, Moves moves) {
  constexpr std::size_t kVectors = 8;
  NIMBELL_KEEP_LOOP
  for (std::uint32_t at = 0; at < kChunk; at += kVectors * kLanes) {
    std::array<Bytes, kVectors> reached{};
    NIMBELL_KEEP_LOOP
    for (const std::uint32_t move : moves) {
      NIMBELL_UNROLL
      for (std::size_t i = 0; i < kVectors; ++i)
        reached[i] = reached[i] | simd::load(chunk + at - move + i * kLanes);
    }
    NIMBELL_UNROLL
    for (std::size_t i = 0; i < kVectors; ++i) simd::store(chunk + at + i * kLanes, reached[i]);
  }
}

#ifdef NIMBELL_VECTORS

using simd::earlier;

Bytes within_three(Bytes before, Bytes marks) {
  return earlier<1>(before, marks) | earlier<2>(before, marks) | earlier<3>(before, marks);
}

// The mex, but no mark just after a 0, and none where all eight are reached.
Bytes marks_for(Bytes reached, Bytes reached_within_three) {
  const Bytes lowest_clear_bit = ~reached & (reached + 1);
  return lowest_clear_bit & simd::where_equal(reached_within_three & kMarkOfZero, 0);
}

Bytes where_rare(Bytes marks, Bytes marks_within_three) {
  return simd::where_equal(marks | (marks_within_three & kMarkOfZero), 0);
}

// The moves up to 13 land among these sixteen piles. So their marks are guessed and then corrected
// until they hold. Each round settles at least the first wrong pile, and one is mostly enough.
Bytes settle(Bytes guess, Bytes before, Bytes reached_by_longer) {
  const auto corrected = [&](Bytes marks) {
    const Bytes near = within_three(before, marks);
    return marks_for(reached_by_longer | near | earlier<5>(before, marks) |
                         earlier<8>(before, marks) | earlier<13>(before, marks),
                     near);
  };
  Bytes marks = corrected(guess);
  for (Bytes better = corrected(marks); simd::differ(better, marks); better = corrected(marks))
    marks = better;
  return marks;
}

// WebAssembly folds only a positive distance into its load, so the pointer is a chunk early.
[[gnu::noinline]] bool finish_marks(std::uint8_t* chunk_before) {
  // A load would have to wait for these three to be stored.
  Bytes last = simd::load(chunk_before + kChunk - kLanes);
  Bytes second_last = simd::load(chunk_before + kChunk - 2 * kLanes);
  Bytes third_last = simd::load(chunk_before + kChunk - 3 * kLanes);
  Bytes unreached_before = last;
  Bytes rare{};
  NIMBELL_KEEP_LOOP
  for (std::uint8_t* at = chunk_before; at != chunk_before + kChunk; at += kLanes) {
    Bytes reached = simd::load(at + kChunk) | earlier<34 - 2 * kLanes>(third_last, second_last);
    NIMBELL_UNROLL
    for (const std::uint32_t move : kMiddle) reached = reached | simd::load(at + (kChunk - move));

    // The guess leaves out the last sixteen piles, so that it need not wait for them.
    const Bytes guess = marks_for(reached, within_three(unreached_before, ~reached));
    unreached_before = ~reached;
    const Bytes marks = settle(guess, last, reached | earlier<21 - kLanes>(second_last, last));
    simd::store(at + kChunk, marks);
    rare = rare | where_rare(marks, within_three(last, marks));
    third_last = std::exchange(second_last, std::exchange(last, marks));
  }
  return simd::differ(rare, Bytes{});
}

#else

bool finish_marks(std::uint8_t* chunk_before) {
  constexpr Moves kShort = Moves(kFibonacci).first(8);
  bool has_rare = false;
  for (std::uint8_t* at = chunk_before + kChunk; at != chunk_before + 2 * kChunk; at += kLanes) {
    Bytes reached_by_longer = simd::load(at);
    NIMBELL_UNROLL
    for (const std::uint32_t move : kMiddle)
      reached_by_longer = reached_by_longer | simd::load(at - move);

    NIMBELL_UNROLL
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
      std::uint8_t* const mark = at + lane;
      unsigned reached = reached_by_longer.lanes[lane];
      NIMBELL_UNROLL
      for (const std::uint32_t move : kShort) reached |= *(mark - move);
      const unsigned follows_zero = (mark[-1] | mark[-2] | mark[-3]) & kMarkOfZero;
      *mark = static_cast<std::uint8_t>(~reached & (reached + 1) & (follows_zero - 1));
      has_rare |= (*mark | follows_zero) == 0;
    }
  }
  return has_rare;
}

#endif

}  // namespace

bool mark_chunk(std::uint8_t* chunk, std::uint32_t first_pile) {
  gather_far_moves(chunk, {kFar.begin(), std::ranges::lower_bound(kFar, first_pile + kChunk)});
  return finish_marks(chunk - kChunk);
}

}  // namespace nimbell::fimber
