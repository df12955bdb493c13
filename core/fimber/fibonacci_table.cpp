// A pile's mask first gathers the values that its moves reach, and then becomes its own value.
// Only the shortest moves must wait for the piles just before; vectors handle all the others.
#include "core/fimber/fibonacci_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <span>

#include "core/support/simd.hpp"

namespace nimbell::fimber {
namespace {

using Mask = FibonacciTable::Mask;
using Moves = std::span<const std::uint32_t>;

constexpr std::uint32_t kChunk = FibonacciTable::kChunk;
constexpr std::uint32_t kLanes = sizeof(simd::Bytes) / sizeof(Mask);
constexpr std::size_t kFarAtOnce = 6;
constexpr std::uint32_t kNearStride = 8 * kLanes;

constexpr Moves kShort = Moves(kFibonacci).first(7);        // 1 to 21
constexpr Moves kMiddle = Moves(kFibonacci).subspan(7, 6);  // 34 to 377
constexpr Moves kFar = Moves(kFibonacci).subspan(13);       // 610 and up
static_assert(kMiddle.front() >= 2 * kLanes && kMiddle.back() <= kChunk && kFar.front() >= kChunk);

constexpr unsigned lowest_clear_bit(unsigned bits) {
  return ~bits & (bits + 1);
}

// The kernels are small and called often, which lets a browser optimise them early.

// Streams through the chunk once for up to kFarAtOnce moves. With fewer, the last is repeated.
[[gnu::noinline]] void gather_far_moves(Mask* chunk, Moves moves) {
  std::array<const Mask*, kFarAtOnce> sources{};
  NIMBELL_UNROLL
  for (std::size_t i = 0; i < kFarAtOnce; ++i)
    sources[i] = chunk - moves[std::min(i, moves.size() - 1)];

  for (std::uint32_t at = 0; at < kChunk; at += kLanes) {
    simd::Bytes reached = simd::load(chunk + at);
    NIMBELL_UNROLL
    for (const Mask* source : sources) reached = reached | simd::load(source + at);
    simd::store(chunk + at, reached);
  }
}

// Unrolled, so that WebAssembly folds each distance into its load. It can only fold a positive
// one, which is why the pointer is a chunk early.
[[gnu::noinline]] void finish_values(Mask* chunk_before) {
  NIMBELL_UNROLL
  for (std::uint32_t done = 0; done < kNearStride; done += kLanes) {
    Mask* const masks = chunk_before + kChunk + done;

    // One vector ahead, so that the serial part never waits for this store.
    simd::Bytes ahead = simd::load(masks + kLanes);
    NIMBELL_UNROLL
    for (const std::uint32_t move : kMiddle) ahead = ahead | simd::load(masks + kLanes - move);
    simd::store(masks + kLanes, ahead);

    NIMBELL_UNROLL
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
      unsigned reached = masks[lane];
      NIMBELL_UNROLL
      for (std::size_t i = kShort.size(); i > 0; --i) reached |= *(masks + lane - kShort[i - 1]);
      masks[lane] = static_cast<Mask>(lowest_clear_bit(reached));
    }
  }
}

// A move that is too large lands on the zero before the table, so that no pile needs a branch.
[[gnu::noinline]] unsigned count_in_batch(const Mask* zero, std::span<const std::uint32_t> piles,
                                          Moves far, unsigned change) {
  unsigned count = 0;
  for (const std::uint32_t pile : piles) {
    const std::uint32_t at = pile + 1;
    const unsigned wanted = 1U << (static_cast<unsigned>(std::countr_zero(zero[at])) ^ change);
    const Mask* const chunk_before = zero + at - kChunk;
    unsigned found = 0;
    NIMBELL_UNROLL
    for (const std::uint32_t move : kShort) found += chunk_before[kChunk - move] & wanted;
    NIMBELL_UNROLL
    for (const std::uint32_t move : kMiddle) found += chunk_before[kChunk - move] & wanted;
    NIMBELL_KEEP_LOOP
    for (const std::uint32_t move : far) found += zero[at - std::min(move, at)] & wanted;
    count += found >> std::countr_zero(wanted);
  }
  return count;
}

[[gnu::noinline]] void count_all_of(std::uint32_t pile, const Mask* masks,
                                    FibonacciTable::MovesByChange& counts) {
  const int own = std::countr_zero<unsigned>(masks[pile]);
  for (const std::uint32_t move : kFibonacci) {
    if (move > pile) break;
    ++counts[own ^ std::countr_zero<unsigned>(masks[pile - move])];
  }
}

// Nearly sorted, so that each move's reads run through the table once, and not all over it.
std::vector<std::uint32_t> by_region(std::span<const std::uint64_t> piles, std::uint32_t size) {
  constexpr int kRegionBits = 9;
  const auto region_of = [](std::uint64_t pile) {
    return static_cast<std::uint32_t>(pile) >> kRegionBits;
  };
  std::vector<std::uint32_t> ends((size >> kRegionBits) + 1);
  for (const std::uint64_t pile : piles) ++ends[region_of(pile)];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::uint32_t> sorted(piles.size());
  for (const std::uint64_t pile : piles)
    sorted[--ends[region_of(pile)]] = static_cast<std::uint32_t>(pile);
  return sorted;
}

constexpr std::uint32_t size_for(std::uint32_t largest) {
  return (largest / kChunk + 1) * kChunk;
}

}  // namespace

