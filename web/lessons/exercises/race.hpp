// Three ways to find the smallest missing value, timed as they fill Fimber's table.
#pragma once

#include <cstdint>
#include <vector>

#include "web/lessons/question.hpp"

namespace nimbell::learn {

enum class Way : std::uint8_t { Set, Flags, Mask };

// Appends the values of the piles up to `last`, which is within the judge's bounds.
void extend_table(Way way, std::vector<std::uint8_t>& values, std::uint32_t last);

Question race_to(std::uint32_t last);

}  // namespace nimbell::learn
