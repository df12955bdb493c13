#include "core/games/halli_galli/recorded/deck_views.hpp"

#include <algorithm>
#include <utility>

namespace nimbell::halli_galli::recorded {
namespace {

using trace::Number;
using trace::number_in;
using trace::Playback;
using trace::Value;
using trace::VariableId;

// As in `int head[2]`.
constexpr std::size_t kLongestListOfMarkers = 4;

std::optional<Number> value_of(const Marker& marker, const Playback& playback) {
  const Value* value = playback.value_of(marker.variable);
  if (value == nullptr) return std::nullopt;
  const auto number = number_in(marker.cell ? value->cell(*marker.cell) : value->text);
  if (!number || *number < INT32_MIN || *number > INT32_MAX) return std::nullopt;
  return *number + marker.offset;
}

Number wrapped(Number index, Number length) {
  return (index % length + length) % length;
}

Deck cards_in(const Value& list, Number start, Number count, bool has_top_last) {
  Deck deck;
  const auto length = static_cast<Number>(list.length.value_or(0));
  for (Number index = start; index < start + count && length > 0; ++index)
    deck.push_back(
        number_in(list.cell(static_cast<std::size_t>(wrapped(index, length)))).value_or(0));
  if (has_top_last) std::ranges::reverse(deck);
  return deck;
}

// A marker may stand on a card, or just before it.
std::vector<std::pair<Marker, Number>> markers_in(const Playback& playback) {
  std::vector<std::pair<Marker, Number>> markers;
  const auto add = [&](VariableId variable, std::optional<std::size_t> cell) {
    for (const Number offset : {0, 1}) {
      const Marker marker{variable, cell, offset};
      if (const auto value = value_of(marker, playback)) markers.emplace_back(marker, *value);
    }
  };
  for (const VariableId variable : playback.variables()) {
    const Value& value = *playback.value_of(variable);
    if (!value.is_list()) add(variable, std::nullopt);
    if (value.length > kLongestListOfMarkers) continue;
    for (std::size_t cell = 0; cell < value.head.size(); ++cell) add(variable, cell);
  }
  return markers;
}

// For a deck of `count` cards that lies in `found.list` from `start` on.
void add_parts(std::vector<DeckView>& views, DeckView found, Number start, Number count,
               const Playback& playback) {
  const auto length = static_cast<Number>(playback.value_of(found.list)->length.value_or(1));
  // An array in a struct has its markers there too.
  const std::string& name = playback.name_of(found.list);
  const std::string owner = name.substr(0, name.rfind('.') + 1);
  std::vector<std::optional<Marker>> starts;
  std::vector<std::pair<std::optional<Marker>, bool>> ends;
  if (start <= 1) starts.emplace_back();
  if (start + count == length) ends.emplace_back();
  for (const auto& [marker, value] : markers_in(playback)) {
    if (marker.variable == found.list || !playback.name_of(marker.variable).starts_with(owner))
      continue;
    if (wrapped(value - start, length) == 0) starts.emplace_back(marker);
    if (wrapped(value - start - count, length) == 0) ends.emplace_back(marker, false);
    if (value == count && marker.offset == 0) ends.emplace_back(marker, true);
  }
  for (const std::optional<Marker>& from : starts) {
    for (const auto& [to, is_count] : ends) {
      const DeckView view{found.list, found.has_top_last, from, to, is_count, from ? 0 : start};
      if (view.is_part()) views.push_back(view);
    }
  }
}

}  // namespace

bool DeckView::depends_on(VariableId variable) const {
  return list == variable || (start && start->variable == variable) ||
         (end && end->variable == variable);
}

std::vector<VariableId> DeckView::variables() const {
  std::vector<VariableId> all{list};
  for (const std::optional<Marker>& marker : {start, end}) {
    if (marker) all.push_back(marker->variable);
  }
  return all;
}

std::optional<DeckView> DeckView::moved_to(const trace::Recording& other,
                                           std::span<const trace::Variable> variables) const {
  DeckView moved = *this;
  bool has_all = true;
  const auto move = [&](VariableId& variable) {
    const std::optional<VariableId> found = other.find(variables[variable]);
    has_all &= found.has_value();
    variable = found.value_or(0);
  };
  move(moved.list);
  if (moved.start) move(moved.start->variable);
  if (moved.end) move(moved.end->variable);
  return has_all ? std::optional(moved) : std::nullopt;
}

std::optional<Deck> DeckView::read(const Playback& playback, std::size_t most) const {
  const Value* value = playback.value_of(list);
  if (value == nullptr || !value->length) return std::nullopt;
  const auto length = static_cast<Number>(*value->length);
  const std::optional<Number> from = start ? value_of(*start, playback) : first;
  const std::optional<Number> to = end ? value_of(*end, playback) : length;
  if (!from || !to) return std::nullopt;

  Number count = end_is_count ? *to : *to - *from;
  if (count < 0 && !end_is_count) count += length;
  if (count < 0 || std::cmp_greater(count, most)) return std::nullopt;
  return cards_in(*value, *from, count, has_top_last);
}

std::vector<DeckView> whole_views_of(const Deck& deck, const Playback& playback) {
  std::vector<DeckView> views;
  for (const trace::Change& change : playback.changes()) {
    for (const bool has_top_last : {false, true}) {
      const DeckView view{change.variable, has_top_last};
      if (view.read(playback, deck.size()) == deck) views.push_back(view);
    }
  }
  return views;
}

std::vector<DeckView> partial_views_of(const Deck& deck, const Playback& playback) {
  std::vector<DeckView> views;
  const auto count = static_cast<Number>(deck.size());
  for (const VariableId list : playback.variables()) {
    const Value& value = *playback.value_of(list);
    if (value.length < deck.size()) continue;
    const auto look_at = [&](std::size_t index, const std::string& cell) {
      const auto start = static_cast<Number>(index);
      for (const bool has_top_last : {false, true}) {
        if (number_in(cell) == (has_top_last ? deck.back() : deck.front()) &&
            cards_in(value, start, count, has_top_last) == deck)
          add_parts(views, {list, has_top_last}, start, count, playback);
      }
    };
    for (std::size_t index = 0; index < value.head.size(); ++index)
      look_at(index, value.head[index]);
    for (const auto& [index, cell] : value.beyond) look_at(index, cell);
  }
  return views;
}

}  // namespace nimbell::halli_galli::recorded
