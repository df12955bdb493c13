#include "core/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace nimbell::utf8 {
namespace {

// The smallest code point that needs a sequence of each length.
constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};

constexpr bool is_scalar(char32_t c) {
  return c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

}  // namespace

char32_t take(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size >= 2 && size <= 4 && size <= text.size() &&
      std::ranges::all_of(text.substr(1, size - 1), is_continuation)) {
    char32_t c = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) c = c << 6 | (byte & 0x3F);
    if (c >= kSmallest[size] && is_scalar(c)) {
      text.remove_prefix(size);
      return c;
    }
  }
  text.remove_prefix(1);
  return size == 0 ? lead : kReplacement;
}

void append(std::string& text, char32_t c) {
  if (!is_scalar(c)) c = kReplacement;
  std::size_t size = 4;
  while (c < kSmallest[size]) --size;
  const char32_t marker = size == 1 ? 0 : 0xFF00U >> size;
  text += static_cast<char>(marker | c >> (6 * (size - 1)));
  while (--size > 0) text += static_cast<char>(0x80 | (c >> (6 * (size - 1)) & 0x3F));
}

bool is_valid(std::string_view bytes) {
  // Nearly every input is ASCII, and a loop with no exit is vectorised.
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
  if (seen < 0x80) return true;

  while (!bytes.empty()) {
    const std::size_t before = bytes.size();
    if (take(bytes) == kReplacement && before - bytes.size() == 1) return false;
  }
  return true;
}

std::size_t length(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

}  // namespace nimbell::utf8
