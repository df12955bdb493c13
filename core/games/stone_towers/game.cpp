#include "core/games/stone_towers/game.hpp"

#include <algorithm>
#include <cassert>

#include "core/games/stone_towers/position.hpp"
#include "core/link/codec.hpp"
#include "core/playground/messages.hpp"
#include "core/support/random.hpp"

namespace nimbell::stone_towers {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Game& game, const Source& source,
                                          std::string_view /*variant*/, bool strict) {
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    const Input input{reader.number(bounded(kStones, game.bounds.value))};
    return std::make_shared<TowersInstance>(game, input);
  });
}

constexpr auto kShapes = std::to_array<Shape>({
    {"random", msg::shape_random},
    {"first-wins", msg::shape_first_wins},
    {"second-wins", msg::shape_second_wins},
});

Text parity(bool odd) {
  return odd ? msg::odd : msg::even;
}

bool are_legal(const std::vector<PlayedMove>& played, const Input& input) {
  Position position(input);
  for (const auto [pile, stone] : played) {
    if (pile != 0 || !position.is_legal(stone)) return false;
    position.play(stone);
  }
  return true;
}

}  // namespace

constinit const Engine engine{"stone-towers", read_instance, unpack, describe};

constinit const Generator generator{kShapes, kStones, nullptr, 20,
                                    [](const Recipe& recipe) { return write(generate(recipe)); }};

Input generate(const Recipe& recipe) {
  assert(generator.allows(recipe));
  Random random(recipe.seed);
  const std::uint64_t most =
      std::max<std::uint64_t>(recipe.size, recipe.shape == SecondWins ? 3 : 1);
  for (;;) {
    const Input input{random.between((most + 1) / 2, most)};
    if (recipe.shape == Either || solve(input).move.has_value() == (recipe.shape == FirstWins))
      return input;
  }
}

Report TowersInstance::solve(Detail detail) const {
  const Outcome outcome = stone_towers::solve(input_);
  Report made = report_on(game(), input_, outcome);
  if (detail == Detail::Working) {
    made.working = {explain({.left = input_.stones}),
                    outcome.move ? msg::first_plan : msg::second_plan};
  }
  return made;
}

Report report_on(const Game& game, const Input& input, const Outcome& outcome) {
  const std::optional<Stone>& move = outcome.move;
  return {
      .game = game.id,
      .answer = game.answers.of(move ? Side::First : Side::Second),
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
  assert(left > 0);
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

Result<void> TowersInstance::pack(const Progress& progress, BitWriter& out) const {
  out.number(input_.stones);
  return pack_match(game().title, progress, are_legal(progress.played, input_), out);
}

void unpack(BitReader& in, Link& link) {
  const Input input{in.number(1, kStones.limit)};
  link.progress = unpack_play(in);
  in.require(are_legal(link.progress.played, input));
  link.text = write(input);
}

Json describe(const Link& link) {
  const Progress& progress = link.progress;
  return describe_play(
      progress, Json::array(progress.played, [](PlayedMove move) { return to_json(move.amount); }));
}

}  // namespace nimbell::stone_towers
