// Smaller inputs for a problem whose format is unknown.
#pragma once

#include <string>
#include <string_view>

#include "core/problem/problem.hpp"

namespace nimbell::check {

// Each is shorter than the input, or as long with a lower number, and those that cut the most come
// first. They are only guesses at its format, so a validator must accept one before it is used.
// `before` is what the input was itself reduced from, if anything.
Candidates reductions_of(const std::string& input, std::string_view before = {});

}  // namespace nimbell::check
