// The engine's table as text, to set beside a program's own array.
#pragma once

#include <string>

#include "core/games/heaps/heap_rules.hpp"

namespace nimbell::fimber {

// A header, and then a line for each size from 0: the size, a tab, and its value. For one pile it
// has the winner instead. `last` is at most the values' limit.
std::string table_text(const HeapRules& rules, Pile last);

}  // namespace nimbell::fimber
