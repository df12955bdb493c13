// The ways in which a program's variables can hold a deck.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "core/games/halli_galli/recorded/course.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::halli_galli::recorded {

// A number that a program keeps: a variable or a cell of a short list, with an offset.
struct Marker {
  trace::VariableId variable = 0;
  std::optional<std::size_t> cell{};
  trace::Number offset = 0;

  auto operator<=>(const Marker&) const = default;
};

// A whole list, or the part of an array between two markers, which may wrap round its end.
struct DeckView {
  trace::VariableId list = 0;
  bool has_top_last = false;
  std::optional<Marker> start{};  // or else the list's own
  std::optional<Marker> end{};
  bool end_is_count = false;
  trace::Number first = 0;  // the list's own start, which may be 1

  bool is_part() const { return start || end; }
  bool depends_on(trace::VariableId variable) const;

  // The list, and then its markers.
  std::vector<trace::VariableId> variables() const;

  // The same view in another run of the program. `variables` are those of its own.
  std::optional<DeckView> moved_to(const trace::Recording& other,
                                   std::span<const trace::Variable> variables) const;

  // Nothing if a variable is out of scope, or if the deck would have more than `most` cards.
  std::optional<Deck> read(const trace::Playback& playback, std::size_t most) const;

  auto operator<=>(const DeckView&) const = default;
};

// Those that show this deck just now.
std::vector<DeckView> whole_views_of(const Deck& deck, const trace::Playback& playback);
std::vector<DeckView> partial_views_of(const Deck& deck, const trace::Playback& playback);

}  // namespace nimbell::halli_galli::recorded
