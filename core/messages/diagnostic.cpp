#include "core/messages/diagnostic.hpp"

#include <cassert>

#include "core/messages/catalogue/reading.hpp"
#include "core/support/utf8.hpp"

namespace nimbell {

Place place_of(std::string_view part, std::string_view text) {
  assert(part.data() >= text.data() && part.data() + part.size() <= text.data() + text.size());
  const auto offset = static_cast<std::size_t>(part.data() - text.data());
  std::size_t line = 1;
  std::size_t line_start = 0;
  for (std::size_t at = 0; at < offset; ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
      ++line;
      line_start = at + 1;
    }
  }
  return {line, utf8::length(text.substr(line_start, offset - line_start)) + 1, utf8::length(part)};
}

Text Diagnostic::with_place() const {
  return place.line == 0 ? cause : Text(msg::at_place, place.line, place.column, cause);
}

Json Diagnostic::to_json(Language language) const {
  const auto counted = [&](std::size_t number) { return place.line == 0 ? Json() : Json(number); };
  return Json::object({{"code", code},
                       {"line", counted(place.line)},
                       {"column", counted(place.column)},
                       {"message", cause.in(language)}});
}

Text excerpt(std::string_view words, int longest) {
  std::string shown;
  for (int count = 0; count < longest && !words.empty(); ++count) {
    const std::string_view from = words;
    const char32_t c = utf8::take(words);
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (c == U'\t') {
      shown += ' ';
    } else if (c == U'\n' || c == U'\r') {
      shown += c == U'\n' ? "\\n" : "\\r";
    } else if (control || reorders || c == utf8::kReplacement) {
      shown += utf8::kReplacementText;
    } else {
      shown += from.substr(0, from.size() - words.size());
    }
  }
  return Text::literal(words.empty() ? shown : shown + "…");
}

}  // namespace nimbell
