// What My code shows of a problem, and the inputs that a program can be tried on there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/playground/variant.hpp"

namespace nimbell::app {

// With an error, it has nothing else.
struct GivenInput {
  std::string text{};  // as the judge writes it
  std::string answer{};
  std::string fragment{};  // of a link to it
  std::string error{};
};

struct Statement {
  std::vector<std::string> rules;  // in paragraphs
  std::string input;
  std::string output;
  std::string limits;  // "1 s · 128 MB"
  std::vector<GivenInput> samples;
};

Statement statement_of(const Variant& variant, Language language, Games games);

// The text may be as untidy as any paste, or a link.
GivenInput read_input(std::string_view text, const Variant& variant, Language language,
                      Games games);

}  // namespace nimbell::app
