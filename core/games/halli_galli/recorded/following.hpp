// Follows a program's decks through the game. They must be the rules' each time that a card is
// played, and at the end; between those trace steps, any order of work is fine.
#pragma once

#include <cstdint>
#include <vector>

#include "core/games/halli_galli/recorded/decks.hpp"

namespace nimbell::halli_galli::recorded {

enum class Slip : std::uint8_t {
  None,
  Unreadable,  // the decks change in a way that no game does, so they may not be the decks
  Misdealt,
  WrongGround,
  WrongEnd,
  WrongPlayer,
  MissedBell,
  NeedlessBell,
  WrongRinger,
  OnTop,
  WrongCards,
  TooFewCards,
  StopsEarly,
  PlaysOn,
};

// Each index is of a snapshot.
struct Following {
  std::vector<std::size_t> plays{0};  // by step, for those whose card was rightly played
  Slip slip = Slip::None;
  std::size_t first_wrong = 0;  // for a slip that leaves no change, the last that is right
  std::size_t settled = 0;      // where the program has finished the step

  Step steps() const { return static_cast<Step>(plays.size() - 1); }
};

// A run that has not ended well may be in the middle of a step.
Following follow(const std::vector<DeckSnapshot>& snapshots, const std::vector<Turn>& course,
                 bool is_complete);

}  // namespace nimbell::halli_galli::recorded
