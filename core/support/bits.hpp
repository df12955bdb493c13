#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace nimbell {

// std::bit_width, whose return type differs from one standard library to the next.
constexpr int bits_in(std::uint64_t number) {
  return 64 - std::countl_zero(number);
}

// The bytes at any address as one number, with the first of them lowest.
template <class Number>
Number little_endian(const void* bytes) {
  Number number = 0;
  std::memcpy(&number, bytes, sizeof number);
  return std::endian::native == std::endian::big ? std::byteswap(number) : number;
}

}  // namespace nimbell
