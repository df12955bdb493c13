#include "core/games/halli_galli/recorded/wording.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/games/halli_galli/comparison_messages.hpp"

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

// The rules' decks and grounds, beside the program's at a trace step.
trace::Picture picture_of(const RecordedGame& game, Text title, const Decks& decks,
                          const Decks& grounds, trace::TraceIndex trace_step) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  const auto later = std::ranges::upper_bound(snapshots, trace_step, {}, &DeckSnapshot::trace_step);
  const Decks own = later == snapshots.begin() ? Decks() : std::prev(later)->decks;
  const auto name_of = [&](const DeckView& view) {
    return game.trace.recording.variables[view.list].name;
  };
  trace::Picture picture{std::move(title), say::top_is_left};
  for (const Player player : kPlayers) {
    const Emphasis colour = player == Do ? Emphasis::FirstPlayer : Emphasis::SecondPlayer;
    const std::optional<RecordedGround>& ground = game.grounds[player];
    picture.strips.push_back({plain_name(player).emphasised(colour),
                              name_of(game.decks.views[player]), faces_of(decks[player]),
                              faces_of(own[player])});
    picture.strips.push_back({Text(say::ground).emphasised(colour),
                              ground ? name_of(ground->view) : "", faces_of(grounds[player]),
                              faces_of(ground ? ground->at(trace_step) : Deck())});
  }
  return picture;
}

// What lies under the cards that the deck had before the bell.
Text cards_won(const Deck& deck, const Deck& before) {
  std::vector<Text> cards;
  for (std::size_t i = before.size(); i < deck.size(); ++i)
    cards.push_back(Text::literal(std::to_string(deck[i])));
  return cards.empty() ? say::no_card : Text::join(std::move(cards), " ");
}

Text by_rules(const RecordedGame& game, const FirstSlip& first) {
  const Turn& turn = game.course[first.step];
  const Player player = player_of(first.step);
  switch (first.slip) {
    case Slip::Misdealt: return say::deals;
    case Slip::WrongGround:
      if (turn.grounds[first.player].empty())
        return {say::ground_is_empty, plain_name(first.player)};
      return {say::ground_is, plain_name(first.player), cards_won(turn.grounds[first.player], {})};
    case Slip::WrongEnd:
    case Slip::WrongPlayer: return {say::plays, plain_name(player), turn.card};
    case Slip::StopsEarly: return say::goes_on;
    case Slip::PlaysOn:
      return turn.ran_out() ? Text(say::runs_out, plain_name(player)) : say::is_last_step;
    default:
      if (!turn.ringer) return say::nobody_rings;
      return {say::rings, plain_name(*turn.ringer), plain_name(opponent(*turn.ringer))};
  }
}

Text misdeal_in_words(const RecordedGame& game, Player player) {
  const Decks& own = game.decks.snapshots[0].decks;
  const Decks& due = game.course[0].decks;
  if (std::ranges::equal(own[player], due[player] | std::views::reverse)) return say::turns_deck;
  if (own[player] != due[opponent(player)]) return say::deals_others;
  if (own[opponent(player)] == due[player]) return say::swaps_decks;
  return {say::copies_deck, plain_name(player), plain_name(opponent(player))};
}

Text by_program(const RecordedGame& game, const FirstSlip& first) {
  const Turn& turn = game.course[first.step];
  const Player player = first.player;
  if (const auto& ground = game.grounds[player]; ground && first.slip == Slip::WrongGround)
    return {say::has_ground, Text::literal(first.effect.places[0].name),
            cards_won(ground->at(first.shown_at), {})};
  switch (first.slip) {
    case Slip::Misdealt: return misdeal_in_words(game, player);
    case Slip::WrongEnd: return say::plays_bottom;
    case Slip::WrongPlayer: return {say::lets_other_play, plain_name(player)};
    case Slip::MissedBell: return say::does_not_ring;
    case Slip::NeedlessBell:
    case Slip::WrongRinger: return {say::gives_cards_to, plain_name(player)};
    case Slip::OnTop: return say::puts_on_top;
    case Slip::StopsEarly: return say::stops_there;
    case Slip::PlaysOn: return say::plays_on;
    default: {
      const auto own =
          std::ranges::find(game.decks.snapshots, first.shown_at, &DeckSnapshot::trace_step);
      return {say::puts_under, cards_won(turn.decks[player], turn.before_bell[player]),
              cards_won(own->decks[player], turn.before_bell[player])};
    }
  }
}

}  // namespace

trace::Difference difference_for(const RecordedGame& game, const FirstSlip& first) {
  const Turn& turn = game.course[first.step];
  const bool is_in_a_play = first.slip == Slip::WrongGround || first.slip == Slip::WrongEnd ||
                            first.slip == Slip::WrongPlayer;
  const Text title = first.step == 0
                         ? Text(say::at_the_deal)
                         : Text(is_in_a_play ? say::in_step : say::after_step, first.step);
  return {
      .trace_step = first.shown_at,
      .step = first.step,
      .headline = first.step == 0 ? Text(say::deal_differs) : Text(say::game_differs, first.step),
      .by_rules = by_rules(game, first),
      .by_program = by_program(game, first),
      .picture = is_in_a_play
                     ? picture_of(game, title, turn.before_bell, turn.grounds, first.shown_at)
                     : picture_of(game, title, turn.decks, turn.grounds_after(), first.shown_at),
      .effect = first.effect};
}

trace::Picture picture_at(const RecordedGame& game, trace::TraceIndex trace_step) {
  const std::vector<DeckSnapshot>& snapshots = game.decks.snapshots;
  if (trace_step < snapshots[0].trace_step)
    return picture_of(game, say::before_the_deal, {}, {}, trace_step);
  std::size_t shown = 0;
  std::size_t step = 0;
  bool has_rung = false;
  for (; shown + 1 < snapshots.size() && snapshots[shown + 1].trace_step <= trace_step; ++shown) {
    has_rung = !snapshots[shown + 1].has_fewer_than(snapshots[shown]);
    if (!has_rung) step = std::min(step + 1, game.course.size() - 1);
  }
  const Turn& turn = game.course[step];
  if (step == 0) return picture_of(game, say::at_the_deal, turn.decks, {}, trace_step);

  // The rules ring when the program does.
  if (turn.ringer && !has_rung && shown + 1 < snapshots.size())
    return picture_of(game, {say::in_step, step}, turn.before_bell, turn.grounds, trace_step);
  return picture_of(game, {say::after_step, step}, turn.decks, turn.grounds_after(), trace_step);
}

}  // namespace nimbell::halli_galli::recorded
