#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>

#include "core/input/encoding.hpp"
#include "core/support/utf8.hpp"

namespace nimbell {
namespace {

constexpr const char* kCodePoints =
    std::endian::native == std::endian::big ? "UTF-32BE" : "UTF-32LE";

class Converter {
 public:
  Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {}
  ~Converter() { iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  // Moves bytes from `in` to `out`, up to the first that are malformed.
  void convert(std::string_view& in, std::string& out) const {
    std::array<char, 4096> piece{};
    char* from = const_cast<char*>(in.data());  // iconv only reads it
    std::size_t left = in.size();
    for (bool full = true; full;) {
      char* to = piece.data();
      std::size_t room = piece.size();
      full = iconv(handle_, &from, &left, &to, &room) == SIZE_MAX && errno == E2BIG;
      out.append(piece.data(), to);
    }
    in.remove_prefix(in.size() - left);
  }

 private:
  iconv_t handle_;
};

std::string to_utf8_from(const char* encoding, std::size_t unit_bytes, std::string_view bytes) {
  const Converter converter(encoding, "UTF-8");
  std::string text;
  for (converter.convert(bytes, text); !bytes.empty(); converter.convert(bytes, text)) {
    text += utf8::kReplacementText;
    bytes.remove_prefix(std::min(unit_bytes, bytes.size()));
  }
  return text;
}

}  // namespace

bool platform::is_utf8(std::string_view bytes) {
  std::string code_points;
  Converter("UTF-8", kCodePoints).convert(bytes, code_points);
  return bytes.empty();
}

std::string platform::decode(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Cp949) return to_utf8_from("CP949", 1, bytes);
  return to_utf8_from(encoding == Encoding::Utf16BE ? "UTF-16BE" : "UTF-16LE", 2, bytes);
}

}  // namespace nimbell
