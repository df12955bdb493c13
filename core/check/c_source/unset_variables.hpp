// Local variables that start with whatever was in memory, and how to choose that for them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/check/c_source/tokens.hpp"

namespace nimbell::check::c_source {

struct UnsetVariable {
  enum class Kind : std::uint8_t {
    Number,
    Aggregate,  // an array or a struct
    Malloc,     // a pointer to memory from malloc()
    NewArray,   // a pointer to memory from new[]
  };

  Kind kind;
  std::string_view name;
  Line line;
  Span place;  // the declarator up to its statement's end, or the allocation
};

// Each byte has this value. A 1 makes a number odd and large, and is a valid bool.
enum class Fill : std::uint8_t { Zeros, Ones };

// In the order of the source. A number that is plainly set before each use is left out.
std::vector<UnsetVariable> unset_variables(const Tokens& tokens);

void fill(Rewrite& source, Dialect dialect, const UnsetVariable& variable, Fill with);

}  // namespace nimbell::check::c_source
