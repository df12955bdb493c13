#include "core/input/file_names.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/input/encoding.hpp"
#include "core/support/characters.hpp"

namespace nimbell {
namespace {

// In lower case, with each number after a byte that gives its length. A slash sorts first, so that
// a folder's files stay together.
std::string sort_key(std::string_view path) {
  std::string key;
  while (!path.empty()) {
    const std::size_t digits = std::min(path.find_first_not_of("0123456789"), path.size());
    if (digits > 0) (key += '0') += static_cast<char>(std::min<std::size_t>(digits, INT8_MAX));
    const std::size_t taken = std::max<std::size_t>(digits, 1);
    key += path[0] == '/' ? "\1" : in_lower_case(path.substr(0, taken));
    path.remove_prefix(taken);
  }
  return key;
}

// Takes the next letter if it is one of `count` from `first` on, and gives which.
std::optional<char32_t> take_letter(std::string_view& text, char32_t first, char32_t count) {
  std::string_view rest = text;
  const char32_t index = rest.empty() ? count : utf8::take(rest) - first;
  if (index >= count) return std::nullopt;
  text = rest;
  return index;
}

// By the arithmetic of the Unicode Standard, section 3.12.
std::string with_hangul_composed(std::string_view text) {
  constexpr char32_t kLeads = 19;
  constexpr char32_t kVowels = 21;
  constexpr char32_t kTails = 27;
  std::string composed;
  while (!text.empty()) {
    std::string_view rest = text;
    const auto lead = take_letter(rest, 0x1100, kLeads);
    const auto vowel = take_letter(rest, 0x1161, kVowels);
    if (!lead || !vowel) {
      composed += text.front();
      text.remove_prefix(1);
      continue;
    }
    const auto tail = take_letter(rest, 0x11A8, kTails);
    const char32_t syllable =
        0xAC00 + (*lead * kVowels + *vowel) * (kTails + 1) + (tail ? *tail + 1 : 0);
    for (const char32_t byte :
         {0xE0 | syllable >> 12, 0x80 | (syllable >> 6 & 0x3F), 0x80 | (syllable & 0x3F)})
      composed += static_cast<char>(byte);
    text = rest;
  }
  return composed;
}

// ASCII and the 2,350 syllables of KS X 1001. No Hangul in UTF-8 looks like those.
bool is_hangul_in_cp949(std::string_view bytes) {
  const auto lies_in = [&](std::size_t at, unsigned char least, unsigned char most) {
    return at < bytes.size() && static_cast<unsigned char>(bytes[at]) >= least &&
           static_cast<unsigned char>(bytes[at]) <= most;
  };
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (lies_in(at, 0, 0x7F)) continue;
    if (!lies_in(at, 0xB0, 0xC8) || !lies_in(at + 1, 0xA1, 0xFE)) return false;
    ++at;
  }
  return true;
}

}  // namespace

std::string unflagged_name_from(std::string_view bytes) {
  return file_name_from(is_hangul_in_cp949(bytes) ? to_utf8(bytes, Encoding::Cp949) : bytes);
}

std::string file_name_from(std::string_view bytes) {
  std::string name = with_hangul_composed(to_utf8(bytes, detect_encoding(bytes)));
  std::ranges::replace(name, '\\', '/');
  return name;
}

bool comes_before(std::string_view path, std::string_view other) {
  return std::pair(sort_key(path), path) < std::pair(sort_key(other), other);
}

bool has_ending(std::string_view path, std::initializer_list<std::string_view> endings) {
  const std::string lower = in_lower_case(path);
  return std::ranges::any_of(endings, [&](auto ending) { return lower.ends_with(ending); });
}

std::string_view path_up_to(std::string_view path, bool (*test)(std::string_view name)) {
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (test(path.substr(start, end - start))) return path.substr(0, end);
    start = end + 1;
  }
  return {};
}

bool is_hidden(std::string_view path) {
  const auto hides = [](std::string_view name) {
    return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX";
  };
  return !path_up_to(path, hides).empty();
}

}  // namespace nimbell
