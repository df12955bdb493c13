// The kernel of FibonacciTable, whose header says what a mark is.
#pragma once

#include <cstdint>

namespace nimbell::fimber {

inline constexpr std::uint8_t kMarkOfZero = 1;

// Fills in the marks of one chunk, and returns whether any of its piles is rare.
// The marks of all smaller piles must lie before it, and a chunk of zeros before those.
bool mark_chunk(std::uint8_t* chunk, std::uint32_t first_pile);

}  // namespace nimbell::fimber
