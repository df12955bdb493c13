// Calls whose arguments may affect one another, and how to fix the order of their evaluation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/check/c_source/tokens.hpp"

namespace nimbell::check::c_source {

enum class Order : std::uint8_t {
  LeftToRight,  // as in Clang
  RightToLeft,  // as in the judge's GCC
};

struct UnorderedCall {
  struct Argument {
    Span span;
    bool is_changed_variable;  // as the first of f(i, i++)
  };

  Line line;
  Span span;                        // from the start of its callee
  std::vector<Argument> arguments;  // but for constants
  bool takes_values;                // and no references
  bool is_declaration;              // as in `Point p(next(), next());`
};

// A call within another's arguments comes before that one.
std::vector<UnorderedCall> unordered_calls(const Tokens& tokens, Dialect dialect);

// Evaluates the arguments ahead of the call. Calls must be taken in the order of their list.
void impose(Rewrite& source, Dialect dialect, const UnorderedCall& call, Order order);

}  // namespace nimbell::check::c_source
