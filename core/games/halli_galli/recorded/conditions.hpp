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
  Conditions(const recording::Evidence& evidence, const recording::Recording& recording,
             const std::vector<Sighting>& sightings);

  // These look between a sighting and the next.
  std::optional<recording::MomentIndex> test_for_bell(std::size_t sighting, Player ringer) const;
  std::optional<recording::MomentIndex> test_for_empty_deck(std::size_t sighting) const;

  // The line that works out whose turn it is, unless that is a condition around the play itself.
  std::optional<recording::MomentIndex> choice_of_player(std::size_t sighting) const;

  // A condition that only notes who rings, for a later line to act on.
  std::optional<recording::MomentIndex> choice_of_ringer(std::size_t sighting) const;

  // The first or the last statement under a condition, if the program went that way.
  std::optional<recording::MomentIndex> statement_under(recording::MomentIndex test,
                                                        bool is_last) const;

  // The statement after the one that made a sighting, if it reads as that one's twin.
  std::optional<recording::MomentIndex> twin_statement(std::size_t sighting) const;

  // Where the program leaves the loop in which it plays.
  std::optional<recording::MomentIndex> end_of_loop() const;

  // Where the decks are turned into a word: a number that is not plainly theirs, or the word
  // itself.
  std::optional<recording::MomentIndex> choice_of_word() const;

 private:
  recording::MomentIndex end_of(std::size_t sighting) const;

  template <class Test>
  std::optional<recording::MomentIndex> only_line_after(std::size_t sighting, Test passes) const;

  const recording::Evidence& evidence_;
  const recording::Recording& recording_;
  const std::vector<Sighting>& sightings_;
  recording::SourceLines source_;
};

}  // namespace nimbell::halli_galli::recorded
