// Generated inputs for the heap problems other than Fimber, within each one's own bounds.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/games/heaps/heap_messages.hpp"
#include "core/games/heaps/input.hpp"
#include "core/playground/game.hpp"
#include "core/playground/messages.hpp"

namespace nimbell::fimber {

// These two serve any heap problem, whichever generator it has.
Input generate(const Game& game, const Recipe& recipe);
std::optional<Recipe> recipe_of(const Game& game, const Input& input);

std::string generated_text(const Game& game, const Recipe& recipe);

template <const Game& Of>
std::string generated_text_of(const Recipe& recipe) {
  return generated_text(Of, recipe);
}

inline constexpr auto kWinnerShapes = std::to_array<Shape>({
    {"random", msg::shape_random},
    {"first-wins", msg::shape_first_wins},
    {"second-wins", msg::shape_second_wins},
});

inline constexpr Field kLargestN{msg::largest_n, msg::n_too_small, msg::above_largest, kLargestPile,
                                 kLargestPile};

// N is from half the recipe's size up to all of it, or the nearest that has the winner.
template <const Game& Of>
inline constexpr Generator kOnePileGenerator{kWinnerShapes, kLargestN, nullptr, 20,
                                             generated_text_of<Of>};

// The recipe's size is the number of piles. The second player needs two to win.
template <const Game& Of>
inline constexpr Generator kPilesGenerator{kWinnerShapes, kPileCount, nullptr, 4,
                                           generated_text_of<Of>};

}  // namespace nimbell::fimber
