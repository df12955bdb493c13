// Decides which slip a wrong program has made first, and where.
#pragma once

#include <map>
#include <optional>

#include "core/games/halli_galli/recorded/following.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::halli_galli::recorded {

struct RecordedGround {
  DeckView view;
  std::map<trace::TraceIndex, Deck> changes{{0, {}}};

  const Deck& at(trace::TraceIndex trace_step) const {
    return std::prev(changes.upper_bound(trace_step))->second;
  }
};

// A recording with its cards found.
struct RecordedGame {
  const trace::Trace& trace;
  std::vector<Turn> course;
  FoundDecks decks;
  PerPlayer<std::optional<RecordedGround>> grounds{};

  bool is_complete() const {
    return trace.run.has_finished && !trace.recording.is_cut_short && !decks.is_cut_short;
  }
  std::vector<trace::Place> places_of(const DeckView& view) const;
};

struct FirstSlip {
  Slip slip = Slip::None;
  Step step = 0;
  Player player = Do;  // whose cards are wrong
  trace::TraceIndex shown_at = 0;
  trace::Effect effect{};
};

// Unreadable where the evidence allows another story.
FirstSlip first_slip_in(const RecordedGame& game);

}  // namespace nimbell::halli_galli::recorded
