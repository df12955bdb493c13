// The ways in which programs keep a heap game, each set beside the rules.
#pragma once

#include "core/games/heaps/solution.hpp"
#include "core/trace/table.hpp"

namespace nimbell::fimber {

// A recorded run with its input solved.
struct RecordedRun {
  const recording::Evidence& evidence;
  const recording::Recording& recording;
  const HeapRules& rules;
  Input input;
  Solution solution;

  const Values& values() const { return *rules.values(); }
  bool is_wrong() const { return evidence.output != answer_for(rules.problem(), solution); }

  // These are for small inputs.
  bool has_few_small_piles() const;
  std::vector<recording::Number> pile_sizes() const;
  std::vector<recording::Number> pile_values() const;
};

// A table of Grundy values, and then their XOR.
recording::Comparison compare_values(const RecordedRun& run);

// For one pile: a table of winners, or a formula.
recording::Comparison compare_outcomes(const RecordedRun& run);

// For a chain, which needs no table: the XOR, and what is made of it.
recording::Comparison compare_totals(const RecordedRun& run);

// In ../comparison.cpp. See check::StateModel.
recording::Comparison compare(const HeapRules& rules, const recording::Evidence& evidence,
                              const recording::Recording& recording);
std::vector<std::string> telling_inputs(const HeapRules& rules);

}  // namespace nimbell::fimber
