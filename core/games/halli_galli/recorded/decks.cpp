#include "core/games/halli_galli/recorded/decks.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/games/halli_galli/recorded/following.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

// Parts of arrays are many, so they are looked for only in small games, and not without end.
constexpr std::size_t kLargestDealInParts = 16;
constexpr std::size_t kMostViews = 2000;
constexpr std::size_t kLongestShortlist = 24;

struct Candidate {
  DeckView view;
  std::vector<std::pair<trace::TraceIndex, Deck>> history;
  std::ptrdiff_t absences = 0;  // times that its list has gone out of scope
};

using ViewFinder = std::vector<DeckView> (*)(const Deck&, const trace::Playback&);

std::vector<Candidate> candidates_for(const Deck& dealt, const trace::Recording& recording,
                                      ViewFinder find) {
  std::vector<Candidate> candidates;
  std::set<DeckView> known;
  for (trace::Playback playback(recording); playback.advance();) {
    if (playback.changes().empty()) continue;
    for (auto& [view, history, absences] : candidates) {
      const auto matters = [&](const trace::Change& change) {
        return view.depends_on(change.variable);
      };
      if (std::ranges::none_of(playback.changes(), matters)) continue;
      if (playback.value_of(view.list) == nullptr) ++absences;
      // A wrong program may have more cards than were dealt.
      std::optional<Deck> deck = view.read(playback, 8 * dealt.size());
      if (deck && deck != history.back().second)
        history.emplace_back(playback.trace_step(), std::move(*deck));
    }
    if (candidates.size() > kMostViews) continue;
    for (const DeckView& view : find(dealt, playback)) {
      if (known.insert(view).second) candidates.push_back({view, {{playback.trace_step(), dealt}}});
    }
  }
  return candidates;
}

// The larger, the more like a deck it behaves, rightly played or not. A name that stands for each
// deck in turn comes and goes, or leaps from one to the other.
auto likeness_of(const Candidate& candidate) {
  std::ptrdiff_t leaps = 0;
  std::ptrdiff_t odd_changes = 0;
  for (std::size_t i = 1; i < candidate.history.size(); ++i) {
    const Deck& before = candidate.history[i - 1].second;
    const Deck& after = candidate.history[i].second;
    const bool is_play = after.size() + 1 == before.size() && ends_with(before, after);
    const bool is_gain = starts_with(after, before) && after.back() >= 1 &&
                         std::cmp_less_equal(after.back(), kBellNumber);
    if (!is_play && !is_gain) ++odd_changes;
    const auto& [fewer, more] =
        before.size() < after.size() ? std::tie(before, after) : std::tie(after, before);
    if (!starts_with(more, fewer) && !ends_with(more, fewer)) ++leaps;
  }
  return std::tuple(candidate.history.size() > 1, candidate.absences <= 1, -leaps, -odd_changes,
                    candidate.history.size());
}

// The likeliest first. Of the parts with one top only a few stay, since most markers of a bottom
// fit by chance.
std::vector<Candidate> shortlist_for(const Deck& dealt, const trace::Recording& recording) {
  std::vector<Candidate> candidates = candidates_for(dealt, recording, whole_views_of);
  const auto changes = [](const Candidate& candidate) { return candidate.history.size() > 1; };
  if (std::ranges::none_of(candidates, changes) && dealt.size() <= kLargestDealInParts) {
    std::ranges::copy_if(candidates_for(dealt, recording, partial_views_of),
                         std::back_inserter(candidates), changes);
  }
  std::ranges::stable_sort(candidates, std::greater(), likeness_of);
  // A copy that is never played, or a name that leaps, may fit the rules where the deck does not.
  const auto is_steady = [&](const Candidate& each) {
    return changes(each) && std::get<2>(likeness_of(each)) == 0;
  };
  if (!candidates.empty() && !candidates[0].view.is_part() && is_steady(candidates[0]))
    std::erase_if(candidates, std::not_fn(is_steady));

  constexpr int kMostWithOneTop = 3;
  std::map<std::tuple<trace::VariableId, bool, std::optional<Marker>>, int> tops;
  std::vector<Candidate> shortlist;
  for (Candidate& candidate : candidates) {
    const DeckView& view = candidate.view;
    const int count =
        ++tops[{view.list, view.has_top_last, view.has_top_last ? view.end : view.start}];
    if (count <= kMostWithOneTop && shortlist.size() < kLongestShortlist)
      shortlist.push_back(std::move(candidate));
  }
  return shortlist;
}

FoundDecks joined(const PerPlayer<const Candidate*>& pair) {
  FoundDecks found;
  std::map<trace::TraceIndex, PerPlayer<const Deck*>> changes;
  for (const Player player : kPlayers) {
    found.views[player] = pair[player]->view;
    found.dealt_at[player] = pair[player]->history[0].first;
    for (const auto& [trace_step, deck] : pair[player]->history)
      changes[trace_step][player] = &deck;
  }
  Decks decks;
  for (const auto& [trace_step, changed] : changes) {
    for (const Player player : kPlayers) {
      if (changed[player] != nullptr) decks[player] = *changed[player];
    }
    if (trace_step >= std::ranges::max(found.dealt_at))
      found.snapshots.push_back({trace_step, decks});
  }
  return found;
}

}  // namespace

std::optional<FoundDecks> find_decks(const trace::Recording& recording,
                                     const std::vector<Turn>& course) {
  const std::vector<Candidate> of_su = shortlist_for(course[0].decks[Su], recording);
  std::optional<FoundDecks> best;
  Step most_steps = 0;
  for (const Candidate& one : shortlist_for(course[0].decks[Do], recording)) {
    for (const Candidate& other : of_su) {
      FoundDecks found = joined({&one, &other});
      if (one.view == other.view || found.snapshots[0].decks != course[0].decks) continue;
      const Step steps = follow(found.snapshots, course, false).steps();
      if (best && steps <= most_steps) continue;
      best = std::move(found);
      most_steps = steps;
    }
  }
  return best;
}

std::optional<FoundDecks> read_decks(const trace::Recording& recording,
                                     const PerPlayer<DeckView>& views, const Decks& deal) {
  const std::size_t deck_size = deal[Do].size();
  FoundDecks found{views};
  Decks decks;
  for (trace::Playback playback(recording); playback.advance();) {
    const trace::TraceIndex now = playback.trace_step();
    const bool is_dealing = found.snapshots.empty() ||
                            (found.snapshots.size() == 1 && found.snapshots[0].decks != deal);
    found.is_cut_short = !is_dealing && recording.trace_steps[now].is_skipped;
    if (found.is_cut_short) break;
    const Decks before = decks;
    for (const Player player : kPlayers)
      decks[player] = views[player].read(playback, 8 * deck_size).value_or(decks[player]);
    if (decks == before) continue;
    const bool is_full = decks[Do].size() == deck_size && decks[Su].size() == deck_size;
    if (is_dealing && is_full) found.snapshots.clear();
    if (is_full || !found.snapshots.empty()) found.snapshots.push_back({now, decks});
    for (const Player player : kPlayers) {
      if (found.snapshots.size() < 2 && decks[player] != before[player])
        found.dealt_at[player] = now;
    }
  }
  return found.snapshots.empty() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace nimbell::halli_galli::recorded
