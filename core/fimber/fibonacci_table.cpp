// A pile's mask first gathers the values that its moves reach, and then becomes its own value.
// Only the shortest moves must wait for the piles just before; vectors handle all the others.
#include "core/fimber/fibonacci_table.hpp"

#include <algorithm>
#include <span>

#include "core/support/simd.hpp"

namespace nimbell::fimber {
namespace {

using Mask = FibonacciTable::Mask;
using Moves = std::span<const std::uint32_t>;

constexpr std::uint32_t kChunk = FibonacciTable::kChunk;
constexpr std::uint32_t kLanes = sizeof(simd::Bytes) / sizeof(Mask);
constexpr std::uint32_t kFarStride = 8 * kLanes;
constexpr std::uint32_t kNearStride = 4 * kLanes;

constexpr Moves kShort = Moves(kFibonacci).first(7);        // 1 to 21
constexpr Moves kMiddle = Moves(kFibonacci).subspan(7, 6);  // 34 to 377
constexpr Moves kFar = Moves(kFibonacci).subspan(13);       // 610 and up
static_assert(kMiddle.front() >= 2 * kLanes && kMiddle.back() <= kChunk && kFar.front() >= kChunk);

constexpr unsigned lowest_clear_bit(unsigned bits) {
  return ~bits & (bits + 1);
}

// Both kernels are small, unrolled and called often. That lets a browser optimise them early,
// and lets WebAssembly fold every constant distance into its load.

[[gnu::noinline]] void gather_far_moves(Mask* masks, Moves moves) {
  std::array<simd::Bytes, kFarStride / kLanes> reached{simd::load(masks)};
  for (const std::uint32_t move : moves) {
    const Mask* from = masks - move;
    NIMBELL_UNROLL
    for (std::size_t v = 0; v < reached.size(); ++v) {
      reached[v] = reached[v] | simd::load(from + v * kLanes);
    }
  }
  NIMBELL_UNROLL
  for (std::size_t v = 0; v < reached.size(); ++v) simd::store(masks + v * kLanes, reached[v]);
}

// Takes a pointer one chunk early, because a load can only fold a positive distance.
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
  if (largest < size_) return;
  const std::uint32_t size = (largest / kChunk + 1) * kChunk;
  // Reserving first stops the vector from doubling a table of 60 MB.
  masks_.reserve(kChunk + size + kLanes);
  masks_.resize(kChunk + size + kLanes);

  for (; size_ < size; size_ += kChunk) {
    Mask* const chunk = &masks_[kChunk + size_];
    const Moves far(kFar.begin(), std::ranges::lower_bound(kFar, size_ + kChunk));
    for (std::uint32_t at = 0; at < kChunk; at += kFarStride) gather_far_moves(chunk + at, far);
    for (std::uint32_t at = 0; at < kChunk; at += kNearStride) finish_values(chunk + at - kChunk);
  }
}

unsigned FibonacciTable::values_between(std::size_t first, std::size_t last) const {
  Mask seen = 0;
  for (const Mask mask : std::span(masks_).subspan(kChunk + first, last - first + 1)) seen |= mask;
  return seen;
}

}  // namespace nimbell::fimber
