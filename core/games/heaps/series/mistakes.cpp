#include "core/games/heaps/series/mistakes.hpp"

#include <cctype>
#include <cstdint>
#include <string>

#include "core/games/heaps/outcomes.hpp"

namespace nimbell::fimber {
namespace {

constexpr Value kSmallMexArray = 8;

Ending ending_with(const SeriesSlips& slips, const HeapRules& rules) {
  return (rules.ending() == Ending::Misere) != slips.other_ending ? Ending::Misere : Ending::Normal;
}

// The entry for the largest move is neither among the first ones nor in the loop.
bool wins_without_base_case(Pile pile, const Values& values, Ending ending) {
  const auto takes = values.moves().takes_up_to(kLargestPile);
  std::vector<bool> wins;
  for (std::size_t size = 0; size <= pile; ++size) {
    const auto leaves_a_loss = [&](Pile take) {
      return !wins[size - static_cast<std::size_t>(take)];
    };
    wins.push_back(size < takes.back()
                       ? lone_pile_wins(values, ending, size)
                       : size > takes.back() && std::ranges::any_of(takes, leaves_a_loss));
  }
  return wins.back();
}

bool one_pile_wins(Pile pile, const SeriesSlips& slips, const HeapRules& rules) {
  const Values& values = *rules.values();
  const Ending ending = ending_with(slips, rules);
  if (slips.n_in_32_bits) pile = std::min<Pile>(pile, INT32_MAX);
  if (slips.parity_only) return (pile % 2 == 1) == (ending == Ending::Normal);
  if (slips.modulus_off_by != 0) {
    // Such a program lists the remainders that lose.
    const std::int64_t period = period_of_outcomes(values, ending).value_or(Period{}).length;
    pile %= static_cast<Pile>(period + slips.modulus_off_by);
    if (std::cmp_greater_equal(pile, period)) return true;
  }
  return slips.base_case_missing ? wins_without_base_case(pile, values, ending)
                                 : lone_pile_wins(values, ending, pile);
}

Value total_with(const SeriesSlips& slips, const Input& input, const Values& values) {
  Value total = 0;
  for (const Pile pile : input.piles) {
    const Value own = values.of(pile) + (slips.even_pile_emptied && pile % 2 == 0 ? 1 : 0);
    const Value value = slips.xor_of_sizes ? pile : own;
    total = slips.sum_for_xor ? total + value : total ^ value;
  }
  return slips.parity_only ? total % 2 : total;
}

bool nim_wins(const Input& input, const SeriesSlips& slips, const HeapRules& rules) {
  const auto ones = std::ranges::count(input.piles, Pile{1});
  const bool is_unbalanced = total_with(slips, input, *rules.values()) != 0;
  if (slips.xor_reversed) return !is_unbalanced;
  const bool has_turned = slips.ones_counted_early ? ones > 0 : ones == std::ssize(input.piles);
  return ending_with(slips, rules) == Ending::Misere && has_turned ? ones % 2 == 0 : is_unbalanced;
}

std::ptrdiff_t moves_counted(const Input& input, const SeriesSlips& slips, const Values& values) {
  const Value total = total_with(slips, input, values);
  return std::ranges::count_if(input.piles, [&](Pile pile) {
    if (total == 0) return slips.empty_move;
    if (slips.missing_brackets) return true;
    return slips.any_shared_bit ? (pile & total) != 0 : (pile ^ total) < pile;
  });
}

}  // namespace

std::string_view SeriesSolver::answer(const Input& input, check::MistakeSet mistakes) {
  const Game& game = rules_.game();
  SeriesSlips slips;  // NOLINT(misc-const-correctness): each mistake sets a part of it
  for (std::size_t row = 0; row < game.mistakes.size(); ++row) {
    if (check::has_row(mistakes, row)) series_mistake(game.mistakes[row].id).make(slips);
  }
  if (game.answers.is_count())
    return intern(std::to_string(moves_counted(input, slips, *rules_.values())));

  const bool names_first = first_wins(input, slips) != slips.names_swapped;
  const std::string_view word = game.answers.of(names_first ? Side::First : Side::Second);
  if (!slips.lower_case) return word;
  std::string lowered;
  for (const unsigned char letter : word) lowered += static_cast<char>(std::tolower(letter));
  return intern(std::move(lowered));
}

bool SeriesSolver::first_wins(const Input& input, const SeriesSlips& slips) {
  if (rules_.splits()) return value_of_group(input.piles.front(), slips) != 0;
  return rules_.has_one_pile() ? one_pile_wins(input.piles.front(), slips, rules_)
                               : nim_wins(input, slips, rules_);
}

Value SeriesSolver::value_of_group(Pile corners, const SeriesSlips& slips) {
  std::vector<Value>& values = group_values_[{slips.corners_used, slips.sides_forbidden,
                                              slips.sum_for_xor, slips.small_mex_array}];
  // With no corner used up, an empty part would leave the group as it is.
  const std::size_t least = slips.sides_forbidden || slips.corners_used == 0 ? 1 : 0;
  for (std::size_t size = values.size(); size <= corners; ++size) {
    std::vector<bool> reached(size + 2);
    for (std::size_t part = least; 2 * part + slips.corners_used <= size; ++part) {
      const Value other = values[size - slips.corners_used - part];
      const Value both = slips.sum_for_xor ? values[part] + other : values[part] ^ other;
      if (both <= size) reached[static_cast<std::size_t>(both)] = true;
    }
    const auto mex = static_cast<Value>(std::ranges::find(reached, false) - reached.begin());
    values.push_back(slips.small_mex_array ? std::min(mex, kSmallMexArray - 1) : mex);
  }
  return values[static_cast<std::size_t>(corners)];
}

}  // namespace nimbell::fimber
