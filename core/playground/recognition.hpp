// Tells from the shape of a text which problem it is for.
#pragma once

#include <string_view>

#include "core/playground/engine.hpp"

namespace nimbell {

// Chooses among the problems that are known by their layout. The text may still hold errors.
// It counts no further than the first line where that decides.
Result<const Game*> shaped_for(const Source& source, std::string_view variant, Games games);

// The problem's engine reads the text. Where its numbers are miscounted, and would be an input of
// one of `problems` but for a forgotten number of steps, the error says so.
Result<Parsed<InstancePtr>> read_as(const Game& game, const Source& source,
                                    std::string_view variant, bool strict, Games games);

// Whether a text has as many numbers as its first one announces, whatever their values.
bool is_complete(const Source& source, const Layout& layout);

}  // namespace nimbell
