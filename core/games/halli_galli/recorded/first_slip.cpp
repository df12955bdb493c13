#include "core/games/halli_galli/recorded/first_slip.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/games/halli_galli/recorded/conditions.hpp"
#include "core/games/halli_galli/recorded/grounds.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

constexpr FirstSlip kUnreadable{Slip::Unreadable};

// Some pair of numbers will mark a part of an array for a step or two by chance.
constexpr Step kFewestStepsInParts = 3;

// A deal that a program may have made of the input.
struct Misdeal {
  Input input;
  std::optional<Player> turned;  // whose deck is upside down, if only one is
  bool is_swap = false;
};

std::vector<Misdeal> misdeals_of(const Input& input) {
  std::vector<Misdeal> misdeals{{input, Do}, {input, Su}, {input, {}}, {input, {}, true}};
  for (auto& [deal, turned, is_swap] : misdeals) {
    if (is_swap) std::swap(deal.decks[Do], deal.decks[Su]);
    for (const Player player : kPlayers) {
      if (!is_swap && turned != opponent(player)) std::ranges::reverse(deal.decks[player]);
    }
  }
  return misdeals;
}

// A first card from the wrong end or the wrong player may be the right one of a wrong deal. Only a
// bell tells the two apart.
std::optional<FirstSlip> slip_in_deal(const RecordedGame& game) {
  for (const auto& [input, turned, is_swap] : misdeals_of(game.input)) {
    const std::vector<Turn> course = course_of(input, game.recording.trace_steps.size());
    const std::optional<FoundDecks> decks = find_decks(game.recording, course);
    if (!decks || follow(decks->snapshots, course, game.is_complete()).slip != Slip::None) continue;
    const auto tells = [&](const Turn& turn) {
      return turn.ringer && (!turned || turn.ringer == turned);
    };
    if (std::ranges::none_of(course, tells)) return kUnreadable;
    if (is_swap) return FirstSlip{Slip::Misdealt};
    return FirstSlip{.slip = Slip::Misdealt, .trace_step = decks->dealt_at[turned.value_or(Do)]};
  }
  return std::nullopt;
}

// A right program may stop keeping its decks up to date once the winner is certain. So decks that
// are wrong at the end count as the slip only if they lead to the word that was printed.
bool decks_explain_output(const RecordedGame& game) {
  const Decks& last = game.decks.snapshots.back().decks;
  const auto size_of = [&](Player player) {
    return static_cast<std::uint32_t>(last[player].size());
  };
  return Outcome{0, {size_of(Do), size_of(Su)}}.answer() == game.recorded_run.output;
}

std::size_t cards_taken(const RecordedGame& game, const Following& following,
                        std::size_t snapshot) {
  const Turn& turn = game.course[following.steps()];
  const Player ringer = turn.ringer.value_or(Do);
  return game.decks.snapshots[snapshot].decks[ringer].size() - turn.before_bell[ringer].size();
}

// Then a ground was left uncleared at an earlier bell, and the line that takes it is not at fault.
bool takes_cards_again(const RecordedGame& game, const Following& following) {
  const auto earlier = std::span(game.course).first(following.steps());
  const auto [of_do, of_su] = game.course[following.steps()].grounds;
  return cards_taken(game, following, following.settled) > of_do + of_su &&
         std::ranges::any_of(earlier, [](const Turn& turn) { return turn.ringer.has_value(); });
}

// One loop that stops too soon looks like a wrong card from the next.
bool leaves_ground_half_taken(const RecordedGame& game, const Following& following) {
  const Turn& turn = game.course[following.steps()];
  const DeckSnapshot& right = game.decks.snapshots[following.first_wrong - 1];
  const std::size_t taken = cards_taken(game, following, following.first_wrong - 1);
  return taken > 0 && taken < turn.opponents_ground() &&
         game.recording.lines_at(right.trace_step) !=
             game.recording.lines_at(game.decks.snapshots[following.first_wrong].trace_step);
}

std::optional<trace::TraceIndex> where_play_goes_on(const RecordedGame& game,
                                                    const Following& following,
                                                    const Conditions& conditions) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  if (game.course[following.steps()].ran_out()) {
    return conditions.test_for_empty_deck(following.plays.back())
        .value_or(snapshots[following.first_wrong].trace_step);
  }
  // A loop that an empty deck has ended does not show its own condition.
  const bool ran_out = Turn{.decks = snapshots.back().decks}.ran_out();
  return ran_out || !game.is_complete() ? std::nullopt : conditions.end_of_loop();
}

