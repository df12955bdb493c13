// The plain rules again, with the mistakes that a program is likely to make.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/games/heaps/input.hpp"
#include "core/playground/match.hpp"
#include "core/problem/mistakes.hpp"

namespace nimbell::fimber {

// In the order of the table in mistakes.cpp. They are those of Fibonacci moves.
extern const std::array<check::Mistake, 11> kMistakes;

struct Slips;

// It keeps the table of each variant, as far as it has been needed.
class MistakenSolver {
 public:
  // The input must be within the judge's bounds.
  Side winner(const Input& input, check::MistakeSet mistakes);
  std::string_view answer(const Input& input, check::MistakeSet mistakes);
  Value value(Pile pile, check::MistakeSet mistakes);

 private:
  Value value_with(Pile pile, const Slips& slips);

  // By the slips that change a table.
  std::map<std::tuple<bool, unsigned, unsigned>, std::vector<std::uint8_t>> tables_;
};

}  // namespace nimbell::fimber
