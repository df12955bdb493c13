// Exercises on the Grundy numbers of Fibonacci moves, which the lessons call values.
#pragma once

#include "web/lessons/exercises/heaps.hpp"

namespace nimbell::learn {

// The piles from `first` to `last`, which is at most 12: a larger one has too long a move to draw.
Question fill_values(Pile first, Pile last);

// The same, from the bit mask of the values that the moves reach.
Question read_masks(Pile first, Pile last);

// Each value below the pile's own.
Question reach_smaller_values(Pile pile);

// The pile must have a move that raises its value.
Question undo_a_rise(Pile pile);

// The Nim pile that cancels this one, and then the game. Its value must be 1 to 3.
Question balance_with_nim(Pile pile);

}  // namespace nimbell::learn
