#include "core/halli_galli/recorded/decks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace nimbell::halli_galli::recorded {
namespace {

// Parts of arrays are many, so they are looked for only in small games, and not without end.
constexpr std::size_t kLargestDealInParts = 16;
constexpr std::size_t kMostViews = 2000;

struct Candidate {
  DeckView view;
  std::vector<std::pair<recording::MomentIndex, Deck>> history;
};

using ViewFinder = std::vector<DeckView> (*)(const Deck&, const recording::Playback&);

std::vector<Candidate> candidates_for(const Deck& dealt, const recording::Recording& recording,
                                      ViewFinder find) {
  std::vector<Candidate> candidates;
  std::set<DeckView> known;
  for (recording::Playback playback(recording); playback.advance();) {
    if (playback.changes().empty()) continue;
    for (auto& [view, history] : candidates) {
      const auto matters = [&](const recording::Change& change) {
        return view.depends_on(change.variable);
      };
      if (std::ranges::none_of(playback.changes(), matters)) continue;
      // A wrong program may have more cards than were dealt.
      std::optional<Deck> deck = view.read(playback, 8 * dealt.size());
      if (deck && deck != history.back().second)
        history.emplace_back(playback.moment(), std::move(*deck));
    }
    if (candidates.size() > kMostViews) continue;
    for (const DeckView& view : find(dealt, playback)) {
      if (known.insert(view).second) candidates.push_back({view, {{playback.moment(), dealt}}});
    }
  }
  return candidates;
}

// Whether it changes at all, how many cards it plays rightly, and how like a deck it is in all.
auto merit_of(const Candidate& candidate, Player player, const std::vector<Turn>& course) {
  std::size_t step = player == Do ? 1 : 2;
  bool is_right = true;
  std::ptrdiff_t odd_changes = 0;
  for (std::size_t i = 1; i < candidate.history.size(); ++i) {
    const Deck& before = candidate.history[i - 1].second;
    const Deck& after = candidate.history[i].second;
    const bool is_play = after.size() + 1 == before.size() && ends_with(before, after);
    const bool is_gain =
        starts_with(after, before) && after.back() >= 1 && after.back() <= kBellNumber;
    if (!is_play && !is_gain) ++odd_changes;
    if (after.size() >= before.size()) continue;
    is_right = is_right && step < course.size() && after == course[step].before_bell[player];
    if (is_right) step += 2;
  }
  return std::tuple(candidate.history.size() > 1, step, -odd_changes, candidate.history.size());
}

std::optional<Candidate> deck_of(Player player, const recording::Recording& recording,
                                 const std::vector<Turn>& course) {
  const Deck& dealt = course[0].decks[player];
  std::vector<Candidate> candidates = candidates_for(dealt, recording, whole_views_of);
  const auto changes = [](const Candidate& candidate) { return candidate.history.size() > 1; };
  if (std::ranges::none_of(candidates, changes) && dealt.size() <= kLargestDealInParts) {
    std::ranges::move(candidates_for(dealt, recording, partial_views_of),
                      std::back_inserter(candidates));
  }
  if (candidates.empty()) return std::nullopt;
  return *std::ranges::max_element(
      candidates, {}, [&](const Candidate& each) { return merit_of(each, player, course); });
}

}  // namespace

std::optional<FoundDecks> find_decks(const recording::Recording& recording,
                                     const std::vector<Turn>& course) {
  FoundDecks found;
  std::map<recording::MomentIndex, PerPlayer<std::optional<Deck>>> changes;
  for (const Player player : kPlayers) {
    std::optional<Candidate> best = deck_of(player, recording, course);
    if (!best) return std::nullopt;
    found.views[player] = best->view;
    found.dealt_at[player] = best->history[0].first;
    for (auto& [moment, deck] : best->history) changes[moment][player] = std::move(deck);
  }
  if (found.views[Do] == found.views[Su]) return std::nullopt;

  Decks decks;
  for (const auto& [moment, changed] : changes) {
    for (const Player player : kPlayers) decks[player] = changed[player].value_or(decks[player]);
    if (moment >= std::ranges::max(found.dealt_at)) found.sightings.push_back({moment, decks});
  }
  if (found.sightings[0].decks != course[0].decks) return std::nullopt;
  return found;
}

}  // namespace nimbell::halli_galli::recorded
