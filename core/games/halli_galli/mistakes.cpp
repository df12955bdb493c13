#include "core/games/halli_galli/mistakes.hpp"

#include <algorithm>
#include <cassert>

#include "core/games/common/mistake_table.hpp"
#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/messages.hpp"

namespace nimbell::halli_galli {

struct Slips {
  bool round_as_step = false;
  bool bell_before_empty = false;
  bool su_empty_late = false;
  bool own_ground_first = false;
  bool not_flipped = false;
  bool top_first_input = false;
  bool empty_ground_sum = false;
  bool stale_top = false;
  bool half_collected = false;
  bool one_step_short = false;
  bool grounds_counted = false;
};

namespace {

using check::kSets;

constexpr auto kTable = std::to_array<check::MistakeRow<Slips>>({
    {"round-as-step", msg::title::round_as_step, msg::round_as_step, kSets<&Slips::round_as_step>},
    {"bell-before-empty", msg::title::bell_before_empty, msg::bell_before_empty,
     kSets<&Slips::bell_before_empty>},
    {"su-empty-late", msg::title::su_empty_late, msg::su_empty_late, kSets<&Slips::su_empty_late>},
    {"own-ground-first", msg::title::own_ground_first, msg::own_ground_first,
     kSets<&Slips::own_ground_first>},
    {"not-flipped", msg::title::not_flipped, msg::not_flipped, kSets<&Slips::not_flipped>},
    {"top-first-input", msg::title::top_first_input, msg::top_first_input,
     kSets<&Slips::top_first_input>},
    {"empty-ground-sum", msg::title::empty_ground_sum, msg::empty_ground_sum,
     kSets<&Slips::empty_ground_sum>},
    {"stale-top", msg::title::stale_top, msg::stale_top, kSets<&Slips::stale_top>},
    {"half-collected", msg::title::half_collected, msg::half_collected,
     kSets<&Slips::half_collected>},
    {"one-step-short", msg::title::one_step_short, msg::one_step_short,
     kSets<&Slips::one_step_short>},
    {"grounds-counted", msg::title::grounds_counted, msg::grounds_counted,
     kSets<&Slips::grounds_counted>},
});

}  // namespace

constinit const std::array<check::Mistake, kTable.size()> kMistakes = check::mistakes_of(kTable);

MistakenGame::MistakenGame(const Input& input, check::MistakeSet mistakes)
    : slips_(std::make_shared<Slips>(check::slips_of(mistakes, kTable))),
      table_(input),
      last_step_((input.steps - (slips_->one_step_short ? 1 : 0)) *
                 (slips_->round_as_step ? 2 : 1)) {
  if (!slips_->top_first_input) return;
  for (auto& deck : table_.decks) std::ranges::reverse(deck);
}

Outcome MistakenGame::outcome() const {
  Outcome outcome = table_.outcome();
  for (const Player player : kPlayers) {
    if (slips_->grounds_counted && !loser_)
      outcome.decks[player] += static_cast<std::uint32_t>(table_.grounds[player].size());
  }
  return outcome;
}

std::string_view MistakenGame::answer() const {
  return outcome().answer();
}

Played MistakenGame::play(PerPlayer<std::vector<Card>>* rung) {
  assert(!is_over());
  const Player player = player_of(++table_.step);
  tops_[player] = table_.decks[player].front();
  table_.decks[player].pop_front();
  table_.grounds[player].push_back(tops_[player]);

  const bool checks_late = slips_->bell_before_empty || (slips_->su_empty_late && player == Su);
  Played played{tops_[player],
                checks_late || !table_.decks[player].empty() ? ringer() : std::nullopt};
  if (played.ringer) {
    if (rung != nullptr) *rung = table_.grounds;
    const Player first = slips_->own_ground_first ? *played.ringer : opponent(*played.ringer);
    for (const Player owner : {first, opponent(first)})
      played.collected += collect(*played.ringer, owner);
  }
  if (table_.decks[player].empty()) loser_ = player;
  return played;
}

std::optional<Player> MistakenGame::ringer() const {
  const bool both_show = tops_[Do] != 0 && tops_[Su] != 0;
  if (tops_[Do] + tops_[Su] == kBellNumber && (both_show || slips_->empty_ground_sum)) return Su;
  if (tops_[Do] == kBellNumber || tops_[Su] == kBellNumber) return Do;
  return std::nullopt;
}

std::size_t MistakenGame::collect(Player ringer, Player owner) {
  std::vector<Card>& ground = table_.grounds[owner];
  const std::size_t count = slips_->half_collected ? (ground.size() + 1) / 2 : ground.size();
  if (slips_->not_flipped) std::ranges::reverse(ground);
  const auto end = ground.begin() + static_cast<std::ptrdiff_t>(count);
  table_.decks[ringer].insert(table_.decks[ringer].end(), ground.begin(), end);
  ground.erase(ground.begin(), end);
  if (slips_->not_flipped) std::ranges::reverse(ground);

  if (!slips_->stale_top) tops_[owner] = ground.empty() ? 0 : ground.back();
  return count;
}

Outcome mistaken_outcome(const Input& input, check::MistakeSet mistakes) {
  MistakenGame game(input, mistakes);
  while (!game.is_over()) game.play();
  return game.outcome();
}

std::string_view mistaken_answer(const Input& input, check::MistakeSet mistakes) {
  return mistaken_outcome(input, mistakes).answer();
}

Step parting_step(const Input& input, check::MistakeSet mistakes) {
  MistakenGame right(input, check::kNoMistakes);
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
