#include "core/games/halli_galli/recorded/grounds.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace nimbell::halli_galli::recorded {
namespace {

using trace::TraceIndex;

// One card more in a list that is no deck.
struct CardPlayed {
  TraceIndex trace_step;
  trace::VariableId ground;
  trace::Number card;
  std::optional<bool> is_at_end;        // of the list, where that can be told
  std::set<trace::VariableId> holders;  // the variables that equal the card just then
};

std::optional<trace::Number> card_added(const Deck& before, const Deck& after) {
  if (after.size() != before.size() + 1) return std::nullopt;
  if (starts_with(after, before)) return after.back();
  return ends_with(after, before) ? std::optional(after.front()) : std::nullopt;
}

std::set<trace::VariableId> holders_of(trace::Number card, const trace::Playback& playback) {
  std::set<trace::VariableId> holders;
  for (const trace::VariableId variable : playback.variables()) {
    if (playback.number_of(variable) == card) holders.insert(variable);
  }
  return holders;
}

std::set<TraceIndex> trace_steps_of_gains(const FoundDecks& decks) {
  std::set<TraceIndex> gains;
  for (std::size_t i = 1; i < decks.snapshots.size(); ++i) {
    if (decks.snapshots[i - 1].has_fewer_than(decks.snapshots[i]))
      gains.insert(decks.snapshots[i].trace_step);
  }
  return gains;
}

std::vector<CardPlayed> cards_played_in(const trace::Recording& recording,
                                        const FoundDecks& decks) {
  const std::set<TraceIndex> gains = trace_steps_of_gains(decks);
  std::vector<CardPlayed> cards_laid;
  std::map<trace::VariableId, std::optional<Deck>> lists;
  const std::size_t most = 8 * decks.snapshots[0].decks[Do].size();
  for (trace::Playback playback(recording); playback.advance();) {
    const TraceIndex now = playback.trace_step();
    std::optional<CardPlayed> card_played;
    for (const trace::Change& change : playback.changes()) {
      // A name that has gone and come again may stand for another list.
      const std::optional<Deck> after =
          change.value ? DeckView{change.variable}.read(playback, most) : std::nullopt;
      const std::optional<Deck> before = std::exchange(lists[change.variable], after);
      if (!before || !after) continue;
      const std::optional<trace::Number> card = card_added(*before, *after);
      // Of the names that one list has, the first is its owner's.
      if (!card || (card_played && card_played->ground < change.variable)) continue;
      card_played = {now, change.variable, *card, {}, {}};
      if (starts_with(*after, *before) != ends_with(*after, *before))
        card_played->is_at_end = starts_with(*after, *before);
    }
    if (!card_played || now <= decks.snapshots[0].trace_step || gains.contains(now)) continue;
    card_played->holders = holders_of(card_played->card, playback);
    cards_laid.push_back(std::move(*card_played));
  }
  return cards_laid;
}

// A variable that holds every card that is laid on this ground has carried this one too.
std::optional<TraceIndex> where_taken(const CardPlayed& wrong, TraceIndex since,
                                      const std::vector<CardPlayed>& cards_laid,
                                      const trace::Recording& recording) {
  const auto carrier = std::ranges::find_if(wrong.holders, [&](trace::VariableId variable) {
    return std::ranges::all_of(cards_laid, [&](const CardPlayed& each) {
      return each.ground != wrong.ground || each.holders.contains(variable);
    });
  });
  if (carrier == wrong.holders.end()) return wrong.trace_step;
  const auto sets_it = [&](const trace::Change& change) {
    return change.variable == *carrier && change.value;
  };
  for (TraceIndex trace_step = wrong.trace_step; trace_step > since; --trace_step) {
    if (std::ranges::any_of(recording.trace_steps[trace_step].changes, sets_it)) return trace_step;
  }
  return std::nullopt;
}

// Either end of a list can be a ground's top, but the two grounds of one program have the same.
// Where they differ, the ground that is long enough to have misled this step is the one that is
// turned.
std::optional<MislaidCard> card_laid_under(const std::vector<CardPlayed>& cards_laid, Step step,
                                           const Turn& turn, const trace::Recording& recording) {
  const auto line_of = [&](const CardPlayed& card_played) {
    return recording.trace_steps[card_played.trace_step].line;
  };
  if (step < 3 || line_of(cards_laid[0]) == line_of(cards_laid[1])) return std::nullopt;
  PerPlayer<std::optional<bool>> grows_at_end;
  for (const Player player : kPlayers) {
    for (const CardPlayed& card_played : cards_laid) {
      if (card_played.ground == cards_laid[player].ground && card_played.is_at_end)
        grows_at_end[player] = card_played.is_at_end;
    }
  }
  const PerPlayer<bool> is_long{turn.grounds[Do] > 1, turn.grounds[Su] > 1};
  if (grows_at_end[Do] == grows_at_end[Su] || (!is_long[Do] && !is_long[Su])) return std::nullopt;
  if (!grows_at_end[Do] || !grows_at_end[Su] || (is_long[Do] && is_long[Su]))
    return MislaidCard{Slip::Unreadable};
  const Step laid = is_long[player_of(step)] ? step : step - 1;
  return MislaidCard{Slip::LaidUnder, laid, cards_laid[laid - 1].card,
                     cards_laid[laid - 1].trace_step};
}

}  // namespace

std::optional<MislaidCard> find_mislaid_card(const trace::Recording& recording,
                                             const FoundDecks& decks, const Following& following,
                                             const std::vector<Turn>& course) {
  const std::vector<CardPlayed> cards_laid = cards_played_in(recording, decks);
  for (Step step = 1; step <= following.steps(); ++step) {
    if (step > cards_laid.size()) return std::nullopt;
    // A card is laid just before or after it leaves its deck. Any other list is no ground.
    const CardPlayed& card_played = cards_laid[step - 1];
    const std::size_t play = following.plays[step];
    const TraceIndex since = decks.snapshots[play - 1].trace_step;
    const bool is_late = play + 1 < decks.snapshots.size() &&
                         card_played.trace_step >= decks.snapshots[play + 1].trace_step;
    if (card_played.trace_step <= since || is_late || card_played.card < 1 ||
        std::cmp_greater(card_played.card, kBellNumber))
      return std::nullopt;

    if (std::cmp_not_equal(card_played.card, course[step].card))
      return MislaidCard{Slip::WrongCard, step, card_played.card,
                         where_taken(card_played, since, cards_laid, recording)};
    // Both players may be meant to share a pile.
    if (step == 2 && card_played.ground == cards_laid[0].ground)
      return MislaidCard{Slip::Unreadable};
  }
  const bool reads_a_ground =
      following.slip == Slip::MissedBell || following.slip == Slip::NeedlessBell ||
      following.slip == Slip::WrongRinger || following.slip == Slip::WrongCards;
  if (!reads_a_ground) return std::nullopt;
  return card_laid_under(cards_laid, following.steps(), course[following.steps()], recording);
}

}  // namespace nimbell::halli_galli::recorded
