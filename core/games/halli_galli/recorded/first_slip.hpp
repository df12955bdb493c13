// Decides which slip a wrong program has made first, and at which trace step.
#pragma once

#include <optional>

#include "core/games/halli_galli/recorded/following.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::halli_galli::recorded {

// A recording with its decks found.
struct RecordedGame {
  const trace::RecordedRun& recorded_run;
  const trace::Recording& recording;
  Input input;
  std::vector<Turn> course;
  FoundDecks decks;

  bool is_complete() const { return recorded_run.has_finished && !recording.is_cut_short; }
};

struct FirstSlip {
  Slip slip = Slip::None;
  Step step = 0;
  std::size_t snapshot = 0;  // that shows it
  std::optional<trace::TraceIndex> trace_step{};
  trace::Number card = 0;  // for Slip::WrongCard
};

// With these decks no deal can be taken for another, nor a top for a bottom.
bool is_telling(const Input& input);

struct CopiedDeal {
  Player player;  // who has been dealt the other's cards
  FoundDecks decks;
};

std::optional<CopiedDeal> find_copied_deal(const trace::RecordedRun& recorded_run,
                                           const trace::Recording& recording, const Input& input);

// Unreadable where the evidence allows another story.
FirstSlip first_slip_in(const RecordedGame& game);

}  // namespace nimbell::halli_galli::recorded
