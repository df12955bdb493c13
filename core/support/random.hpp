// Random numbers that are the same on every platform, which <random>'s distributions are not.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace nimbell {

// SplitMix64. Its output is fixed for ever, because seeds are shared.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  // From 0 to bound - 1. The remainder's bias is below bound / 2^64, which no use here can see.
  template <class Number>
  constexpr Number below(Number bound) {
    assert(bound > 0);
    return static_cast<Number>(next() % static_cast<std::uint64_t>(bound));
  }

  // Both ends included.
  constexpr std::uint64_t between(std::uint64_t low, std::uint64_t high) {
    assert(low <= high);
    return low + below(high - low + 1);
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace nimbell
