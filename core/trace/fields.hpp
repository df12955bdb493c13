// Reads text that has a record a line, with tabs between the fields.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/trace/recording.hpp"

namespace nimbell::trace {

// Takes the text up to the separator off the front.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

inline std::size_t take_count(std::string_view& fields) {
  constexpr Number kLargest = INT32_MAX;
  const Number count = number_in(take_until(fields, '\t')).value_or(0);
  return static_cast<std::size_t>(std::clamp<Number>(count, 0, kLargest));
}

}  // namespace nimbell::trace
