// Makes games in which the order of two long grounds decides the answer.
//
// One bell takes both grounds, and with them a large lead. The game then drifts back to level, and
// stops on a tie after the ringer has played every one of those cards again. A card that was lost
// or out of place moves the later bells, and the tie with them.
#pragma once

#include <cstddef>

#include "core/games/halli_galli/input.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {

// Each deck has `size` cards, and each ground has `length` at the first bell, which must leave a
// thirtieth of the deck or more. The game takes about ten steps for each card of a deck.
Input tied_after_long_grounds(Random& random, std::size_t size, std::size_t length, Player ringer);

}  // namespace nimbell::halli_galli
