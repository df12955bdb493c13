// Finds a program's two decks: of all that equal the deal at some trace step, the pair that keeps
// to the rules the longest.
#pragma once

#include <optional>
#include <vector>

#include "core/games/halli_galli/recorded/deck_views.hpp"

namespace nimbell::halli_galli::recorded {

// The hosts record only the first cells of a list, and one player may come to hold every card.
inline constexpr std::size_t kLargestDeal = 100;

struct DeckSnapshot {
  trace::TraceIndex trace_step = 0;
  Decks decks{};

  bool has_fewer_than(const DeckSnapshot& before) const {
    return decks[Do].size() < before.decks[Do].size() || decks[Su].size() < before.decks[Su].size();
  }
};

struct FoundDecks {
  PerPlayer<DeckView> views{};
  PerPlayer<trace::TraceIndex> dealt_at{};
  std::vector<DeckSnapshot> snapshots{};  // the deal, and then each change
};

std::optional<FoundDecks> find_decks(const trace::Recording& recording,
                                     const std::vector<Turn>& course);

}  // namespace nimbell::halli_galli::recorded
