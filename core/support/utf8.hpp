// Stepping through UTF-8 text. Turning bytes into such text is for core/input/encoding.hpp.
#pragma once

#include <cstddef>
#include <string_view>

namespace nimbell::utf8 {

inline constexpr char32_t kReplacement = 0xFFFD;
inline constexpr std::string_view kReplacementText = "\uFFFD";

constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

constexpr bool is_hangul(char32_t c) {
  return c >= U'가' && c <= U'힣';
}

// Removes the first code point of a non-empty text and returns it.
// A malformed sequence costs one byte and reads as kReplacement.
char32_t take(std::string_view& text);

// In code points.
std::size_t length(std::string_view text);

}  // namespace nimbell::utf8
