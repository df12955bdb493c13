#include "core/text/encoding.hpp"

#include <algorithm>
#include <array>

#include "core/text/utf8.hpp"

namespace nimbell {
namespace {

struct Cp949Character {
  unsigned code;
  char32_t character;
};

constexpr auto kHeadingSyllables = std::to_array<Cp949Character>(
    {{0xBFB9, U'예'}, {0xC1A6, U'제'}, {0xC0D4, U'입'}, {0xB7C2, U'력'}, {0xC3E2, U'출'},
     {0xBAB9, U'복'}, {0xBBE7, U'사'}, {0xC1A4, U'정'}, {0xB4E4, U'답'}, {0xB0E1, U'결'},
     {0xB0FA, U'과'}, {0xB9AE, U'문'}, {0xC5D7, U'테'}, {0xBDBA, U'스'}, {0xC6AE, U'트'},
     {0xC4C9, U'케'}, {0xC0CC, U'이'}, {0xBBF9, U'샘'}, {0xC7C3, U'플'}, {0xB9F8, U'번'}});

char32_t from_cp949(unsigned code) {
  if (code == 0xA1A1) return U'\u3000';
  if (code >= 0xA3A1 && code <= 0xA3FE) return U'！' + (code - 0xA3A1);
  const auto known = std::ranges::find(kHeadingSyllables, code, &Cp949Character::code);
  return known == kHeadingSyllables.end() ? utf8::kReplacement : known->character;
}

std::string cp949_to_utf8(std::string_view bytes) {
  const auto byte = [&](std::size_t at) -> unsigned {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (byte(at) > 0x80 && byte(at + 1) >= 'A') {
      utf8::append(text, from_cp949(byte(at) << 8 | byte(at + 1)));
      ++at;
    } else {
      // A lone 0xA0 is the no-break space of Western Windows.
      utf8::append(text, byte(at) < 0x80 || byte(at) == 0xA0 ? byte(at) : utf8::kReplacement);
    }
  }
  return text;
}

std::string utf16_to_utf8(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return utf8::kReplacement;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if ((c & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      c = 0x10000 + ((c & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    utf8::append(text, c);
  }
  return text;
}

}  // namespace

Encoding detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16LE;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16BE;
  // With no byte order mark, UTF-16 shows in the zero half of its first ASCII character.
  const std::size_t zero = bytes.substr(0, 32).find('\0');
  if (zero != std::string_view::npos && bytes.size() % 2 == 0) {
    return zero % 2 == 1 ? Encoding::Utf16LE : Encoding::Utf16BE;
  }
  return utf8::is_valid(bytes) ? Encoding::Utf8 : Encoding::Cp949;
}

std::string_view label_of(Encoding encoding) {
  constexpr std::array kLabels{"utf-8", "utf-16le", "utf-16be", "euc-kr"};
  return kLabels.at(static_cast<std::size_t>(encoding));
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Utf8) return std::string(bytes);
  if (encoding == Encoding::Cp949) return cp949_to_utf8(bytes);
  return utf16_to_utf8(bytes, encoding == Encoding::Utf16BE);
}

}  // namespace nimbell
