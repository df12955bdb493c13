// The ways in which programs keep a heap game, each set beside the rules.
#pragma once

#include "core/games/common/table.hpp"
#include "core/games/heaps/solution.hpp"

namespace nimbell::fimber {

// A recorded run with its input solved.
struct RecordedHeaps {
  const trace::RecordedRun& recorded_run;
  const trace::Recording& recording;
  const HeapRules& rules;
  Input input;
  Solution solution;

  const Values& values() const { return *rules.values(); }
  bool is_wrong() const { return recorded_run.output != answer_for(rules.game(), solution); }

  // These are for small inputs.
  bool has_few_small_piles() const;
  std::vector<trace::Number> pile_sizes() const;
  std::vector<trace::Number> pile_values() const;
};

// A table of Grundy values, and then their XOR.
trace::Comparison compare_values(const RecordedHeaps& run);

// For one pile: a table of winners, or a formula.
trace::Comparison compare_outcomes(const RecordedHeaps& run);

// For a chain, which needs no table: the XOR, and what is made of it.
trace::Comparison compare_totals(const RecordedHeaps& run);

// In ../comparison.cpp. See check::StateModel.
trace::Comparison compare(const HeapRules& rules, const trace::RecordedRun& recorded_run,
                          const trace::Recording& recording);
std::vector<std::string> telling_inputs(const HeapRules& rules);

}  // namespace nimbell::fimber
