#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/games/heaps/solver.hpp"
#include "core/playground/report.hpp"

namespace nimbell::fimber {

extern const Game game;

// `winning_moves` costs as much as the answer itself, so a caller may leave it out.
Report report(const Input& input, const Values& values, const Outcome& outcome,
              std::optional<std::uint64_t> winning_moves);

// Piles count from 1 here.
Json to_json(Move move);

// What the search for a period found. Empty where none is sought.
Text describe_period(const Values& values);

// With leading zeros up to `width` digits.
std::string binary(Value value, int width);

}  // namespace nimbell::fimber
