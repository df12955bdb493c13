#include "core/games/halli_galli/recorded/wording.hpp"

#include <algorithm>
#include <utility>

#include "core/games/halli_galli/comparison_messages.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

namespace say = msg::recorded;

Text plain_name(Player player) {
  return player == Do ? msg::do_name : msg::su_name;
}

std::vector<std::string> faces_of(const Deck& deck) {
  std::vector<std::string> faces;
  for (const trace::Number card : deck) faces.push_back(std::to_string(card));
  return faces;
}

trace::Picture picture_of(const RecordedGame& game, Text title, const Decks& rules,
                          const Decks& own) {
  trace::Picture picture{std::move(title), say::top_is_left};
  for (const Player player : kPlayers) {
    const Emphasis colour = player == Do ? Emphasis::FirstPlayer : Emphasis::SecondPlayer;
    picture.strips.push_back({plain_name(player).emphasised(colour),
                              game.recording.variables[game.decks.views[player].list].name,
                              faces_of(rules[player]), faces_of(own[player])});
  }
  return picture;
}

// What lies under the cards that the deck had before the bell.
Text cards_won(const Deck& deck, const Deck& before) {
  std::vector<Text> cards;
  for (std::size_t i = before.size(); i < deck.size(); ++i)
    cards.push_back(Text::literal(std::to_string(deck[i])));
  return Text::join(std::move(cards), " ");
}

Text by_rules(const RecordedGame& game, const FirstSlip& first) {
  const Turn& turn = game.course[first.step];
  const Player player = player_of(first.step);
  switch (first.slip) {
    case Slip::Misdealt: return say::deals;
    case Slip::WrongCard:
    case Slip::LaidUnder:
    case Slip::WrongEnd:
    case Slip::WrongPlayer: return {say::plays, plain_name(player), turn.card};
    case Slip::StopsEarly: return say::goes_on;
    case Slip::PlaysOn:
      return turn.ran_out() ? Text(say::runs_out, plain_name(player)) : say::is_last_step;
    case Slip::LastWord:
      return {say::ends_with_word, turn.decks[Do].size(), turn.decks[Su].size(),
              Text::literal(std::string(solve_plainly(game.input).answer()))};
    default:
      if (!turn.ringer) return say::nobody_rings;
      return {say::rings, plain_name(*turn.ringer), plain_name(opponent(*turn.ringer))};
  }
}

Text by_program(const RecordedGame& game, const FirstSlip& first) {
  const Turn& turn = game.course[first.step];
  const Decks& own = game.decks.snapshots[first.snapshot].decks;
  const Player ringer = turn.ringer.value_or(Do);
  switch (first.slip) {
    case Slip::Misdealt: return first.trace_step ? say::turns_deck : say::swaps_decks;
    case Slip::WrongCard: return {say::lays_other_card, first.card};
    case Slip::WrongEnd: return say::plays_bottom;
    case Slip::WrongPlayer:
      return {say::lets_other_play, plain_name(opponent(player_of(first.step)))};
    case Slip::MissedBell: return say::does_not_ring;
    case Slip::EmptyBell: return say::gives_nothing;
    case Slip::LaidUnder: return say::lays_under;
    case Slip::NeedlessBell:
      return {say::gives_cards_to, plain_name(own[Do] != turn.decks[Do] ? Do : Su)};
    case Slip::WrongRinger: return {say::gives_cards_to, plain_name(opponent(ringer))};
    case Slip::OnTop: return say::puts_on_top;
    case Slip::StopsEarly: return say::stops_there;
    case Slip::PlaysOn: return say::plays_on;
    case Slip::LastWord: return {say::prints_other, excerpt(game.recorded_run.output)};
    default:
      return {say::puts_under, cards_won(turn.decks[ringer], turn.before_bell[ringer]),
              cards_won(own[ringer], turn.before_bell[ringer])};
  }
}

