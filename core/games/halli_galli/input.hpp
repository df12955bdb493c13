// The input: "N M", then N lines "do su", bottom card first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/games/halli_galli/messages.hpp"
#include "core/input/reader.hpp"

namespace nimbell::halli_galli {

using Card = std::uint8_t;
using Step = std::uint32_t;

// Plain, since it indexes every pair of things that the players have.
enum Player : std::uint8_t { Do, Su };

template <class T>
using PerPlayer = std::array<T, 2>;

inline constexpr PerPlayer<Player> kPlayers{Do, Su};

constexpr Player opponent(Player player) {
  return player == Do ? Su : Do;
}

inline constexpr Field kDeckSize{msg::deck_size, msg::deck_too_small, msg::deck_too_large, 300'000,
                                 30'000};
inline constexpr Field kSteps{msg::step_count, msg::too_few_steps, msg::too_many_steps, 25'000'000,
                              2'500'000};
inline constexpr Field kCard{msg::a_card, msg::bad_card, msg::bad_card, 5, 5};

struct Input {
  PerPlayer<std::vector<Card>> decks;  // of equal size, top card first
  Step steps = 0;

  std::size_t deck_size() const { return decks[Do].size(); }
  bool operator==(const Input&) const = default;
};

Input read(Reader& reader);

// As the judge writes it.
std::string write(const Input& input);

}  // namespace nimbell::halli_galli
