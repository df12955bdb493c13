// Decides which slip a wrong program has made first, and at which moment.
#pragma once

#include <optional>

#include "core/games/halli_galli/recorded/following.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::halli_galli::recorded {

// A recording with its decks found.
struct Game {
  const recording::Evidence& evidence;
  const recording::Recording& recording;
  Input input;
  std::vector<Turn> course;
  FoundDecks decks;

  bool is_complete() const { return evidence.has_finished && !recording.is_cut_short; }
};

struct FirstSlip {
  Slip slip = Slip::None;
  Step step = 0;
  std::size_t sighting = 0;  // that shows it
  std::optional<recording::MomentIndex> moment{};
  recording::Number card = 0;  // for Slip::WrongCard
};

// With these decks no deal can be taken for another, nor a top for a bottom.
bool is_telling(const Input& input);

struct CopiedDeal {
  Player player;  // who has been dealt the other's cards
  FoundDecks decks;
};

std::optional<CopiedDeal> find_copied_deal(const recording::Evidence& evidence,
                                           const recording::Recording& recording,
                                           const Input& input);

// Unreadable where the evidence allows another story.
FirstSlip first_slip_in(const Game& game);

}  // namespace nimbell::halli_galli::recorded
