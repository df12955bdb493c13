// Errors and warnings, as values.
#pragma once

#include <cstddef>
#include <expected>
#include <string_view>
#include <utility>

#include "core/messages/json.hpp"
#include "core/messages/text.hpp"

namespace nimbell {

// Lines and columns count from 1, and columns and lengths are in code points.
// Line 0 stands for something that has no place in the text, such as a bad option.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t length = 0;

  bool operator==(const Place&) const = default;
};

// Where `part`, a view into `text`, stands. LF, CRLF and CR each end a line. O(text).
Place place_of(std::string_view part, std::string_view text);

struct Diagnostic {
  std::string_view code;  // for programs; stable between releases
  Text cause;
  Place place{};

  // "Line 3, column 1: " and the cause.
  Text with_place() const;
  Json to_json(Language language) const;
};

template <class Value>
using Result = std::expected<Value, Diagnostic>;

inline std::unexpected<Diagnostic> failure(std::string_view code, Text cause, Place place = {}) {
  return std::unexpected(Diagnostic{code, std::move(cause), place});
}

// A user's words made fit for a message: short, and free of control characters.
Text excerpt(std::string_view words, int longest = 28);

}  // namespace nimbell
