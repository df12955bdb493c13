// The ways in which programs keep a heap game, each set beside the rules.
#pragma once

#include "core/games/common/table.hpp"
#include "core/games/heaps/solution.hpp"

namespace nimbell::fimber {

// A recorded run with its input solved.
struct RecordedHeaps {
  RecordedHeaps(const HeapRules& heap_rules, const trace::Trace& recorded);

  const Values& values() const { return *rules.values(); }
  bool is_wrong() const { return trace.run.output != answer_for(rules.game(), solution); }
  Pile largest_pile() const { return std::ranges::max(input.piles); }

  const trace::Trace& trace;
  const HeapRules& rules;
  Input input;
  Solution solution;
};

// Each is null if the run has no such thing. The rules must outlive it.

// A table of Grundy values.
trace::Comparer recognise_values(const RecordedHeaps& telling);

// For one pile, a table of winners.
trace::Comparer recognise_outcomes(const RecordedHeaps& telling);

// The XOR of the piles' values.
trace::Comparer recognise_total(const RecordedHeaps& telling);

// In ../comparison.cpp. See check::StateModel.
trace::Comparer recognise(const HeapRules& rules, const trace::Trace& telling);
std::vector<std::string> telling_inputs(const HeapRules& rules);

}  // namespace nimbell::fimber
