#pragma once

#include <cstdint>
#include <string>

#include "core/support/bit_stream.hpp"

namespace nimbell::testing {

// Puts a true checksum on any text, as a hostile sender could. This CRC-32 is written apart from
// the codec's, so it also checks that one against the format.
inline std::string signed_text(const std::string& text) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : text) {
    for (int bit = 0; bit < 8; ++bit)
      crc = ((crc ^ byte >> bit) & 1) == 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
  }
  return text + base62(~crc, 6);
}

}  // namespace nimbell::testing
