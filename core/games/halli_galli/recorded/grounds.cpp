#include "core/games/halli_galli/recorded/grounds.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace nimbell::halli_galli::recorded {
namespace {

using recording::MomentIndex;

// One card more in a list that is no deck.
struct Laying {
  MomentIndex moment;
  recording::VariableId ground;
  recording::Number card;
  std::optional<bool> is_at_end;            // of the list, where that can be told
  std::set<recording::VariableId> holders;  // the variables that equal the card just then
};

std::optional<recording::Number> card_added(const Deck& before, const Deck& after) {
  if (after.size() != before.size() + 1) return std::nullopt;
  if (starts_with(after, before)) return after.back();
  return ends_with(after, before) ? std::optional(after.front()) : std::nullopt;
}

std::set<recording::VariableId> holders_of(recording::Number card,
                                           const recording::Playback& playback) {
  std::set<recording::VariableId> holders;
  for (const recording::VariableId variable : playback.variables()) {
    if (playback.number_of(variable) == card) holders.insert(variable);
  }
  return holders;
}

std::set<MomentIndex> moments_of_gains(const FoundDecks& decks) {
  std::set<MomentIndex> gains;
  for (std::size_t i = 1; i < decks.sightings.size(); ++i) {
    if (decks.sightings[i - 1].has_fewer_than(decks.sightings[i]))
      gains.insert(decks.sightings[i].moment);
  }
  return gains;
}

std::vector<Laying> layings_in(const recording::Recording& recording, const FoundDecks& decks) {
  const std::set<MomentIndex> gains = moments_of_gains(decks);
  std::vector<Laying> layings;
  std::map<recording::VariableId, std::optional<Deck>> lists;
  const std::size_t most = 8 * decks.sightings[0].decks[Do].size();
  for (recording::Playback playback(recording); playback.advance();) {
    const MomentIndex now = playback.moment();
    std::optional<Laying> laying;
    for (const recording::Change& change : playback.changes()) {
      // A name that has gone and come again may stand for another list.
      const std::optional<Deck> after =
          change.value ? DeckView{change.variable}.read(playback, most) : std::nullopt;
      const std::optional<Deck> before = std::exchange(lists[change.variable], after);
      if (!before || !after) continue;
      const std::optional<recording::Number> card = card_added(*before, *after);
      // Of the names that one list has, the first is its owner's.
      if (!card || (laying && laying->ground < change.variable)) continue;
      laying = {now, change.variable, *card, {}, {}};
      if (starts_with(*after, *before) != ends_with(*after, *before))
        laying->is_at_end = starts_with(*after, *before);
    }
    if (!laying || now <= decks.sightings[0].moment || gains.contains(now)) continue;
    laying->holders = holders_of(laying->card, playback);
    layings.push_back(std::move(*laying));
  }
  return layings;
}

// A variable that holds every card that is laid on this ground has carried this one too.
std::optional<MomentIndex> where_taken(const Laying& wrong, MomentIndex since,
                                       const std::vector<Laying>& layings,
                                       const recording::Recording& recording) {
  const auto carrier = std::ranges::find_if(wrong.holders, [&](recording::VariableId variable) {
    return std::ranges::all_of(layings, [&](const Laying& each) {
      return each.ground != wrong.ground || each.holders.contains(variable);
    });
  });
  if (carrier == wrong.holders.end()) return wrong.moment;
  const auto sets_it = [&](const recording::Change& change) {
    return change.variable == *carrier && change.value;
  };
  for (MomentIndex moment = wrong.moment; moment > since; --moment) {
    if (std::ranges::any_of(recording.moments[moment].changes, sets_it)) return moment;
  }
  return std::nullopt;
}

// Either end of a list can be a ground's top, but the two grounds of one program have the same.
// Where they differ, the ground that is long enough to have misled this step is the one that is
// turned.
std::optional<MislaidCard> card_laid_under(const std::vector<Laying>& layings, Step step,
                                           const Turn& turn,
                                           const recording::Recording& recording) {
  const auto line_of = [&](const Laying& laying) { return recording.moments[laying.moment].line; };
  if (step < 3 || line_of(layings[0]) == line_of(layings[1])) return std::nullopt;
  PerPlayer<std::optional<bool>> grows_at_end;
  for (const Player player : kPlayers) {
    for (const Laying& laying : layings) {
      if (laying.ground == layings[player].ground && laying.is_at_end)
        grows_at_end[player] = laying.is_at_end;
    }
  }
  const PerPlayer<bool> is_long{turn.grounds[Do] > 1, turn.grounds[Su] > 1};
  if (grows_at_end[Do] == grows_at_end[Su] || (!is_long[Do] && !is_long[Su])) return std::nullopt;
  if (!grows_at_end[Do] || !grows_at_end[Su] || (is_long[Do] && is_long[Su]))
    return MislaidCard{Slip::Unreadable};
  const Step laid = is_long[player_of(step)] ? step : step - 1;
  return MislaidCard{Slip::LaidUnder, laid, layings[laid - 1].card, layings[laid - 1].moment};
}

}  // namespace

std::optional<MislaidCard> find_mislaid_card(const recording::Recording& recording,
                                             const FoundDecks& decks, const Following& following,
                                             const std::vector<Turn>& course) {
  const std::vector<Laying> layings = layings_in(recording, decks);
  for (Step step = 1; step <= following.steps(); ++step) {
    if (step > layings.size()) return std::nullopt;
    // A card is laid just before or after it leaves its deck. Any other list is no ground.
    const Laying& laying = layings[step - 1];
    const std::size_t play = following.plays[step];
    const MomentIndex since = decks.sightings[play - 1].moment;
    const bool is_late =
        play + 1 < decks.sightings.size() && laying.moment >= decks.sightings[play + 1].moment;
    if (laying.moment <= since || is_late || laying.card < 1 ||
        std::cmp_greater(laying.card, kBellNumber))
      return std::nullopt;

    if (std::cmp_not_equal(laying.card, course[step].card))
      return MislaidCard{Slip::WrongCard, step, laying.card,
                         where_taken(laying, since, layings, recording)};
    // Both players may be meant to share a pile.
    if (step == 2 && laying.ground == layings[0].ground) return MislaidCard{Slip::Unreadable};
  }
  const bool reads_a_ground =
      following.slip == Slip::MissedBell || following.slip == Slip::NeedlessBell ||
      following.slip == Slip::WrongRinger || following.slip == Slip::WrongCards;
  if (!reads_a_ground) return std::nullopt;
  return card_laid_under(layings, following.steps(), course[following.steps()], recording);
}

}  // namespace nimbell::halli_galli::recorded
