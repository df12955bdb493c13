// The lines for slips that change no deck: the conditions that were passed over, and the last word.
// Each gives nothing unless one line stands out.
#pragma once

#include <optional>

#include <vector>

#include "core/games/halli_galli/recorded/decks.hpp"
#include "core/trace/comparison.hpp"
#include "core/trace/source_lines.hpp"

namespace nimbell::halli_galli::recorded {

class Conditions {
 public:
  // All three must outlive it.
  Conditions(const trace::RecordedRun& recorded_run, const trace::Recording& recording,
             const std::vector<DeckSnapshot>& snapshots);

  // These look between a snapshot and the next.
  std::optional<trace::TraceIndex> test_for_bell(std::size_t snapshot, Player ringer) const;
  std::optional<trace::TraceIndex> test_for_empty_deck(std::size_t snapshot) const;

  // The line that works out whose turn it is, unless that is a condition around the play itself.
  std::optional<trace::TraceIndex> choice_of_player(std::size_t snapshot) const;

  // A condition that only notes who rings, for a later line to act on.
  std::optional<trace::TraceIndex> choice_of_ringer(std::size_t snapshot) const;

  // The first or the last statement under a condition, if the program went that way.
  std::optional<trace::TraceIndex> statement_under(trace::TraceIndex test, bool is_last) const;

  // The statement after the one that made a snapshot, if it reads as that one's twin.
  std::optional<trace::TraceIndex> twin_statement(std::size_t snapshot) const;

  // Where the program leaves the loop in which it plays.
  std::optional<trace::TraceIndex> end_of_loop() const;

  // Where the decks are turned into a word: a number that is not plainly theirs, or the word
  // itself.
  std::optional<trace::TraceIndex> choice_of_word() const;

 private:
  trace::TraceIndex end_of(std::size_t snapshot) const;

  template <class Test>
  std::optional<trace::TraceIndex> only_line_after(std::size_t snapshot, Test passes) const;

  const trace::RecordedRun& recorded_run_;
  const trace::Recording& recording_;
  const std::vector<DeckSnapshot>& snapshots_;
  trace::SourceLines source_;
};

}  // namespace nimbell::halli_galli::recorded
