#include "core/stone_towers/game.hpp"

#include <array>

#include "core/stone_towers/generator.hpp"
#include "core/stone_towers/packing.hpp"

namespace nimbell::stone_towers {
namespace {

constexpr auto kExamples = std::to_array<Example>({
    {msg::example_odd_wins, "9\n"},
    {msg::example_even_wins, "8\n"},
    {msg::example_second_wins, "7\n"},
    {msg::example_one_stone, "1\n"},
    {msg::example_many_stones, "5000000\n"},
});

Text parity(bool odd) {
  return odd ? msg::odd : msg::even;
}

Result<Report> solve_text(const Source& source, const Options& options) {
  auto parsed = parse(source, options.strict, read);
  if (!parsed) return std::unexpected(parsed.error());
  const Outcome outcome = solve(parsed->input);
  Report made = report(parsed->input, outcome);
  made.warnings = std::move(parsed->warnings);
  if (options.detail == Detail::Working) {
    made.working = {explain({.left = parsed->input.stones}),
                    outcome.move ? msg::first_plan : msg::second_plan};
  }
  return made;
}

}  // namespace

constinit const Game game{
    .id = "stone-towers",
    .problem = 17080,
    .title = msg::stone_towers,
    .rules = msg::stone_towers_rules,
    .format = msg::stone_towers_format,
    .layout = {.header = 1, .per_item = 0},
    .has_move_sets = false,
    .examples = kExamples,
    .generator = generator,
    .packing = packing,
    .solve = solve_text,
};

Report report(const Input& input, const Outcome& outcome) {
  const std::optional<Stone>& move = outcome.move;
  return {
      .game = game.id,
      .answer = outcome.answer(),
      .winner = move ? Emphasis::FirstPlayer : Emphasis::SecondPlayer,
      .reason = move ? Text(msg::remainder_wins, input.stones, input.stones % 4, *move)
                     : Text(msg::remainder_loses, input.stones),
      .size = Text(msg::stones, input.stones),
      .fields = Json::object({{"move", move ? to_json(*move) : Json()}}),
  };
}

Json to_json(Stone move) {
  return Json::object({{"stone", move}});
}

Text explain(Standing standing) {
  const auto [left, fitting, needs_odd] = standing;
  const bool wins = mover_wins(standing);
  if (fitting == 0) {
    if (left % 2 == 0) return {msg::even_opener, left};
    return {wins ? msg::odd_opener_wins : msg::odd_opener_loses, left, (left + 1) / 2,
            parity(needs_odd)};
  }
  if (left == 1) return {wins ? msg::last_stone_wins : msg::last_stone_loses};
  if (!wins) return {fitting == 1 ? msg::forced_to_close : msg::every_stone_loses, left - 1};
  if (winning_rank(standing) == 1U) return {msg::keep_the_turn, left - 2};
  return {msg::close_the_tower, left - 1};
}

}  // namespace nimbell::stone_towers
