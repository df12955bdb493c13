// The rules of a heap game, as a problem's record or a user's variant spells them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/games/heaps/moves.hpp"

namespace nimbell::fimber {

// Whoever makes the last move wins, or else loses.
enum class Ending : std::uint8_t { Normal, Misere };

// The parameters of a problem whose moves split a pile. No variant can choose them.
inline constexpr std::string_view kSplitting = "split";

struct Parameters {
  MoveSet moves{};
  Ending ending = Ending::Normal;

  // Of a problem's record, which must be valid.
  static Parameters of(std::string_view spelt);

  // Reads moves as MoveSet::parse() does, "misere" or "normal", or both with a '/' between. What
  // is left out stays as it is.
  Result<Parameters> changed_by(std::string_view variant) const;

  // What changes `others` into these.
  std::string spelt_against(const Parameters& others) const;

  bool operator==(const Parameters&) const = default;
};

}  // namespace nimbell::fimber
