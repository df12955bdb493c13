// A game by the rules, step by step, in the terms of a recording.
#pragma once

#include <optional>
#include <vector>

#include "core/games/halli_galli/rules.hpp"
#include "core/trace/recording.hpp"

namespace nimbell::halli_galli::recorded {

using Deck = std::vector<trace::Number>;  // top card first
using Decks = PerPlayer<Deck>;

struct Turn {
  Card card = 0;
  std::optional<Player> ringer{};

  Decks grounds{};  // before the bell
  Decks before_bell{};
  Decks decks{};

  Decks grounds_after() const { return ringer ? Decks() : grounds; }
  bool ran_out() const { return decks[Do].empty() || decks[Su].empty(); }
};

// By step, from 0 for the deal, and no further than `most` steps.
std::vector<Turn> course_of(const Input& input, std::size_t most);

bool starts_with(const Deck& deck, const Deck& start);
bool ends_with(const Deck& deck, const Deck& end);

}  // namespace nimbell::halli_galli::recorded
