// A link's fragment, in and out of addresses and of the words around them.
#include <algorithm>
#include <charconv>

#include "core/link/codec.hpp"

namespace nimbell {
namespace {

constexpr bool is_alphanumeric(char c) {
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

constexpr bool is_space(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

// The first run of letters and digits, once percent escapes are undone.
std::string first_word(std::string_view text) {
  std::string word;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto c = static_cast<unsigned char>(text[at]);
    const char* const digits = text.data() + at + 1;
    if (c == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, c, 16).ptr == digits + 2)
      at += 2;
    if (is_alphanumeric(static_cast<char>(c))) {
      word += static_cast<char>(c);
    } else if (!word.empty()) {
      break;
    }
  }
  return word;
}

}  // namespace

std::optional<std::string> find_fragment(std::string_view text) {
  // Not find_last_not_of(), which makes a call for each of perhaps millions of blank lines.
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  const bool is_address = text.contains("://");
  const bool is_one_word = std::ranges::none_of(text, is_space);
  if (!is_address && !is_one_word) return std::nullopt;

  std::size_t mark = text.find('#');
  if (mark == std::string_view::npos) mark = text.find("%23");
  const bool has_mark = mark != std::string_view::npos;
  // That is a number, which may be millions of digits long.
  if (!has_mark && !is_address && text.find_first_of("0123456789") == 0) return std::nullopt;
  std::string word = has_mark || !is_address ? first_word(text.substr(has_mark ? mark : 0)) : "";
  // An address among other words may just be a heading, unless its fragment looks like ours.
  if (starts_like_a_fragment(word) || (is_one_word && (is_address || mark == 0))) return word;
  return std::nullopt;
}

std::string url_of(std::string_view page, std::string_view fragment) {
  return std::string(page.substr(0, page.find('#'))) + '#' + std::string(fragment);
}

}  // namespace nimbell
