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
  bool is_cut_short = false;              // by a stretch that is not recorded
};

std::optional<FoundDecks> find_decks(const trace::Recording& recording,
                                     const std::vector<Turn>& course);

// For views that are known already. Their deal is the right one if they ever show that, and
// otherwise what they show just before the first card is played.
std::optional<FoundDecks> read_decks(const trace::Recording& recording,
                                     const PerPlayer<DeckView>& views, const Decks& deal);

}  // namespace nimbell::halli_galli::recorded
