#pragma once

#include <bit>
#include <cstdint>

namespace nimbell {

// std::bit_width, whose return type differs from one standard library to the next.
constexpr int bits_in(std::uint64_t number) {
  return 64 - std::countl_zero(number);
}

}  // namespace nimbell
