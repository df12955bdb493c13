// From the bytes of a file to UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nimbell {

enum class Encoding : std::uint8_t { Utf8, Utf16LE, Utf16BE, Cp949 };

bool is_utf8(std::string_view bytes);

// Whatever is neither UTF-16 nor valid UTF-8 counts as CP949, Korean Windows' default.
Encoding detect_encoding(std::string_view bytes);

// The name that a browser's TextDecoder knows.
std::string_view label_of(Encoding encoding);

// UTF-8 is returned as it is. In the others, what is malformed becomes U+FFFD.
std::string to_utf8(std::string_view bytes, Encoding encoding);

// The one library call of each host: iconv natively (iconv.cpp), and TextDecoder in the project's
// own WebAssembly (web/bindings/decoder.cpp).
namespace platform {

bool is_utf8(std::string_view bytes);

// From UTF-16 or CP949 to UTF-8, with U+FFFD for what is malformed. A byte order mark is kept.
std::string decode(std::string_view bytes, Encoding encoding);

}  // namespace platform
}  // namespace nimbell
