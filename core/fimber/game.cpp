#include "core/fimber/game.hpp"

#include <algorithm>
#include <array>

#include "core/fimber/generator.hpp"
#include "core/fimber/packing.hpp"
#include "core/support/bits.hpp"

namespace nimbell::fimber {
namespace {

constexpr auto kExamples = std::to_array<Example>({
    {msg::example_one_winning_move, "5\n8 12 4 15 6\n"},
    {msg::example_values_cancel, "3\n5 12 7\n"},
    {msg::example_value_rises, "2\n10 7\n"},
    {msg::example_large_piles, "4\n206025 3000000 2178309 48652\n"},
    {msg::example_plain_nim, "3\n3 4 5\n", "any"},
    {msg::example_period, "2\n20 1000000000000000000\n", "2,4,7"},
});

std::vector<Text> working_of(const Input& input, const Values& values, const Outcome& outcome,
                             std::uint64_t winning_moves) {
  constexpr std::size_t kPilesShown = 20;
  Value bits = 1;
  for (const Pile pile : input.piles) bits |= values.of(pile);
  const auto in_binary = [&](Value value) { return Text::literal(binary(value, bits_in(bits))); };

  std::vector<Text> lines;
  if (const Text period = describe_period(values); !period.empty()) lines.push_back(period);
  for (std::size_t index = 0; index < std::min(input.piles.size(), kPilesShown); ++index) {
    const Pile pile = input.piles[index];
    lines.emplace_back(msg::working_pile, in_binary(values.of(pile)), index + 1, pile,
                       values.of(pile));
  }
  if (input.piles.size() > kPilesShown) {
    Value rest = 0;
    for (const Pile pile : std::span(input.piles).subspan(kPilesShown)) rest ^= values.of(pile);
    lines.emplace_back(msg::working_rest, in_binary(rest), input.piles.size() - kPilesShown, rest);
  }
  lines.emplace_back(msg::working_xor, in_binary(outcome.total), outcome.total);
  if (const auto move = outcome.move) {
    const Pile left = input.piles[move->pile] - move->take;
    lines.emplace_back(msg::working_move, move->take, move->pile + 1, left, values.of(left));
    lines.emplace_back(msg::working_count, winning_moves);
  }
  return lines;
}

Result<Report> solve_text(const Source& source, const Options& options) {
  const auto moves = MoveSet::parse(options.moves);
  if (!moves) return std::unexpected(moves.error());
  Values values(*moves);
  auto parsed = parse(source, options.strict, [&](Reader& reader) { return read(reader, values); });
  if (!parsed) return std::unexpected(parsed.error());

  const Input& input = parsed->input;
  const Outcome outcome = solve(input, values);
  std::optional<std::uint64_t> count;
  if (options.detail != Detail::Answer)
    count = count_winning_moves(input.piles, outcome.total, values);
  Report made = report(input, values, outcome, count);
  made.warnings = std::move(parsed->warnings);
  if (count && options.detail == Detail::Working)
    made.working = working_of(input, values, outcome, *count);
  return made;
}

}  // namespace

constinit const Game game{
    .id = "fimber",
    .problem = 16877,
    .title = msg::fimber,
    .rules = msg::fimber_rules,
    .format = msg::fimber_format,
    .layout = {.header = 1, .per_item = 1},
    .has_move_sets = true,
    .examples = kExamples,
    .generator = generator,
    .packing = packing,
    .solve = solve_text,
};

Report report(const Input& input, const Values& values, const Outcome& outcome,
              std::optional<std::uint64_t> winning_moves) {
  Json fields = Json::object({{"xor", outcome.total}});
  if (winning_moves) fields.add("winning_moves", *winning_moves);
  fields.add("move", outcome.move ? to_json(*outcome.move) : Json())
      .add("moves", values.moves().name());
  if (values.moves().kind() == MoveSet::Kind::List) {
    const std::optional<Period> period = values.period();
    fields.add("period", period ? Json(period->length) : Json());
    fields.add("pre_period", period ? Json(period->start) : Json());
  }

  const std::optional<Move>& move = outcome.move;
  return {
      .game = game.id,
      .answer = outcome.answer(),
      .winner = move ? Emphasis::FirstPlayer : Emphasis::SecondPlayer,
      .reason = move ? Text(msg::xor_not_zero, outcome.total, move->take, move->pile + 1)
                     : Text(msg::xor_zero),
      .size = Text(msg::piles, input.piles.size()),
      .fields = fields,
  };
}

Json to_json(Move move) {
  return Json::object({{"pile", move.pile + 1}, {"take", move.take}});
}

Text describe_period(const Values& values) {
  if (values.moves().kind() != MoveSet::Kind::List) return {};
  const std::optional<Period> period = values.period();
  if (!period) return {msg::no_period, values.limit()};
  return {msg::period_found, period->length, period->start,
          values.moves().up_to(kLargestPile).back()};
}

std::string binary(Value value, int width) {
  std::string digits;
  for (int bit = width - 1; bit >= 0; --bit) digits += (value >> bit & 1) != 0 ? '1' : '0';
  return digits;
}

}  // namespace nimbell::fimber
