#include "core/games/halli_galli/recorded/first_slip.hpp"

#include <algorithm>
#include <utility>

#include "core/games/halli_galli/comparison_messages.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

// A right program may stop keeping its decks up to date once the winner is certain. So decks that
// are wrong at the end count as the slip only if they lead to the word that was printed.
bool decks_explain_output(const RecordedGame& game) {
  const Decks& last = game.decks.snapshots.back().decks;
  const auto size_of = [&](Player player) {
    return static_cast<std::uint32_t>(last[player].size());
  };
  return Outcome{0, {size_of(Do), size_of(Su)}}.answer() == game.trace.run.output;
}

std::optional<FirstSlip> slip_in_deal(const RecordedGame& game) {
  const DeckSnapshot& deal = game.decks.snapshots[0];
  if (deal.decks == game.course[0].decks) return std::nullopt;
  const Player player = deal.decks[Do] != game.course[0].decks[Do] ? Do : Su;
  const trace::TraceIndex dealt = game.decks.dealt_at[player];
  return FirstSlip{Slip::Misdealt,
                   0,
                   player,
                   deal.trace_step,
                   {game.places_of(game.decks.views[player]), dealt, dealt, true}};
}

// A ground is looked at as the other player plays, since that leaves it alone.
std::optional<FirstSlip> slip_in_grounds(const RecordedGame& game, const Following& following) {
  for (Step step = 1; step <= following.steps(); ++step) {
    const Player player = opponent(player_of(step));
    const std::optional<RecordedGround>& ground = game.grounds[player];
    const trace::TraceIndex now = game.decks.snapshots[following.plays[step]].trace_step;
    if (!ground || ground->at(now) == game.course[step].grounds[player]) continue;
    const trace::TraceIndex changed = std::prev(ground->changes.upper_bound(now))->first;
    // It may be just as it was rightly left, and lack only its clearing or its next card.
    const auto& before = game.course[step - 1].grounds[player];
    const bool is_left =
        ground->at(now) == before ||
        (step > 1 && ground->at(now) == game.course[step - 2].grounds_after()[player]);
    return FirstSlip{Slip::WrongGround,
                     step,
                     player,
                     now,
                     {game.places_of(ground->view), changed, now, !is_left}};
  }
  return std::nullopt;
}

FirstSlip slip_in_decks(const RecordedGame& game, const Following& following) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  const std::size_t at = following.first_wrong;
  const Turn& turn = game.course[following.steps()];
  FirstSlip first{following.slip, following.steps(), turn.ringer.value_or(Do),
                  snapshots[following.settled].trace_step};
  trace::Effect& effect = first.effect;
  effect.since = effect.until = snapshots[at].trace_step;
  const bool is_a_lack = first.slip == Slip::MissedBell || first.slip == Slip::TooFewCards ||
                         first.slip == Slip::StopsEarly;
  effect.is_written = !is_a_lack || first.slip == Slip::TooFewCards;
  effect.is_overdue = first.slip == Slip::PlaysOn;
  if (is_a_lack) {
    effect.until = at + 1 < snapshots.size() ? snapshots[at + 1].trace_step
                                             : game.trace.recording.trace_steps.size() - 1;
  } else if (at > 0) {
    first.player = snapshots[at].decks[Do] != snapshots[at - 1].decks[Do] ? Do : Su;
  }
  if (first.slip == Slip::StopsEarly) first.player = player_of(first.step + 1);
  if (first.slip == Slip::WrongEnd || first.slip == Slip::WrongPlayer) ++first.step;
  effect.places = game.places_of(game.decks.views[first.player]);

  // No card may outlast a bell.
  for (Step step = 1; step < following.steps(); ++step) {
    if (!game.course[step].ringer) continue;
    effect.stale_from = snapshots[0].trace_step;
    effect.stale_until = snapshots[following.plays[step + 1] - 1].trace_step;
    effect.stale_note = msg::recorded::before_bell;
  }
  return first;
}

}  // namespace

std::vector<trace::Place> RecordedGame::places_of(const DeckView& view) const {
  std::vector<trace::Place> places;
  for (const trace::VariableId id : view.variables())
    places.push_back({trace.recording.variables[id].depth, trace.recording.variables[id].name});
  return places;
}

FirstSlip first_slip_in(const RecordedGame& game) {
  if (auto misdeal = slip_in_deal(game)) return std::move(*misdeal);
  const Following following = follow(game.decks.snapshots, game.course, game.is_complete());
  if (following.slip == Slip::None) return {};
  if (auto mislaid = slip_in_grounds(game, following)) return std::move(*mislaid);
  const bool is_at_the_end =
      following.steps() + 2 >= game.course.size() &&
      (following.slip == Slip::StopsEarly || following.plays.size() == game.course.size());
  if (is_at_the_end && game.is_complete() && !decks_explain_output(game)) return {Slip::Unreadable};
  return slip_in_decks(game, following);
}

}  // namespace nimbell::halli_galli::recorded
