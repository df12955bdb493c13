// What Python's exceptions mean, in plain words.
#pragma once

#include <optional>
#include <string_view>

#include "core/messages/text.hpp"

namespace nimbell::check::logs {

// Of a line such as "IndexError: list index out of range". Nothing for a rare one.
std::optional<Text> meaning_in_python(std::string_view exception);

}  // namespace nimbell::check::logs
