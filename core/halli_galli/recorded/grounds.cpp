#include "core/halli_galli/recorded/grounds.hpp"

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
  std::set<recording::VariableId> holders;  // the variables that equal the card just then
};

std::optional<recording::Number> card_added(const Deck& before, const Deck& after) {
  if (after.size() != before.size() + 1) return std::nullopt;
  if (starts_with(after, before)) return after.back();
  return ends_with(after, before) ? std::optional(after.front()) : std::nullopt;
}

std::vector<Laying> layings_in(const recording::Recording& recording, const FoundDecks& decks) {
  std::set<MomentIndex> gains;
  for (std::size_t i = 1; i < decks.sightings.size(); ++i) {
    if (decks.sightings[i - 1].has_fewer_than(decks.sightings[i]))
      gains.insert(decks.sightings[i].moment);
  }
  std::vector<Laying> layings;
  std::map<recording::VariableId, std::optional<Deck>> lists;
  const std::size_t most = 8 * decks.sightings[0].decks[Do].size();
  for (recording::Playback playback(recording); playback.advance();) {
    const MomentIndex now = playback.moment();
    std::optional<Laying> laying;
    for (const recording::Change& change : playback.changes()) {
      const std::optional<Deck> after = DeckView{change.variable}.read(playback, most);
      const std::optional<Deck> before = std::exchange(lists[change.variable], after);
      const auto card = before && after ? card_added(*before, *after) : std::nullopt;
      // Of the names that one list has, the first is its owner's.
      if (card && (!laying || change.variable < laying->ground))
        laying = {now, change.variable, *card, {}};
    }
    if (!laying || now <= decks.sightings[0].moment || gains.contains(now)) continue;
    for (const recording::VariableId variable : playback.variables()) {
      if (playback.number_of(variable) == laying->card) laying->holders.insert(variable);
    }
    layings.push_back(std::move(*laying));
  }
  return layings;
}

// A variable that holds every card that is laid on this ground has carried this one too.
void trace_to_its_carrier(MislaidCard& mislaid, const Laying& wrong, MomentIndex since,
                          const std::vector<Laying>& layings,
                          const recording::Recording& recording) {
  const auto carrier = std::ranges::find_if(wrong.holders, [&](recording::VariableId variable) {
    return std::ranges::all_of(layings, [&](const Laying& each) {
      return each.ground != wrong.ground || each.holders.contains(variable);
    });
  });
  if (carrier == wrong.holders.end()) return;
  mislaid.is_placed = false;
  for (MomentIndex moment = since + 1; moment <= wrong.moment; ++moment) {
    const auto& changes = recording.moments[moment].changes;
    const auto sets_it = [&](const recording::Change& change) {
      return change.variable == *carrier && change.value;
    };
    if (std::ranges::none_of(changes, sets_it)) continue;
    mislaid.moment = moment;
    mislaid.is_placed = true;
  }
}

}  // namespace

std::optional<MislaidCard> find_mislaid_card(const recording::Recording& recording,
                                             const FoundDecks& decks, const Following& following,
                                             const std::vector<Turn>& course) {
  const std::vector<Laying> layings = layings_in(recording, decks);
  for (Step step = 1; step <= following.steps() && step <= layings.size(); ++step) {
    // A card is laid just before or after it leaves its deck. Any other list is no ground.
    const Laying& laying = layings[step - 1];
    const std::size_t play = following.plays[step];
    const MomentIndex since = decks.sightings[play - 1].moment;
    const bool is_late =
        play + 1 < decks.sightings.size() && laying.moment >= decks.sightings[play + 1].moment;
    if (laying.moment <= since || is_late || laying.card < 1 || laying.card > kBellNumber) break;

    MislaidCard mislaid{step, laying.card, laying.moment};
    if (step == 2 && laying.ground == layings[0].ground && laying.card == course[step].card) {
      mislaid.is_on_other_ground = true;
      return mislaid;
    }
    if (laying.card == course[step].card) continue;
    trace_to_its_carrier(mislaid, laying, since, layings, recording);
    return mislaid;
  }
  return std::nullopt;
}

}  // namespace nimbell::halli_galli::recorded
