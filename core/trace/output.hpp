// Where a program's answer comes from.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/trace/recording.hpp"

namespace nimbell::trace {

// As a whole word, so that "do" is not found in "dosu".
std::size_t count_of_word(std::string_view text, std::string_view word);

// The first trace step from `since` on at which the word appears in a variable, or anything is
// printed.
std::optional<TraceIndex> choice_of_word(const Recording& recording, std::string_view word,
                                         TraceIndex since);

}  // namespace nimbell::trace
