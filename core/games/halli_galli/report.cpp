// A finished game in words and in JSON fields.
#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/replay.hpp"

namespace nimbell::halli_galli {
namespace {

Emphasis colour_of(Player player) {
  return player == Do ? Emphasis::FirstPlayer : Emphasis::SecondPlayer;
}

Text reason_for(const Outcome& outcome) {
  const std::optional<Player> winner = outcome.winner();
  if (!winner) return {msg::decks_level, outcome.steps, outcome.decks[Do]};
  if (outcome.ran_out()) {
    return {msg::ran_out, name_of(opponent(*winner)), outcome.steps, name_of(*winner)};
  }
  return {msg::decks_after, outcome.steps, outcome.decks[Do], outcome.decks[Su]};
}

std::vector<Text> working_of(const Replay& replay) {
  std::vector<Text> lines;
  lines.reserve(kPlayers.size() + 1);
  for (const Player player : kPlayers) {
    lines.emplace_back(msg::bells_and_cards, name_of(player), replay.totals().bells[player],
                       replay.totals().cards_won[player]);
  }
  const Cursor end = replay.cursor_at(replay.last_step());
  if (end.step > end.last_bell) lines.emplace_back(msg::grounds_left, end.step - end.last_bell);
  return lines;
}

}  // namespace

Report DealInstance::solve(Detail detail) const {
  if (detail != Detail::Working) return report_on(game(), input_, halli_galli::solve(input_));
  const Replay replay(input_);
  Report made = report_on(game(), input_, replay.outcome());
  made.working = working_of(replay);
  return made;
}

Text name_of(Player player) {
  return Text(player == Do ? msg::do_name : msg::su_name).emphasised(colour_of(player));
}

Report report_on(const Game& game, const Input& input, const Outcome& outcome) {
  const std::optional<Player> winner = outcome.winner();
  return {
      .game = game.id,
      .answer = answer_of(game, winner),
      .winner = winner ? colour_of(*winner) : Emphasis::None,
      .reason = reason_for(outcome),
      .size = Text(msg::cards_each, input.deck_size()),
      .fields = Json::object({{"steps", outcome.steps}, {"decks", Json::array(outcome.decks)}}),
  };
}

}  // namespace nimbell::halli_galli
