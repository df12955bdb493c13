#include "core/halli_galli/mistakes.hpp"

#include <algorithm>

namespace nimbell::halli_galli {

MistakenGame::MistakenGame(const Input& input, check::MistakeSet mistakes)
    : mistakes_(mistakes),
      table_(input),
      last_step_((input.steps - (has(OneStepShort) ? 1 : 0)) * (has(RoundAsStep) ? 2 : 1)) {
  if (!has(TopFirstInput)) return;
  for (auto& deck : table_.decks) std::ranges::reverse(deck);
}

std::string_view MistakenGame::answer() const {
  Outcome outcome = table_.outcome();
  for (const Player player : kPlayers) {
    if (has(GroundsCounted) && !loser_)
      outcome.decks[player] += static_cast<std::uint32_t>(table_.grounds[player].size());
  }
  return outcome.answer();
}

Played MistakenGame::play(PerPlayer<std::vector<Card>>* rung) {
  const Player player = player_of(++table_.step);
  tops_[player] = table_.decks[player].front();
  table_.decks[player].pop_front();
  table_.grounds[player].push_back(tops_[player]);

  const bool checks_late = has(BellBeforeEmpty) || (has(SuEmptyLate) && player == Su);
  Played played{tops_[player],
                checks_late || !table_.decks[player].empty() ? ringer() : std::nullopt};
  if (played.ringer) {
    if (rung != nullptr) *rung = table_.grounds;
    const Player first = has(OwnGroundFirst) ? *played.ringer : opponent(*played.ringer);
    for (const Player owner : {first, opponent(first)})
      played.collected += collect(*played.ringer, owner);
  }
  if (table_.decks[player].empty()) loser_ = player;
  return played;
}

std::optional<Player> MistakenGame::ringer() const {
  const bool both_show = tops_[Do] != 0 && tops_[Su] != 0;
  if (tops_[Do] + tops_[Su] == kBellNumber && (both_show || has(EmptyGroundSum))) return Su;
  if (tops_[Do] == kBellNumber || tops_[Su] == kBellNumber) return Do;
  return std::nullopt;
}

std::size_t MistakenGame::collect(Player ringer, Player owner) {
  std::vector<Card>& ground = table_.grounds[owner];
  const std::size_t count = has(HalfCollected) ? (ground.size() + 1) / 2 : ground.size();
  if (has(NotFlipped)) std::ranges::reverse(ground);
  const auto end = ground.begin() + static_cast<std::ptrdiff_t>(count);
  table_.decks[ringer].insert(table_.decks[ringer].end(), ground.begin(), end);
  ground.erase(ground.begin(), end);
  if (has(NotFlipped)) std::ranges::reverse(ground);

  if (!has(StaleTop)) tops_[owner] = ground.empty() ? 0 : ground.back();
  return count;
}

std::string_view mistaken_answer(const Input& input, check::MistakeSet mistakes) {
  MistakenGame game(input, mistakes);
  while (!game.is_over()) game.play();
  return game.answer();
}

Step parting_step(const Input& input, check::MistakeSet mistakes) {
  MistakenGame right(input, 0);
  MistakenGame wrong(input, mistakes);
  if (right.table().decks != wrong.table().decks) return 0;
  while (!right.is_over()) {
    const Played expected = right.play();
    if (wrong.is_over()) break;
    const Played played = wrong.play();
    if (played.ringer != expected.ringer || played.collected != expected.collected) break;
    if (!played.ringer) continue;
    // The tables were equal a step ago, so only what has just gone under the deck can differ.
    const auto& deck = right.table().decks[*played.ringer];
    if (!std::equal(deck.rbegin(), deck.rbegin() + static_cast<std::ptrdiff_t>(played.collected),
                    wrong.table().decks[*played.ringer].rbegin()))
      break;
  }
  return right.table().step;
}

}  // namespace nimbell::halli_galli
