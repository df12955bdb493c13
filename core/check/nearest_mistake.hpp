// For a wrong program that matches no known mistake exactly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/check/context.hpp"

namespace nimbell::check {

// Small inputs that it has yet to answer, and on which each known mistake would show.
std::vector<std::string> survey(KnownMistakes& known, const Outputs& outputs, std::uint64_t seed);

// The row of the known mistake that explains most of the wrong outputs, if one does.
std::optional<std::size_t> nearest_mistake(KnownMistakes& known, const Outputs& outputs,
                                           bool is_surveyed);

}  // namespace nimbell::check
