// Makes games whose answer is on a knife's edge.
//
// A one-word answer hides most faults: a long random game says "do" whatever goes wrong in it.
// So these games stop just where their answer has changed, and any slip before shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/halli_galli/input.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {

// The deal stopped on the last step where its answer has just become `wanted`, or any answer if
// that is empty. It is played out where it has no such step.
std::string stopped(Input input, std::string_view wanted);

// The deal stopped on the last of Do's steps that leaves her one card behind, or played out where
// it has none. That card is on her ground, so the grounds are unequal, as they never are in a tie.
Input won_by_one_card(Input input);

// Few cards, and many of them ringers: most rules come into play within a few steps.
std::vector<std::string> small_games(Random& random, std::size_t count, std::uint64_t most_cards);

// A game that is tied after exactly `steps` steps, and not just before or after. The search grows
// with the decks, which should have a few hundred cards.
Input tied_on_last_step(Random& random, std::uint64_t size, Step steps);

}  // namespace nimbell::halli_galli
