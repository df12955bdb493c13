// Characters as people paste and type them: look-alikes, separators and letter case.
#pragma once

#include <cassert>
#include <string>
#include <string_view>
#include "core/support/utf8.hpp"

namespace nimbell {

inline constexpr char32_t kZeroWidthSpace = 0x200B;

// Takes the first character of a non-empty text, and folds its look-alikes into one: full-width
// forms into ASCII, spaces into ' ', line ends into '\n' and invisible ones into kZeroWidthSpace.
inline char32_t take_character(std::string_view& text) {
  assert(!text.empty());
  const char32_t c = utf8::take(text);
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
  if (c >= 0x2000 && c <= 0x200A) return U' ';
  if (c >= 0x200B && c <= 0x200F) return kZeroWidthSpace;
  switch (c) {
    case U'\r': return U'\n';
    case U'\t':
    case U'\v':
    case U'\f':
    case 0x1A:  // Ctrl-Z, which ends a file typed into a Windows console
    case 0xA0:
    case 0x2028:
    case 0x202F:
    case 0x3000: return U' ';
    case 0x2060:
    case 0xFEFF: return kZeroWidthSpace;
    case U'−': return U'-';
    default: return c;
  }
}

constexpr bool is_digit(char32_t c) {
  return c >= U'0' && c <= U'9';
}

// What may stand between two numbers: white space, and the punctuation of lists and CSV.
constexpr bool is_separator(char32_t c) {
  return c == kZeroWidthSpace || std::u32string_view(U" \n,;[](){}\"").contains(c);
}

// Of ASCII letters only, whatever the locale.
inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace nimbell
