// Sixteen bytes at a time: one vocabulary over SSE2, NEON, WebAssembly SIMD and plain loops.
//
// Define NIMBELL_PORTABLE to get the plain loops on any processor.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#if !defined(NIMBELL_PORTABLE) && defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define NIMBELL_VECTORS
#elif !defined(NIMBELL_PORTABLE) && defined(__SSE2__)
#include <emmintrin.h>
#define NIMBELL_VECTORS
#elif !defined(NIMBELL_PORTABLE) && defined(__ARM_NEON) && defined(__AARCH64EL__)
#include <arm_neon.h>
#define NIMBELL_VECTORS
#endif

// Before a loop of constant length, in a kernel that was measured to need it.
#define NIMBELL_UNROLL _Pragma("GCC unroll 64")

// Before a loop that is nearly always too short to gain from being vectorised.
#ifdef __clang__
#define NIMBELL_KEEP_LOOP _Pragma("clang loop vectorize(disable) unroll(disable)")
#else
#define NIMBELL_KEEP_LOOP
#endif

namespace nimbell::simd {

#ifdef NIMBELL_VECTORS

using Bytes = std::uint8_t __attribute__((vector_size(16)));

// Bit i is set where byte i equals `value`.
inline std::uint64_t mask_of(Bytes bytes, std::uint8_t value) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(static_cast<v128_t>(bytes == value));
#elifdef __ARM_NEON
  // NEON has no such instruction, so each half's bits are added up.
  constexpr Bytes kBits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const auto bits =
      __builtin_bit_cast(uint8x16_t, kBits & __builtin_bit_cast(Bytes, bytes == value));
  return vaddv_u8(vget_low_u8(bits)) | std::uint64_t{vaddv_u8(vget_high_u8(bits))} << 8;
#else
  return static_cast<unsigned>(_mm_movemask_epi8(__builtin_bit_cast(__m128i, bytes == value)));
#endif
}

// a[0], b[0], a[1], b[1], … a[7], b[7]
inline Bytes interleave(Bytes a, Bytes b) {
  return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// The next three would be slow as plain loops, so a kernel that uses them has a plain twin.

// All ones where a byte equals `value`, and zero elsewhere.
inline Bytes where_equal(Bytes bytes, std::uint8_t value) {
  return __builtin_bit_cast(Bytes, bytes == value);
}

// The sixteen bytes that start `Distance` ahead of `now`, in a row where `before` precedes it.
template <std::size_t Distance>
Bytes earlier(Bytes before, Bytes now) {
#if defined(__wasm_simd128__) || defined(__ARM_NEON)
  return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
    return __builtin_shufflevector(before, now, (16 - Distance + Lane)...);
  }(std::make_index_sequence<16>());
#else
  return __builtin_bit_cast(Bytes,
                            _mm_srli_si128(__builtin_bit_cast(__m128i, before), 16 - Distance) |
                                _mm_slli_si128(__builtin_bit_cast(__m128i, now), Distance));
#endif
}

inline bool differ(Bytes a, Bytes b) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(static_cast<v128_t>(a ^ b));
#elifdef __ARM_NEON
  return vmaxvq_u32(__builtin_bit_cast(uint32x4_t, a ^ b)) != 0;
#else
  return mask_of(a ^ b, 0) != 0xFFFF;
#endif
}

#else

struct Bytes {
  std::array<std::uint8_t, 16> lanes;

  friend Bytes operator+(Bytes a, const Bytes& b) {
    for (std::size_t i = 0; i < 16; ++i) a.lanes[i] += b.lanes[i];
    return a;
  }

  friend Bytes operator|(Bytes a, const Bytes& b) {
    for (std::size_t i = 0; i < 16; ++i) a.lanes[i] |= b.lanes[i];
    return a;
  }
};

inline std::uint64_t mask_of(const Bytes& bytes, std::uint8_t value) {
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i < 16; ++i) mask |= std::uint64_t{bytes.lanes[i] == value} << i;
  return mask;
}

inline Bytes interleave(const Bytes& a, const Bytes& b) {
  Bytes mixed{};
  for (std::size_t i = 0; i < 16; ++i) mixed.lanes[i] = (i % 2 == 0 ? a : b).lanes[i / 2];
  return mixed;
}

#endif

// Neither needs alignment.
inline Bytes load(const void* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline void store(void* to, Bytes bytes) {
  std::memcpy(to, &bytes, sizeof bytes);
}

}  // namespace nimbell::simd
