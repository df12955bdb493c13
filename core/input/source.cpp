#include "core/input/source.hpp"

#include "core/input/encoding.hpp"
#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

Diagnostic text_too_long() {
  return {"text_too_long", Text(msg::text_too_long, kMaxTextBytes >> 20), {1, 1, 0}};
}

Result<Source> Source::decode(std::string_view bytes) {
  if (bytes.size() > kMaxTextBytes) return std::unexpected(text_too_long());
  Source source;
  source.bytes_ = bytes;
  if (const Encoding encoding = detect_encoding(bytes); encoding != Encoding::Utf8) {
    source.converted_ = to_utf8(bytes, encoding);
  }
  return source;
}

std::string_view Source::text() const {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string_view text = converted_.empty() ? bytes_ : converted_;
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace nimbell