FirstSlip placed(const RecordedGame& game, const Following& following) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  const Conditions conditions(game.recorded_run, game.recording, snapshots);
  const Turn& turn = game.course[following.steps()];
  FirstSlip first{following.slip, following.steps(), following.settled,
                  snapshots[following.first_wrong].trace_step};
  switch (following.slip) {
    case Slip::WrongEnd: ++first.step; break;
    case Slip::WrongPlayer:
      ++first.step;
      if (const auto choice = conditions.choice_of_player(following.first_wrong - 1))
        first.trace_step = choice;
      break;
    case Slip::TooFewCards:
      if (cards_taken(game, following, following.first_wrong) != turn.opponents_ground()) break;
      if (const auto twin = conditions.twin_statement(following.first_wrong))
        first.trace_step = twin;
      break;
    case Slip::MissedBell:
      first.trace_step = conditions.test_for_bell(following.plays.back(), turn.ringer.value_or(Do));
      if (!first.trace_step) break;
      if (const auto taking =
              conditions.statement_under(*first.trace_step, turn.opponents_ground() == 0)) {
        first.slip = Slip::EmptyBell;
        first.trace_step = taking;
      }
      break;
    case Slip::NeedlessBell:
    case Slip::WrongRinger:
      if (const auto choice = conditions.choice_of_ringer(following.plays.back()))
        first.trace_step = choice;
      break;
    case Slip::WrongCards:
      if (takes_cards_again(game, following)) first.trace_step.reset();
      if (!first.trace_step || !leaves_ground_half_taken(game, following)) break;
      first.slip = Slip::TooFewCards;
      first.trace_step = snapshots[following.first_wrong - 1].trace_step;
      break;
    case Slip::StopsEarly: first.trace_step = conditions.end_of_loop(); break;
    case Slip::PlaysOn: first.trace_step = where_play_goes_on(game, following, conditions); break;
    case Slip::None:
      if (!game.is_complete()) break;
      first.slip = Slip::LastWord;
      first.trace_step = conditions.choice_of_word();
      break;
    default: break;
  }
  return first;
}

}  // namespace

bool is_telling(const Input& input) {
  const auto& [one, other] = input.decks;
  return one.front() != one.back() && other.front() != other.back() && one != other &&
         !std::equal(one.begin(), one.end(), other.rbegin());
}

// No list is then the other deck. It is taken for that only if a whole game is played by the rules.
std::optional<CopiedDeal> find_copied_deal(const trace::RecordedRun& recorded_run,
                                           const trace::Recording& recording, const Input& input) {
  if (!is_telling(input) || !recorded_run.has_finished || recording.is_cut_short)
    return std::nullopt;
  for (const Player player : kPlayers) {
    Input deal = input;
    deal.decks[player] = input.decks[opponent(player)];
    const std::vector<Turn> course = course_of(deal, recording.trace_steps.size());
    std::optional<FoundDecks> decks = find_decks(recording, course);
    if (decks && course.size() > kFewestStepsInParts &&
        follow(decks->snapshots, course, true).slip == Slip::None)
      return CopiedDeal{player, std::move(*decks)};
  }
  return std::nullopt;
}

FirstSlip first_slip_in(const RecordedGame& game) {
  const Following following = follow(game.decks.snapshots, game.course, game.is_complete());
  if (!is_telling(game.input) || following.slip == Slip::Unreadable) return kUnreadable;

  const bool is_in_a_play = following.slip == Slip::WrongEnd || following.slip == Slip::WrongPlayer;
  if (is_in_a_play && following.steps() < 2) {
    if (const auto misdeal = slip_in_deal(game)) return *misdeal;
  }
  const bool is_in_parts = std::ranges::any_of(game.decks.views, &DeckView::is_part);
  if (is_in_parts && following.slip != Slip::None && game.is_complete() &&
      !decks_explain_output(game))
    return kUnreadable;
  if (is_in_parts && following.steps() < kFewestStepsInParts) return kUnreadable;
  if (!is_in_a_play && following.steps() == 0) return kUnreadable;

  const auto mislaid = find_mislaid_card(game.recording, game.decks, following, game.course);
  if (mislaid && following.slip != Slip::None) {
    return {mislaid->slip, mislaid->step, following.plays[mislaid->step], mislaid->trace_step,
            mislaid->card};
  }
  const bool is_at_the_end =
      following.steps() + 2 >= game.course.size() &&
      (following.slip == Slip::StopsEarly || following.plays.size() == game.course.size());
  if (following.slip != Slip::None && is_at_the_end && game.is_complete() &&
      !decks_explain_output(game))
    return kUnreadable;
  return placed(game, following);
}

}  // namespace nimbell::halli_galli::recorded
