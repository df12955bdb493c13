// A card that is wrong on its ground shows in the decks only later, and by another line. So where a
// program keeps its grounds in lists, each card that it lays is checked too.
#pragma once

#include <optional>

#include "core/halli_galli/recorded/following.hpp"

namespace nimbell::halli_galli::recorded {

struct MislaidCard {
  Step step = 0;
  recording::Number card = 0;
  recording::MomentIndex moment = 0;  // where it was taken
  bool is_placed = true;              // that is known
  bool is_on_other_ground = false;
};

std::optional<MislaidCard> find_mislaid_card(const recording::Recording& recording,
                                             const FoundDecks& decks, const Following& following,
                                             const std::vector<Turn>& course);

}  // namespace nimbell::halli_galli::recorded
