// The lines for slips that change no deck: the conditions that were passed over, and the last word.
// Each gives nothing unless one line stands out.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/halli_galli/recorded/decks.hpp"
#include "core/recording/comparison.hpp"

namespace nimbell::halli_galli::recorded {

class Conditions {
 public:
  // All three must outlive it.
  Conditions(const recording::Evidence& evidence, const recording::Recording& recording,
             const std::vector<Sighting>& sightings);

  // These look between a sighting and the next.
  std::optional<recording::MomentIndex> test_for_bell(std::size_t sighting, Player ringer) const;
  std::optional<recording::MomentIndex> test_for_empty_deck(std::size_t sighting) const;

  // Where the program leaves the loop in which it plays.
  std::optional<recording::MomentIndex> end_of_loop() const;

  // Where what it prints first appears, in a variable or in its output.
  std::optional<recording::MomentIndex> choice_of_word() const;

 private:
  // Without its comment. Empty for a line that the source lacks.
  std::string_view code_at(recording::Line line) const;

  template <class Test>
  std::optional<recording::MomentIndex> only_line_after(std::size_t sighting, Test passes) const;

  const recording::Evidence& evidence_;
  const recording::Recording& recording_;
  const std::vector<Sighting>& sightings_;
  std::vector<std::string_view> lines_;
};

}  // namespace nimbell::halli_galli::recorded
