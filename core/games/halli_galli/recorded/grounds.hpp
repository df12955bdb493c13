// A card that is wrong on its ground shows in the decks only later, and by another line. So where a
// program keeps its grounds in lists, each card that it lays is checked too.
#pragma once

#include <optional>

#include "core/games/halli_galli/recorded/following.hpp"

namespace nimbell::halli_galli::recorded {

struct MislaidCard {
  Slip slip = Slip::WrongCard;  // or LaidUnder, or Unreadable
  Step step = 0;
  trace::Number card = 0;
  std::optional<trace::TraceIndex> trace_step{};
};

std::optional<MislaidCard> find_mislaid_card(const trace::Recording& recording,
                                             const FoundDecks& decks, const Following& following,
                                             const std::vector<Turn>& course);

}  // namespace nimbell::halli_galli::recorded