void FibonacciTable::reserve(std::uint32_t largest) {
  masks_.reserve(kChunk + size_for(largest) + kLanes);
}

void FibonacciTable::extend(std::uint32_t largest) {
  assert(largest <= kLargestFibonacciPile);
  if (largest < size_) return;
  // Reserving first stops the vector from doubling a table of 60 MB.
  reserve(largest);
  for (; size_ <= largest; size_ += kChunk) {
    // Cleared only now, so that the chunk is in the cache when it is filled.
    masks_.resize(kChunk + size_ + kChunk + kLanes);
    Mask* const chunk = &masks_[kChunk + size_];
    const Moves far(kFar.begin(), std::ranges::lower_bound(kFar, size_ + kChunk));
    for (std::size_t i = 0; i < far.size(); i += kFarAtOnce)
      gather_far_moves(chunk, far.subspan(i));
    for (std::uint32_t at = 0; at < kChunk; at += kNearStride) finish_values(chunk + at - kChunk);
  }
}

std::uint64_t FibonacciTable::count_moves(std::span<const std::uint64_t> piles,
                                          unsigned change) const {
  constexpr std::size_t kBatch = 64;
  assert(std::ranges::all_of(piles, [&](std::uint64_t pile) { return pile < size_; }));
  const std::vector<std::uint32_t> sorted = by_region(piles, size_);
  std::uint64_t count = 0;
  for (std::size_t done = 0; done < sorted.size(); done += kBatch) {
    const auto batch = std::span(sorted).subspan(done, std::min(kBatch, sorted.size() - done));
    const Moves far(kFar.begin(), std::ranges::upper_bound(kFar, std::ranges::max(batch)));
    count += count_in_batch(&masks_[kChunk - 1], batch, far, change);
  }
  return count;
}

FibonacciTable::MovesByChange FibonacciTable::count_all_moves(
    std::span<const std::uint64_t> piles) const {
  assert(std::ranges::all_of(piles, [&](std::uint64_t pile) { return pile < size_; }));
  MovesByChange counts{};
  for (const std::uint32_t pile : by_region(piles, size_))
    count_all_of(pile, &masks_[kChunk], counts);
  return counts;
}

unsigned FibonacciTable::values_between(std::size_t first, std::size_t last) const {
  assert(first <= last && last < size_);
  Mask seen = 0;
  for (const Mask mask : std::span(masks_).subspan(kChunk + first, last - first + 1)) seen |= mask;
  return seen;
}

}  // namespace nimbell::fimber
