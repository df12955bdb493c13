// A pile's mask first gathers the values that its moves reach, and then becomes its own value.
// Only the shortest moves must wait for the piles just before; vectors handle all the others.
#include "core/fimber/fibonacci_table.hpp"

#include <algorithm>
#include <cassert>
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

// Both kernels are small and called often, which lets a browser optimise them early.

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

}  // namespace

void FibonacciTable::extend(std::uint32_t largest) {
  assert(largest <= kLargestFibonacciPile);
  if (largest < size_) return;
  const std::uint32_t size = (largest / kChunk + 1) * kChunk;
  // Reserving first stops the vector from doubling a table of 60 MB.
  masks_.reserve(kChunk + size + kLanes);

  for (; size_ < size; size_ += kChunk) {
    // Cleared only now, so that the chunk is in the cache when it is filled.
    masks_.resize(kChunk + size_ + kChunk + kLanes);
    Mask* const chunk = &masks_[kChunk + size_];
    const Moves far(kFar.begin(), std::ranges::lower_bound(kFar, size_ + kChunk));
    for (std::size_t i = 0; i < far.size(); i += kFarAtOnce)
      gather_far_moves(chunk, far.subspan(i));
    for (std::uint32_t at = 0; at < kChunk; at += kNearStride) finish_values(chunk + at - kChunk);
  }
}

unsigned FibonacciTable::values_between(std::size_t first, std::size_t last) const {
  assert(first <= last && last < size_);
  Mask seen = 0;
  for (const Mask mask : std::span(masks_).subspan(kChunk + first, last - first + 1)) seen |= mask;
  return seen;
}

}  // namespace nimbell::fimber
