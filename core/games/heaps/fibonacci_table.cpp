#include "core/games/heaps/fibonacci_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <span>

#include "core/support/simd.hpp"

namespace nimbell::fimber {
namespace {

// Bit i is set if the pile i further on is rare.
std::uint64_t rare_among_sixteen(const std::uint8_t* marks) {
  const auto zeros = [&](int below) {
    return simd::mask_of(simd::load(marks - below), kMarkOfZero);
  };
  return simd::mask_of(simd::load(marks), 0) & ~(zeros(1) | zeros(2) | zeros(3));
}

constexpr std::uint32_t size_for(std::uint32_t largest) {
  return (largest / FibonacciTable::kChunk + 1) * FibonacciTable::kChunk;
}

}  // namespace

void FibonacciTable::reserve(std::uint32_t largest) {
  marks_.reserve(kMargin + size_for(largest));
}

void FibonacciTable::extend(std::uint32_t largest) {
  assert(largest <= kLargestFibonacciPile);
  if (largest < size_) return;
  // Reserving first stops the vector from doubling a table of 30 MB.
  reserve(largest);
  marks_.resize(kMargin + size_for(largest));
  for (; size_ <= largest; size_ += kChunk) {
    rare_before_chunk_.push_back(static_cast<std::uint32_t>(rare_.size()));
    const bool has_rare = mark_chunk(&marks_[kMargin + size_], size_);
    if (has_rare) list_rare(size_);
  }
}

[[gnu::noinline]] void FibonacciTable::list_rare(std::uint32_t first) {
  const std::uint8_t* const marks = &marks_[kMargin];
  for (std::uint32_t start = first; start < first + kChunk; start += sizeof(simd::Bytes)) {
    for (auto found = rare_among_sixteen(marks + start); found != 0; found &= found - 1) {
      const std::uint32_t pile = start + static_cast<std::uint32_t>(std::countr_zero(found));
      Mask reached = (1U << kFirstRare) - 1;
      NIMBELL_UNROLL
      for (const std::uint32_t move : kFibonacci) {
        if (move > pile) break;
        if (sign_at(marks + pile - move) == 0) reached |= 1U << rare_value(pile - move);
      }
      rare_.push_back({pile, static_cast<std::uint32_t>(std::countr_one(reached))});
    }
  }
}

std::span<const FibonacciTable::Rare> FibonacciTable::rare_from(std::size_t pile) const {
  const auto from_chunk = std::span(rare_).subspan(rare_before_chunk_[pile / kChunk]);
  return {std::ranges::find_if(from_chunk, [=](Rare rare) { return rare.pile >= pile; }),
          from_chunk.end()};
}

unsigned FibonacciTable::rare_value(std::size_t pile) const {
  assert(rare_from(pile).front().pile == pile);
  return rare_from(pile).front().value;
}

unsigned FibonacciTable::values_between(std::size_t first, std::size_t last) const {
  assert(first <= last && last < size_);
  const auto marks_below = [&](unsigned distance) {
    return std::span(marks_).subspan(kMargin + first - distance, last - first + 1);
  };
  std::uint8_t marks = 0;
  for (const std::uint8_t mark : marks_below(0)) marks |= mark;
  unsigned seen = (marks & kMarkOfZero) | (marks & ~kMarkOfZero) << kLastUnmarked;
  for (unsigned value = 1; value <= kLastUnmarked; ++value) {
    const auto below = marks_below(value);
    if (std::ranges::find(below, kMarkOfZero) != below.end()) seen |= 1U << value;
  }
  for (const Rare rare : rare_from(first)) {
    if (rare.pile > last) break;
    seen |= 1U << rare.value;
  }
  return seen;
}

}  // namespace nimbell::fimber
