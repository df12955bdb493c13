// Puts an execution into a sentence. Code and values are the emphasised parts of it.
#pragma once

#include <string>
#include <string_view>

#include "core/messages/text.hpp"
#include "core/trace/trail/links.hpp"

namespace nimbell::trace {

// As the language would print it.
std::string as_shown(const Datum& value, std::string_view language);

Text quoted(std::string_view code);
Text quoted(const Datum& value, std::string_view language);

// What the execution at the link's end did. `follows` if the sentence comes right after that of the
// link's start.
Text sentence_for(const Dependences& graph, const Link& link, bool follows);

// "dp[3] = 5"
std::string label_of(const Read& read, std::string_view language);

}  // namespace nimbell::trace
