// Why an answer holds: in a sentence, and line by line.
#include <algorithm>
#include <utility>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/heap_messages.hpp"
#include "core/games/heaps/outcomes.hpp"
#include "core/games/heaps/polygon.hpp"
#include "core/games/heaps/solution.hpp"
#include "core/support/bits.hpp"

namespace nimbell::fimber {
namespace {

Text sentences(std::vector<Text> parts) {
  std::erase_if(parts, [](const Text& part) { return part.empty(); });
  return Text::join(std::move(parts), " ");
}

Text advice_in(const Solution& solution) {
  return solution.move ? Text(msg::take_from_pile, solution.move->take, solution.move->pile + 1)
                       : Text();
}

Text xor_reason(const HeapRules& rules, const Solution& solution) {
  if (rules.game().answers.is_count())
    return {msg::xor_and_count, solution.total, solution.winning_moves.value_or(0)};
  // A student of Nim has yet to meet values.
  const bool is_nim = rules.moves().kind() == MoveSet::Kind::Any && rules.variant().empty();
  if (!solution.move) return is_nim ? msg::sizes_xor_zero : msg::xor_zero;
  if (is_nim) return sentences({{msg::sizes_xor_not_zero, solution.total}, advice_in(solution)});
  return {msg::xor_not_zero, solution.total, solution.move->take, solution.move->pile + 1};
}

Text one_pile_reason(const HeapRules& rules, Pile pile, const Solution& solution) {
  if (rules.moves().count_up_to(pile) == 0)
    return solution.first_wins ? msg::no_move_wins : msg::no_move_loses;
  const std::optional<Period> period = period_of_outcomes(*rules.values(), rules.ending());
  const bool has_come_round = period && pile >= period->start + period->length;
  return sentences(
      {has_come_round ? Text(msg::plays_like, period->length, pile % period->length) : Text(),
       solution.move ? Text(msg::leaves_losing_size, solution.move->take)
                     : Text(msg::leaves_winning_sizes)});
}

Text misere_nim_reason(const Solution& solution) {
  if (solution.has_turned) return solution.first_wins ? msg::even_ones_win : msg::odd_ones_lose;
  return solution.first_wins
             ? sentences({{msg::misere_xor_not_zero, solution.total}, advice_in(solution)})
             : Text(msg::misere_xor_zero);
}

Text polygon_reason(const Polygon& polygon) {
  if (!polygon.mover_wins()) return {msg::polygon_loses, polygon.corners()};
  const auto [from, to] = polygon.best_move();
  return {msg::polygon_wins, polygon.corners(), polygon.total(), from, to};
}

void add_xor_table(std::vector<Text>& lines, const Input& input, const Values& values,
                   Value total) {
  constexpr std::size_t kPilesShown = 20;
  Value bits = 1;
  for (const Pile pile : input.piles) bits |= values.of(pile);
  const auto in_binary = [&](Value value) { return Text::literal(binary(value, bits_in(bits))); };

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
  lines.emplace_back(msg::working_xor, in_binary(total), total);
}

// The first sizes show the pattern.
constexpr Pile kSizesShown = 30;

Text losing_sizes(Values& values, Ending ending) {
  values.reach(kSizesShown);
  std::vector<Text> sizes;
  for (Pile size = 0; size <= kSizesShown; ++size) {
    if (!lone_pile_wins(values, ending, size)) sizes.emplace_back(size);
  }
  return sizes.empty() ? Text()
                       : Text(msg::working_losing_sizes, kSizesShown, Text::join(sizes, ", "));
}

Text first_values(const Values& values) {
  std::vector<Text> listed;
  for (Pile size = 0; size <= kSizesShown; ++size) listed.emplace_back(values.of(size));
  return {msg::working_group_values, kSizesShown, Text::join(listed, " ")};
}

}  // namespace

Text reason_for(const HeapRules& rules, const Input& input, const Solution& solution) {
  switch (rules.method_for(input.piles.size())) {
    case Method::Xor: return xor_reason(rules, solution);
    case Method::OnePile: return one_pile_reason(rules, input.piles.front(), solution);
    case Method::MisereNim:
      return sentences({rules.moves().kind() == MoveSet::Kind::Any ? Text() : msg::values_for_sizes,
                        misere_nim_reason(solution)});
    case Method::Search:
      return sentences(
          {solution.first_wins ? msg::search_wins : msg::search_loses, advice_in(solution)});
    case Method::Splitting: return polygon_reason({input.piles.front(), rules.values()});
  }
  std::unreachable();
}

std::vector<Text> working_for(const HeapRules& rules, const Input& input,
                              const Solution& solution) {
  Values& values = *rules.values();
  std::vector<Text> lines;
  switch (rules.method_for(input.piles.size())) {
    case Method::Xor:
      lines = {describe_period(values)};
      add_xor_table(lines, input, values, solution.total);
      if (const auto move = solution.move) {
        const Pile left = input.piles[move->pile] - move->take;
        lines.emplace_back(msg::working_move, move->take, move->pile + 1, left, values.of(left));
      }
      break;
    case Method::OnePile:
      lines = {msg::what_wins, losing_sizes(values, rules.ending()),
               describe_outcomes(values, rules.ending())};
      break;
    case Method::MisereNim:
      lines = {msg::why_misere_turns};
      add_xor_table(lines, input, values, solution.total);
      break;
    case Method::Search: lines = {msg::why_search}; break;
    case Method::Splitting:
      lines = {msg::how_groups_split, first_values(values), describe_period(values)};
  }
  if (solution.move) lines.emplace_back(msg::working_count, solution.winning_moves.value_or(0));
  std::erase_if(lines, [](const Text& line) { return line.empty(); });
  return lines;
}

Text describe_period(const Values& values) {
  const MoveSet& moves = values.moves();
  const std::optional<Period> period = values.period();
  if (!period)
    return moves.kind() == MoveSet::Kind::List ? Text(msg::no_period, values.limit()) : Text();
  if (moves.kind() == MoveSet::Kind::Powers) return {msg::period_of_powers, period->length};
  if (moves.kind() == MoveSet::Kind::Split)
    return {msg::period_of_splits, period->length, period->start};
  return {msg::period_found, period->length, period->start, moves.takes_up_to(kLargestPile).back()};
}

Text describe_outcomes(const Values& values, Ending ending) {
  const std::optional<Period> period = period_of_outcomes(values, ending);
  if (!period) return {};
  const MoveSet& moves = values.moves();
  return sentences({{msg::outcomes_repeat, period->length, period->start},
                    moves.kind() == MoveSet::Kind::Powers
                        ? Text(msg::by_remainders)
                        : Text(msg::by_window, moves.takes_up_to(kLargestPile).back())});
}

}  // namespace nimbell::fimber
