// A solved position in words and in JSON fields.
#include <algorithm>

#include "core/fimber/engine.hpp"
#include "core/fimber/game.hpp"
#include "core/support/bits.hpp"

namespace nimbell::fimber {
namespace {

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

}  // namespace

Report HeapsInstance::solve(Detail detail) const {
  const Outcome outcome = fimber::solve(input_, values());
  if (detail == Detail::Answer)
    return report_on(problem(), input_, values(), outcome, std::nullopt);
  const std::uint64_t count = count_winning_moves(input_.piles, outcome.total, values());
  Report made = report_on(problem(), input_, values(), outcome, count);
  if (detail == Detail::Working) made.working = working_of(input_, values(), outcome, count);
  return made;
}

Report report_on(const Problem& problem, const Input& input, const Values& values,
                 const Outcome& outcome, std::optional<std::uint64_t> winning_moves) {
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
      .game = problem.id,
      .answer = problem.answers.of(outcome.total != 0 ? Side::First : Side::Second),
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
