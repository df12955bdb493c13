// An input solved by whichever method its rules need, and that in words and in JSON fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/games/heaps/board.hpp"

namespace nimbell::fimber {

struct Solution {
  bool first_wins = false;
  Value total = 0;
  std::optional<Move> move{};  // the first that wins; a polygon's is found with its report
  std::optional<std::uint64_t> winning_moves{};
  bool has_turned = false;  // misère Nim, with no large pile left
};

// Counting the winning moves costs as much as the answer, so it is done only if the answer is that
// count, or on request.
Solution solve_under(const HeapRules& rules, const Input& input, bool counts);
Solution solution_on(const Board& board);

std::string_view answer_for(const Game& game, const Solution& solution);

// report.cpp
Report report_on(const HeapRules& rules, const Input& input, const Solution& solution);

// reasons.cpp. The working needs the count of winning moves.
Text reason_for(const HeapRules& rules, const Input& input, const Solution& solution);
std::vector<Text> working_for(const HeapRules& rules, const Input& input, const Solution& solution);

// How the winners of one pile repeat. Empty if they are not known to.
Text describe_outcomes(const Values& values, Ending ending);

}  // namespace nimbell::fimber
