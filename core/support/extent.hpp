#pragma once

#include <algorithm>
#include <limits>

namespace nimbell {

// The least and the greatest of some numbers.
template <class Number>
struct Extent {
  Number low = std::numeric_limits<Number>::max();
  Number high = 0;

  constexpr void include(Extent other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
  }

  constexpr void include(Number number) { include({number, number}); }
  constexpr bool empty() const { return low > high; }
  bool operator==(const Extent&) const = default;
};

}  // namespace nimbell
