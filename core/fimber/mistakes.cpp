#include "core/fimber/mistakes.hpp"

#include <algorithm>
#include <bit>

#include "core/fimber/solver.hpp"

namespace nimbell::fimber {
namespace {

// The bits of kMistakes, in its order.
enum Slip : std::uint16_t {
  XorOfSizes = 1 << 0,
  SumForXor = 1 << 1,
  WinLoseOnly = 1 << 2,
  NamesSwapped = 1 << 3,
  TableOneShort = 1 << 4,
  WholePileForbidden = 1 << 5,
  OneMoveShort = 1 << 6,
  TwoMovesShort = 1 << 7,
  ThreeMovesShort = 1 << 8,
  MexOf10 = 1 << 9,
  MexOf8 = 1 << 10,
};

// The mistakes before this one leave the table as it is.
constexpr check::MistakeSet kChangeTheTable = ~check::MistakeSet{WholePileForbidden - 1};

void extend(std::vector<std::uint8_t>& values, std::size_t largest, check::MistakeSet mistakes) {
  const std::size_t moves = 31 - ((mistakes & OneMoveShort) != 0 ? 1 : 0) -
                            ((mistakes & TwoMovesShort) != 0 ? 2 : 0) -
                            ((mistakes & ThreeMovesShort) != 0 ? 3 : 0);
  // The search for the mex stops at the end of its array.
  const unsigned array_end =
      ((mistakes & MexOf10) != 0 ? 1U << 10 : 0) | ((mistakes & MexOf8) != 0 ? 1U << 8 : 0);
  const std::size_t least_left = (mistakes & WholePileForbidden) != 0 ? 1 : 0;

  for (std::size_t pile = values.size(); pile <= largest; ++pile) {
    unsigned reached = 0;
    for (std::size_t i = 0; i < moves && kFibonacci[i] + least_left <= pile; ++i)
      reached |= 1U << values[pile - kFibonacci[i]];
    values.push_back(static_cast<std::uint8_t>(std::countr_one(reached & ~array_end)));
  }
}

}  // namespace

std::string_view MistakenSolver::answer(const Input& input, check::MistakeSet mistakes) {
  Value total = 0;
  for (const Pile pile : input.piles) {
    total =
        (mistakes & SumForXor) != 0 ? total + value(pile, mistakes) : total ^ value(pile, mistakes);
  }
  const bool first_wins = (total != 0) != ((mistakes & NamesSwapped) != 0);
  return Outcome{first_wins ? 1U : 0U, std::nullopt}.answer();
}

Value MistakenSolver::value(Pile pile, check::MistakeSet mistakes) {
  if ((mistakes & XorOfSizes) != 0) return pile;
  if ((mistakes & TableOneShort) != 0 && pile == kPileSize.judge_limit) return 0;
  std::vector<std::uint8_t>& values = tables_[mistakes & kChangeTheTable];
  if (pile >= values.size()) extend(values, static_cast<std::size_t>(pile), mistakes);
  const Value found = values[static_cast<std::size_t>(pile)];
  return (mistakes & WinLoseOnly) != 0 ? std::min<Value>(found, 1) : found;
}

}  // namespace nimbell::fimber
