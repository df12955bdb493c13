#include "core/games/heaps/parameters.hpp"

#include <algorithm>
#include <utility>

namespace nimbell::fimber {

Parameters Parameters::of(std::string_view spelt) {
  return spelt == kSplitting ? Parameters{MoveSet::splitting()}
                             : Parameters().changed_by(spelt).value();
}

Result<Parameters> Parameters::changed_by(std::string_view variant) const {
  Parameters changed = *this;
  const std::string_view whole = variant;
  bool has_moves = false;
  while (!variant.empty()) {
    const std::string_view part = variant.substr(0, variant.find('/'));
    variant.remove_prefix(std::min(part.size() + 1, variant.size()));
    if (part == "misere" || part == "normal") {
      changed.ending = part == "misere" ? Ending::Misere : Ending::Normal;
      continue;
    }
    if (part.empty()) continue;
    // "1/3/4" is no list, and must not pass for its last number.
    const auto chosen = MoveSet::parse(std::exchange(has_moves, true) ? whole : part);
    if (!chosen) return std::unexpected(chosen.error());
    changed.moves = *chosen;
  }
  return changed;
}

std::string Parameters::spelt_against(const Parameters& others) const {
  if (ending == Ending::Misere) return moves.name() + "/misere";
  return moves.name() + (others.ending == Ending::Misere ? "/normal" : "");
}

}  // namespace nimbell::fimber
