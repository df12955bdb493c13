#include "core/games/heaps/outcomes.hpp"

#include <algorithm>

namespace nimbell::fimber {

bool lone_pile_wins(const Values& values, Ending ending, Pile pile) {
  if (ending == Ending::Normal) return values.of(pile) != 0;
  if (values.moves().is_chain()) return values.of(pile) != 1;
  // A pile below the smallest move is a win, so nobody moves there by choice. What is left is the
  // normal game on that many stones fewer.
  const Pile smallest = values.moves().nth(0);
  return pile < smallest || values.of(pile - smallest) != 0;
}

std::optional<Period> period_of_outcomes(const Values& values, Ending ending) {
  const std::optional<Period> of_values = values.period();
  if (!of_values) return std::nullopt;
  const auto shift =
      static_cast<std::uint32_t>(ending == Ending::Misere ? values.moves().nth(0) : 0);
  Period period{of_values->start + shift, 1};
  const auto repeats_at = [&](Pile pile) {
    return lone_pile_wins(values, ending, pile) ==
           lone_pile_wins(values, ending, pile + period.length);
  };
  const auto repeats_throughout = [&] {
    Pile pile = period.start;
    while (pile < period.start + of_values->length && repeats_at(pile)) ++pile;
    return pile == period.start + of_values->length;
  };
  while (of_values->length % period.length != 0 || !repeats_throughout()) ++period.length;
  while (period.start > 0 && repeats_at(period.start - 1)) --period.start;
  return period;
}

Pile smallest_alike(Pile pile, Period period, Pile least) {
  least = std::max<Pile>(least, period.start);
  return pile < least ? pile : least + (pile - least) % period.length;
}

}  // namespace nimbell::fimber