Text headline_for(Step step, const std::vector<trace::Line>& lines) {
  if (lines.empty()) return step == 0 ? Text(say::deal_differs) : Text(say::game_differs, step);
  const Text line = Text::literal(std::to_string(lines[0]));
  return step == 0 ? Text(say::deal_differs_at, line) : Text(say::game_differs_at, step, line);
}

// The deck that was turned is the one that the first wrong card came from.
Decks as_misdealt(const RecordedGame& game, bool is_swap) {
  Decks decks = game.course[0].decks;
  if (is_swap) return {decks[Su], decks[Do]};
  for (const Player player : kPlayers) {
    const auto played = std::ranges::find_if(game.decks.snapshots, [&](const DeckSnapshot& each) {
      return each.decks[player].size() < decks[player].size();
    });
    if (played != game.decks.snapshots.end() && !ends_with(decks[player], played->decks[player]))
      std::ranges::reverse(decks[player]);
  }
  return decks;
}

}  // namespace

trace::Difference difference_for(const RecordedGame& game, const FirstSlip& first) {
  const DeckSnapshot& snapshot = game.decks.snapshots[first.snapshot];
  const Turn& turn = game.course[first.step];
  trace::Difference difference{.trace_step = first.trace_step.value_or(snapshot.trace_step),
                               .step = first.step};
  if (first.trace_step) difference.lines = game.recording.lines_at(*first.trace_step);
  difference.headline = headline_for(first.step, difference.lines);
  difference.by_rules = by_rules(game, first);
  difference.by_program = by_program(game, first);

  const bool is_in_a_play = first.slip == Slip::WrongCard || first.slip == Slip::LaidUnder ||
                            first.slip == Slip::WrongEnd || first.slip == Slip::WrongPlayer;
  if (first.slip == Slip::Misdealt) {
    difference.picture =
        picture_of(game, say::at_the_deal, turn.decks, as_misdealt(game, !first.trace_step));
  } else if (is_in_a_play) {
    difference.picture =
        picture_of(game, {say::in_step, first.step}, turn.before_bell, snapshot.decks);
  } else {
    difference.picture =
        picture_of(game, {say::after_step, first.step}, turn.decks, snapshot.decks);
  }
  return difference;
}

trace::Difference difference_for_copy(const RecordedGame& game, Player player) {
  const trace::TraceIndex trace_step = game.decks.dealt_at[player];
  const std::vector<trace::Line> lines = game.recording.lines_at(trace_step);
  return {.trace_step = trace_step,
          .lines = lines,
          .step = 0,
          .headline = headline_for(0, lines),
          .by_rules = say::deals,
          .by_program = {say::copies_deck, plain_name(player), plain_name(opponent(player))},
          .picture = picture_of(game, say::at_the_deal, game.course[0].decks,
                                game.decks.snapshots[0].decks)};
}

trace::Picture picture_at(const RecordedGame& game, trace::TraceIndex trace_step) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  if (trace_step < snapshots[0].trace_step) return picture_of(game, say::before_the_deal, {}, {});
  std::size_t shown = 0;
  std::size_t step = 0;
  bool has_rung = false;
  for (; shown + 1 < snapshots.size() && snapshots[shown + 1].trace_step <= trace_step; ++shown) {
    has_rung = !snapshots[shown + 1].has_fewer_than(snapshots[shown]);
    if (!has_rung) step = std::min(step + 1, game.course.size() - 1);
  }
  const Decks& own = snapshots[shown].decks;
  if (step == 0) return picture_of(game, say::at_the_deal, game.course[0].decks, own);

  // The rules ring when the program does.
  const Turn& turn = game.course[step];
  const bool is_midway = turn.ringer && !has_rung && shown + 1 < snapshots.size();
  return picture_of(game, {is_midway ? say::in_step : say::after_step, step},
                    is_midway ? turn.before_bell : turn.decks, own);
}

}  // namespace nimbell::halli_galli::recorded
