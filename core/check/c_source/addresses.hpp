// Where a program works out an address, and reads nothing there.
#pragma once

#include "core/check/c_source/tokens.hpp"
#include "core/check/facts.hpp"

namespace nimbell::check::c_source {

// Whether the check may have met only an idiom that every compiler gets right: `&v[n]`, `&v[0]` of
// an empty vector, `&*v.end()`, `table[0] + rows * columns`, or `a - 1`.
bool may_only_take_address(const Tokens& tokens, const Fault& fault);

}  // namespace nimbell::check::c_source
