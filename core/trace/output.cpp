#include "core/trace/output.hpp"

#include <algorithm>
#include <cctype>

namespace nimbell::trace {

std::size_t count_of_word(std::string_view text, std::string_view word) {
  const auto is_of_a_word = [&](std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    if (!is_of_a_word(at - 1) && !is_of_a_word(at + word.size())) ++count;
  }
  return count;
}

std::optional<TraceIndex> choice_of_word(const Recording& recording, std::string_view word,
                                         TraceIndex since) {
  const auto has_the_word = [&](const Change& change) {
    return change.value && count_of_word(change.value->text, word) > 0;
  };
  for (TraceIndex trace_step = since; trace_step < recording.trace_steps.size() && !word.empty();
       ++trace_step) {
    const TraceStep& now = recording.trace_steps[trace_step];
    if (!now.printed.empty() || std::ranges::any_of(now.changes, has_the_word)) return trace_step;
  }
  return std::nullopt;
}

}  // namespace nimbell::trace
