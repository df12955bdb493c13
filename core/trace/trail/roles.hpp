// What a statement does in a run, which says how likely it is to be worth a step of the trail.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "core/trace/trail/dependences.hpp"

namespace nimbell::trace {

enum class Role : std::uint8_t {
  Decision,  // or a loop whose bounds are worked out
  Working,   // it computes something
  Constant,  // it sets a fixed value other than zero
  Tally,     // it counts, or notes what a decision has found
  Copy,      // it passes a value on
  Call,
  Declaration,  // of a list, of a zero, or with no value
  PlainLoop,    // over all of something, or for ever
  Counter,      // the first or the last part of a loop's head
  Input,        // it takes values from the input as they are
  Plumbing,     // a jump, or something whose value cannot be shown
};

class Roles {
 public:
  // `input` is the run's.
  Roles(const Dependences& graph, std::string_view input);

  Role of(ExecutionId id) const;

 private:
  Role of_statement(const Execution& execution, const Expression& statement) const;
  bool is_from_input(const Datum& value) const;

  const Dependences& graph_;
  std::set<std::string> given_;  // the input's words
};

}  // namespace nimbell::trace
