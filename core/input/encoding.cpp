#include "core/input/encoding.hpp"

#include <array>

namespace nimbell {
namespace {

// Western Windows writes a no-break space as this one byte, which between ASCII characters can be
// no part of CP949.
std::string with_plain_spaces(std::string_view bytes) {
  std::string plain(bytes);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(plain[at]); };
  for (std::size_t at = 0; (at = plain.find('\xA0', at)) != std::string::npos; ++at) {
    if ((at == 0 || byte(at - 1) < 0x80) && byte(at + 1) < 'A') plain[at] = ' ';
  }
  return plain;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  // Nearly every input is ASCII, and a loop with no exit is vectorised.
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
  return seen < 0x80 || platform::is_utf8(bytes);
}

Encoding detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16LE;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16BE;
  // With no byte order mark, UTF-16 shows in the zero half of its first ASCII character.
  const std::size_t zero = bytes.substr(0, 32).find('\0');
  if (zero != std::string_view::npos && bytes.size() % 2 == 0) {
    return zero % 2 == 1 ? Encoding::Utf16LE : Encoding::Utf16BE;
  }
  return is_utf8(bytes) ? Encoding::Utf8 : Encoding::Cp949;
}

std::string_view label_of(Encoding encoding) {
  constexpr std::array kLabels{"utf-8", "utf-16le", "utf-16be", "euc-kr"};
  return kLabels.at(static_cast<std::size_t>(encoding));
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Utf8) return std::string(bytes);
  if (encoding == Encoding::Cp949) return platform::decode(with_plain_spaces(bytes), encoding);
  return platform::decode(bytes, encoding);
}

}  // namespace nimbell
