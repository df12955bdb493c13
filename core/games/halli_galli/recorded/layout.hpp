// Learns where a program keeps the cards, from a run on an input that tells things apart.
#pragma once

#include <optional>
#include <vector>

#include "core/games/halli_galli/recorded/decks.hpp"

namespace nimbell::halli_galli::recorded {

struct Layout {
  std::vector<trace::Variable> variables;  // that the views refer to
  PerPlayer<DeckView> decks{};
  PerPlayer<std::optional<DeckView>> grounds{};
};

// No deal can then be taken for another, nor a top for a bottom. Both grounds grow before the first
// bell, and each player rings.
bool is_telling(const Input& input);

std::optional<Layout> find_layout(const trace::Recording& recording, const Input& input);

}  // namespace nimbell::halli_galli::recorded
