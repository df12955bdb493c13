// A recorded program beside the rules.
#include <algorithm>
#include <memory>
#include <ranges>
#include <set>
#include <utility>

#include "core/games/halli_galli/comparison_messages.hpp"
#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/problem.hpp"
#include "core/games/halli_galli/recorded/layout.hpp"
#include "core/games/halli_galli/recorded/wording.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

using recorded::RecordedGame;

recorded::RecordedGround read_ground(const trace::Recording& recording,
                                     const recorded::DeckView& view) {
  recorded::RecordedGround ground{view};
  for (trace::Playback playback(recording); playback.advance();) {
    const auto cards = view.read(playback, 2 * recorded::kLargestDeal);
    if (cards && cards != ground.changes.rbegin()->second)
      ground.changes[playback.trace_step()] = *cards;
  }
  return ground;
}

std::shared_ptr<const RecordedGame> read_game(const trace::Trace& trace, const Input& input,
                                              const recorded::Layout& layout) {
  const trace::Recording& recording = trace.recording;
  const auto of_do = layout.decks[Do].moved_to(recording, layout.variables);
  const auto of_su = layout.decks[Su].moved_to(recording, layout.variables);
  if (!of_do || !of_su || input.deck_size() > recorded::kLargestDeal) return nullptr;
  std::vector<recorded::Turn> course = recorded::course_of(input, recording.trace_steps.size());
  std::optional<recorded::FoundDecks> decks =
      recorded::read_decks(recording, {*of_do, *of_su}, course[0].decks);
  if (!decks) return nullptr;
  RecordedGame game{trace, std::move(course), std::move(*decks)};
  for (const Player player : kPlayers) {
    const auto& known = layout.grounds[player];
    if (const auto view = known ? known->moved_to(recording, layout.variables) : std::nullopt)
      game.grounds[player] = read_ground(recording, *view);
  }
  return std::make_shared<const RecordedGame>(std::move(game));
}

// A step is shown where it has settled: after the last change before the next card, and once its
// grounds have caught up.
void add_steps(const RecordedGame& game, trace::Comparison& comparison) {
  const std::vector<recorded::DeckSnapshot>& snapshots = game.decks.snapshots;
  std::set<trace::TraceIndex> changes;
  for (const auto& snapshot : snapshots) changes.insert(snapshot.trace_step);
  for (const auto& ground : game.grounds) {
    if (ground)
      std::ranges::copy(std::views::keys(ground->changes), std::inserter(changes, changes.end()));
  }
  comparison.midway.assign(changes.begin(), changes.end());
  const auto is_settled = [&](trace::TraceIndex trace_step) {
    return std::ranges::all_of(picture_at(game, trace_step).strips, [](const trace::Strip& strip) {
      return strip.variable.empty() || strip.rules == strip.program;
    });
  };
  for (std::size_t i = 0; i < snapshots.size(); ++i) {
    const bool is_last = i + 1 == snapshots.size();
    if (!is_last && !snapshots[i + 1].has_fewer_than(snapshots[i])) continue;
    const auto end = is_last ? changes.end() : changes.find(snapshots[i + 1].trace_step);
    const auto settled = std::find_if(changes.find(snapshots[i].trace_step), end, is_settled);
    comparison.steps.push_back(settled == end ? snapshots[i].trace_step : *settled);
  }
}

auto right_until(const RecordedGame& game, trace::TraceIndex until) {
  std::vector<trace::Place> places;
  for (const Player player : kPlayers) {
    std::ranges::copy(game.places_of(game.decks.views[player]), std::back_inserter(places));
    if (const auto& ground = game.grounds[player])
      std::ranges::copy(game.places_of(ground->view), std::back_inserter(places));
  }
  return [places, until](const trace::Place& place, trace::TraceIndex trace_step) {
    return trace_step <= until &&
           std::ranges::count(places, trace::Place{place.depth, place.name}) > 0;
  };
}

trace::Comparison compare(const trace::Trace& trace, const recorded::Layout& layout) {
  const Input input = parse_tidy(trace.run.input, read);
  const std::shared_ptr<const RecordedGame> game = read_game(trace, input, layout);
  if (!game) return {};
  trace::Comparison comparison;
  add_steps(*game, comparison);
  comparison.picture_at = [game](trace::TraceIndex trace_step) {
    return picture_at(*game, trace_step);
  };
  if (trace.run.output == solve(input).answer()) return comparison;

  const recorded::FirstSlip first = first_slip_in(*game);
  if (first.slip == recorded::Slip::Unreadable) return comparison;
  if (first.slip == recorded::Slip::None) {
    comparison.remark =
        game->is_complete() ? msg::recorded::decks_are_right : msg::recorded::right_so_far;
    if (game->is_complete()) comparison.is_right = right_until(*game, SIZE_MAX);
    return comparison;
  }
  comparison.difference = difference_for(*game, first);
  if (first.slip != recorded::Slip::Misdealt)
    comparison.is_right = right_until(*game, first.effect.until);
  return comparison;
}

}  // namespace

trace::Comparer DealProblem::recognise(const trace::Trace& telling) {
  auto layout = recorded::find_layout(telling.recording, parse_tidy(telling.run.input, read));
  if (!layout) return {};
  return
      [layout = std::move(*layout)](const trace::Trace& trace) { return compare(trace, layout); };
}

std::vector<std::string> DealProblem::telling_inputs() {
  constexpr std::size_t kCount = 3;
  constexpr std::size_t kCards = 6;
  constexpr Step kTellingSteps = 14;
  Random random(1);
  std::vector<std::string> inputs;
  while (inputs.size() < kCount) {
    Input input{.decks = {}, .steps = kTellingSteps};
    for (std::vector<Card>& deck : input.decks) {
      while (deck.size() < kCards)
        deck.push_back(static_cast<Card>(random.between(1, kBellNumber)));
    }
    if (recorded::is_telling(input)) inputs.push_back(write(input));
  }
  return inputs;
}

}  // namespace nimbell::halli_galli
