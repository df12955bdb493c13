#include "core/games/halli_galli/recorded/following.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

// The player whose deck differs, if just one does.
std::optional<Player> one_that_changed(const Decks& before, const Decks& after) {
  if ((before[Do] == after[Do]) == (before[Su] == after[Su])) return std::nullopt;
  return before[Do] != after[Do] ? Do : Su;
}

Slip slip_of_gain(const Decks& before, const Decks& after, const Turn& turn) {
  const std::optional<Player> gainer = one_that_changed(before, after);
  if (!gainer) return Slip::Unreadable;
  const bool goes_under = starts_with(after[*gainer], before[*gainer]);
  if (!goes_under && !ends_with(after[*gainer], before[*gainer])) return Slip::Unreadable;
  if (turn.ran_out()) return Slip::PlaysOn;
  if (!turn.ringer) return Slip::NeedlessBell;
  if (gainer != turn.ringer) return Slip::WrongRinger;
  return goes_under ? Slip::WrongCards : Slip::OnTop;
}

Slip slip_of_play(const Decks& before, const Decks& after, Step step, bool is_over) {
  const std::optional<Player> player = one_that_changed(before, after);
  if (!player || after[*player].size() + 1 != before[*player].size()) return Slip::Unreadable;
  const bool is_from_top = ends_with(before[*player], after[*player]);
  if (!is_from_top && !starts_with(before[*player], after[*player])) return Slip::Unreadable;
  if (is_over) return Slip::PlaysOn;
  return player != player_of(step) ? Slip::WrongPlayer : Slip::WrongEnd;
}

// The decks are not the rules' where the step has settled.
void find_slip_in_bell(Following& found, const std::vector<DeckSnapshot>& snapshots,
                       const Turn& turn) {
  const auto is_on_the_way = [&](const Decks& decks) {
    return starts_with(turn.decks[Do], decks[Do]) && starts_with(turn.decks[Su], decks[Su]);
  };
  std::size_t right = found.settled;
  while (right > found.plays.back() && !is_on_the_way(snapshots[right].decks)) --right;
  if (right == found.settled) {
    found.slip = right == found.plays.back() ? Slip::MissedBell : Slip::TooFewCards;
    found.first_wrong = right;
    return;
  }
  found.first_wrong = right + 1;
  found.slip = found.steps() == 0
                   ? Slip::Unreadable
                   : slip_of_gain(snapshots[right].decks, snapshots[right + 1].decks, turn);
}

}  // namespace

Following follow(const std::vector<DeckSnapshot>& snapshots, const std::vector<Turn>& course,
                 bool is_complete) {
  Following found;
  std::size_t next = 1;
  for (; next < snapshots.size(); ++next) {
    if (!snapshots[next].has_fewer_than(snapshots[next - 1])) continue;
    const std::size_t step = found.plays.size();
    if (step == course.size() || snapshots[next].decks != course[step].before_bell) break;
    found.plays.push_back(next);
  }

  found.first_wrong = found.settled = next - 1;
  const Turn& turn = course[found.steps()];
  const Decks& decks = snapshots[found.settled].decks;
  const bool is_over = found.plays.size() == course.size();
  const bool has_stopped = next == snapshots.size();
  if (has_stopped && !is_over && (decks == turn.decks || decks == turn.before_bell)) {
    found.slip = Slip::StopsEarly;
  } else if (decks != turn.decks) {
    find_slip_in_bell(found, snapshots, turn);
  } else if (!has_stopped) {
    found.first_wrong = found.settled = next;
    found.slip = slip_of_play(decks, snapshots[next].decks, found.steps() + 1, is_over);
  }

  const bool is_a_lack = found.slip == Slip::StopsEarly || found.slip == Slip::MissedBell ||
                         found.slip == Slip::TooFewCards;
  if (has_stopped && !is_complete && is_a_lack) found.slip = Slip::None;
  return found;
}

}  // namespace nimbell::halli_galli::recorded
