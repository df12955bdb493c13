#include "core/support/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace nimbell::utf8 {

// The scanner asks for each character in turn, which is too often to call on the platform.
char32_t take(std::string_view& text) {
  constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
  assert(!text.empty());
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size >= 2 && size <= 4 && size <= text.size() &&
      std::ranges::all_of(text.substr(1, size - 1), is_continuation)) {
    char32_t c = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) c = c << 6 | (byte & 0x3F);
    if (c >= kSmallestOfLength[size] && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF)) {
      text.remove_prefix(size);
      return c;
    }
  }
  text.remove_prefix(1);
  return size == 0 ? lead : kReplacement;
}

std::size_t length(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

}  // namespace nimbell::utf8
