#include "core/games/halli_galli/recorded/course.hpp"

#include <algorithm>

namespace nimbell::halli_galli::recorded {
namespace {

Decks decks_on(const Table& table) {
  const auto deck_of = [&](Player player) {
    return Deck(table.decks[player].begin(), table.decks[player].end());
  };
  return {deck_of(Do), deck_of(Su)};
}

}  // namespace

std::vector<Turn> course_of(const Input& input, std::size_t most) {
  Table table(input);
  std::vector<Turn> course{{.before_bell = decks_on(table), .decks = decks_on(table)}};
  while (!table.is_over(input.steps) && table.step < most) {
    const Player player = player_of(table.step + 1);
    Turn turn{.card = table.decks[player].front(), .before_bell = course.back().decks};
    turn.before_bell[player].erase(turn.before_bell[player].begin());
    turn.grounds = course.back().grounds_after();
    turn.grounds[player].insert(turn.grounds[player].begin(), turn.card);
    turn.ringer = table.play();

    turn.decks = decks_on(table);
    course.push_back(std::move(turn));
  }
  return course;
}

bool starts_with(const Deck& deck, const Deck& start) {
  return start.size() <= deck.size() && std::equal(start.begin(), start.end(), deck.begin());
}

bool ends_with(const Deck& deck, const Deck& end) {
  return end.size() <= deck.size() && std::equal(end.rbegin(), end.rend(), deck.rbegin());
}

}  // namespace nimbell::halli_galli::recorded
