// Compares an output with the answer, for a problem that has no checker.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/messages/diagnostic.hpp"

namespace nimbell::check {

struct TokenRule {
  enum class Spacing : std::uint8_t {
    Ignored,
    InDrawings,  // counts where the answer's lines are set out with it, as a pyramid of stars is
    Counted,
  };

  bool is_case_sensitive = true;
  Spacing spacing = Spacing::InDrawings;
  std::optional<double> absolute_tolerance{};
  std::optional<double> relative_tolerance{};

  // From the arguments of Kattis's default output validator.
  static Result<TokenRule> of_kattis(std::span<const std::string> arguments);
};

// Where they first differ, in a sentence. Nothing if the output is right.
std::optional<Text> difference_between(std::string_view answer, std::string_view output,
                                       const TokenRule& rule);

}  // namespace nimbell::check
