// A solved position as a report, with its JSON fields.
#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/outcomes.hpp"
#include "core/games/heaps/polygon.hpp"
#include "core/games/heaps/solution.hpp"

namespace nimbell::fimber {
namespace {

Json period_fields(const std::optional<Period>& period) {
  return Json::object({{"period", period ? Json(period->length) : Json()},
                       {"pre_period", period ? Json(period->start) : Json()}});
}

Json polygon_fields(const HeapRules& rules, Pile corners) {
  const Polygon polygon(corners, rules.values());
  return Json::object({{"value", polygon.total()},
                       {"move", polygon.mover_wins() ? to_json(polygon.best_move()) : Json()}})
      .add_all(period_fields(polygon.values().period()));
}

Json pile_fields(const HeapRules& rules, Method method, const Solution& solution) {
  const Values& values = *rules.values();
  Json fields = Json::object();
  if (method == Method::Xor || method == Method::MisereNim) fields.add("xor", solution.total);
  if (solution.winning_moves) fields.add("winning_moves", *solution.winning_moves);
  fields.add("move", solution.move ? to_json(*solution.move) : Json())
      .add("moves", rules.moves().name());
  if (rules.ending() == Ending::Misere) fields.add("misere", true);

  const bool may_repeat = values.period() || rules.moves().kind() == MoveSet::Kind::List;
  if (may_repeat && method == Method::Xor) fields.add_all(period_fields(values.period()));
  if (may_repeat && method == Method::OnePile)
    fields.add_all(period_fields(period_of_outcomes(values, rules.ending())));
  return fields;
}

Text size_in_words(const HeapRules& rules, const Input& input) {
  if (!rules.has_one_pile()) return {msg::piles, input.piles.size()};
  return {rules.splits() ? msg::some_corners : msg::some_stones, input.piles.front()};
}

}  // namespace

Report HeapsInstance::solve(Detail detail) const {
  const Solution solution = solve_under(rules_, input_, detail != Detail::Answer);
  Report made = report_on(rules_, input_, solution);
  if (detail == Detail::Working) made.working = working_for(rules_, input_, solution);
  return made;
}

Report report_on(const HeapRules& rules, const Input& input, const Solution& solution) {
  return {
      .game = rules.game().id,
      .answer = answer_for(rules.game(), solution),
      .winner = solution.first_wins ? Emphasis::FirstPlayer : Emphasis::SecondPlayer,
      .reason = reason_for(rules, input, solution),
      .size = size_in_words(rules, input),
      .fields = rules.splits() ? polygon_fields(rules, input.piles.front())
                               : pile_fields(rules, rules.method_for(input.piles.size()), solution),
  };
}

Json to_json(Move move) {
  return Json::object({{"pile", move.pile + 1}, {"take", move.take}});
}

std::string binary(Value value, int width) {
  std::string digits;
  for (int bit = width - 1; bit >= 0; --bit) digits += (value >> bit & 1) != 0 ? '1' : '0';
  return digits;
}

}  // namespace nimbell::fimber
