// The helpers of GCC's library that judge solutions often call.
#pragma once

namespace std {

template <class Integer>
constexpr Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : __gcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer __lg(Integer n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std
