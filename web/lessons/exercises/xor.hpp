// Exercises on the XOR of a game of Nim.
#pragma once

#include "web/lessons/exercises/heaps.hpp"

namespace nimbell::learn {

// Digit by digit.
Question work_out_xor(const Heaps& game);

// The XOR must be 0.
Question try_to_keep_zero(const Heaps& game);

// The pile, and then its new size. The XOR must not be 0.
Question restore_zero(const Heaps& game);

}  // namespace nimbell::learn
