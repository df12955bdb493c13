#include "core/games/halli_galli/rules.hpp"

#include <cassert>

namespace nimbell::halli_galli {
namespace {

std::optional<Player> ringer_of(const PerPlayer<std::vector<Card>>& grounds) {
  for (const auto& ground : grounds) {
    if (!ground.empty() && ground.back() == kBellNumber) return Do;
  }
  if (grounds[Do].empty() || grounds[Su].empty()) return std::nullopt;
  if (grounds[Do].back() + grounds[Su].back() == kBellNumber) return Su;
  return std::nullopt;
}

}  // namespace

std::optional<Player> Outcome::winner() const {
  if (decks[Do] == decks[Su]) return std::nullopt;
  return decks[Do] > decks[Su] ? Do : Su;
}

std::string_view Outcome::answer() const {
  const std::optional<Player> player = winner();
  return player ? kAnswers.at(*player) : kAnswers.back();
}

Table::Table(const Input& input) {
  for (const Player player : kPlayers) {
    decks[player].assign(input.decks[player].begin(), input.decks[player].end());
  }
}

std::optional<Player> Table::play() {
  assert(!outcome().ran_out());
  const Player player = player_of(++step);
  grounds[player].push_back(decks[player].front());
  decks[player].pop_front();
  if (decks[player].empty()) return std::nullopt;

  const std::optional<Player> ringer = ringer_of(grounds);
  if (!ringer) return std::nullopt;
  for (const Player owner : {opponent(*ringer), *ringer}) {
    for (const Card card : grounds[owner]) decks[*ringer].push_back(card);
    grounds[owner].clear();
  }
  return ringer;
}

Outcome Table::outcome() const {
  return {
      step,
      {static_cast<std::uint32_t>(decks[Do].size()), static_cast<std::uint32_t>(decks[Su].size())}};
}

Outcome solve_plainly(const Input& input) {
  Table table(input);
  while (!table.is_over(input.steps)) table.play();
  return table.outcome();
}

}  // namespace nimbell::halli_galli
