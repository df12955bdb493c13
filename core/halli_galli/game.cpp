#include "core/halli_galli/game.hpp"

#include <array>

#include "core/halli_galli/generator.hpp"
#include "core/halli_galli/packing.hpp"
#include "core/halli_galli/replay.hpp"

namespace nimbell::halli_galli {
namespace {

constexpr auto kExamples = std::to_array<Example>({
    {msg::example_both_bells, "8 40\n4 3\n3 2\n1 4\n2 4\n5 5\n4 2\n1 1\n3 3\n"},
    {msg::example_empty_first, "3 10\n5 2\n1 3\n1 1\n"},
    {msg::example_grounds, "4 5\n2 2\n4 3\n3 3\n1 1\n"},
    {msg::example_order, "4 12\n2 4\n1 5\n3 4\n4 5\n"},
    {.title = msg::example_long_game, .text = {}, .recipe = {RandomDeal, 1000, 2'500'000, 1}},
});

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

Result<Report> solve_text(const Source& source, const Options& options) {
  auto parsed = parse(source, options.strict, read);
  if (!parsed) return std::unexpected(parsed.error());
  Report made = report(parsed->input, solve(parsed->input));
  made.warnings = std::move(parsed->warnings);
  if (options.detail == Detail::Working) made.working = working_of(Replay(parsed->input));
  return made;
}

}  // namespace

constinit const Game game{
    .id = "halli-galli",
    .problem = 20923,
    .title = msg::halli_galli,
    .rules = msg::halli_galli_rules,
    .format = msg::halli_galli_format,
    .layout = {.header = 2, .per_item = 2},
    .has_move_sets = false,
    .examples = kExamples,
    .generator = generator,
    .packing = packing,
    .solve = solve_text,
};

Text name_of(Player player) {
  return Text(player == Do ? msg::do_name : msg::su_name).emphasised(colour_of(player));
}

Report report(const Input& input, const Outcome& outcome) {
  const std::optional<Player> winner = outcome.winner();
  return {
      .game = game.id,
      .answer = outcome.answer(),
      .winner = winner ? colour_of(*winner) : Emphasis::None,
      .reason = reason_for(outcome),
      .size = Text(msg::cards_each, input.deck_size()),
      .fields = Json::object({{"steps", outcome.steps}, {"decks", Json::array(outcome.decks)}}),
  };
}

}  // namespace nimbell::halli_galli
