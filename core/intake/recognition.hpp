// Tells from the shape of a text which problem it is for.
#pragma once

#include <string_view>

#include "core/problem.hpp"

namespace nimbell {

// Chooses among the problems that are known by their layout. The text may still hold errors.
// It counts no further than the first line where that decides.
Result<const Problem*> shaped_for(const Source& source, std::string_view variant,
                                  Problems problems);

}  // namespace nimbell
