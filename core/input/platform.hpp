// What the platform does for the core: iconv natively (iconv.cpp), and TextDecoder in the
// project's own WebAssembly (web/bindings/decoder.cpp).
#pragma once

#include <string>
#include <string_view>

#include "core/input/encoding.hpp"

namespace nimbell::platform {

bool is_utf8(std::string_view bytes);

// From UTF-16 or CP949 to UTF-8, with U+FFFD for what is malformed. A byte order mark is kept.
std::string decode(std::string_view bytes, Encoding encoding);

}  // namespace nimbell::platform
