#include "core/games/heaps/mistakes.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/games/common/mistake_table.hpp"
#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/messages.hpp"
#include "core/games/heaps/solver.hpp"

namespace nimbell::fimber {

struct Slips {
  bool xor_of_sizes = false;
  bool sum_for_xor = false;
  bool win_lose_only = false;
  bool names_swapped = false;
  bool table_one_short = false;
  bool whole_pile_forbidden = false;
  unsigned moves_missing = 0;  // from the end of the list
  unsigned mex_array_size = 16;
};

namespace {

using check::kSets;

// A list or an array can be too short by any amount, so those two come in their likeliest sizes.
constexpr auto kTable = std::to_array<check::MistakeRow<Slips>>({
    {"xor-of-sizes", msg::title::xor_of_sizes, msg::xor_of_sizes, kSets<&Slips::xor_of_sizes>},
    {"sum-for-xor", msg::title::sum_for_xor, msg::sum_for_xor, kSets<&Slips::sum_for_xor>},
    {"win-lose-only", msg::title::win_lose_only, msg::win_lose_only, kSets<&Slips::win_lose_only>},
    {"names-swapped", msg::title::names_swapped, msg::names_swapped, kSets<&Slips::names_swapped>},
    {"table-one-short", msg::title::table_one_short, msg::table_one_short,
     kSets<&Slips::table_one_short>},
    {"whole-pile-forbidden", msg::title::whole_pile_forbidden, msg::whole_pile_forbidden,
     kSets<&Slips::whole_pile_forbidden>},
    {"short-move-list", msg::title::short_move_list, msg::short_move_list,
     kSets<&Slips::moves_missing, 1U>},
    {"short-move-list", msg::title::short_move_list, msg::short_move_list,
     kSets<&Slips::moves_missing, 2U>},
    {"short-move-list", msg::title::short_move_list, msg::short_move_list,
     kSets<&Slips::moves_missing, 3U>},
    {"small-mex-array", msg::title::small_mex_array, msg::small_mex_array,
     kSets<&Slips::mex_array_size, 10U>},
    {"small-mex-array", msg::title::small_mex_array, msg::small_mex_array,
     kSets<&Slips::mex_array_size, 8U>},
});

constexpr Pile kLargestJudged = kPileSize.judge_limit;

void extend(std::vector<std::uint8_t>& values, std::size_t largest, const Slips& slips) {
  const std::size_t moves = MoveSet().up_to(kLargestJudged).size() - slips.moves_missing;
  const std::size_t least_left = slips.whole_pile_forbidden ? 1 : 0;
  // The search for the mex stops at the end of its array.
  const unsigned array_end = 1U << slips.mex_array_size;

  for (std::size_t pile = values.size(); pile <= largest; ++pile) {
    unsigned reached = 0;
    for (std::size_t i = 0; i < moves && kFibonacci[i] + least_left <= pile; ++i)
      reached |= 1U << values[pile - kFibonacci[i]];
    values.push_back(static_cast<std::uint8_t>(std::countr_one(reached & ~array_end)));
  }
}

}  // namespace

constinit const std::array<check::Mistake, kTable.size()> kMistakes = check::mistakes_of(kTable);

Side MistakenSolver::winner(const Input& input, check::MistakeSet mistakes) {
  const Slips slips = check::slips_of(mistakes, kTable);
  Value total = 0;
  for (const Pile pile : input.piles) {
    const Value value = value_with(pile, slips);
    total = slips.sum_for_xor ? total + value : total ^ value;
  }
  return (total != 0) != slips.names_swapped ? Side::First : Side::Second;
}

std::string_view MistakenSolver::answer(const Input& input, check::MistakeSet mistakes) {
  return Outcome{winner(input, mistakes) == Side::First ? 1U : 0U, std::nullopt}.answer();
}

Value MistakenSolver::value(Pile pile, check::MistakeSet mistakes) {
  return value_with(pile, check::slips_of(mistakes, kTable));
}

Value MistakenSolver::value_with(Pile pile, const Slips& slips) {
  assert(pile <= kLargestJudged);
  if (slips.xor_of_sizes) return pile;
  if (slips.table_one_short && pile == kLargestJudged) return 0;
  std::vector<std::uint8_t>& values =
      tables_[{slips.whole_pile_forbidden, slips.moves_missing, slips.mex_array_size}];
  if (pile >= values.size()) extend(values, static_cast<std::size_t>(pile), slips);
  const Value found = values[static_cast<std::size_t>(pile)];
  return slips.win_lose_only ? std::min<Value>(found, 1) : found;
}

}  // namespace nimbell::fimber
