// The variables of a recording, as they are once some trace step is over.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/trace/recording.hpp"

namespace nimbell::trace {

class Playback {
 public:
  // It starts before the first trace step. The recording must outlive it.
  explicit Playback(const Recording& recording)
      : recording_(&recording), values_(recording.variables.size()) {}

  // Returns false at the end.
  bool advance();

  // Going back starts from the beginning, so it is O(recording).
  void seek(TraceIndex wanted);

  // These need a trace step to have been played.
  TraceIndex trace_step() const { return played_ - 1; }
  const std::vector<Change>& changes() const {
    return recording_->trace_steps[trace_step()].changes;
  }

  // Null for a variable that is out of scope.
  const Value* value_of(VariableId variable) const {
    const std::optional<Value>& value = values_[variable];
    return value ? &*value : nullptr;
  }

  const std::string& name_of(VariableId variable) const {
    return recording_->variables[variable].name;
  }
  std::optional<Number> number_of(VariableId variable) const;

  // Those in scope anywhere on the stack, in the order in which they first appeared.
  std::vector<VariableId> variables() const;

  // Of those with the name, the one in the innermost call.
  std::optional<VariableId> find(std::string_view name) const;

 private:
  const Recording* recording_;
  std::vector<std::optional<Value>> values_;
  std::size_t played_ = 0;
};

}  // namespace nimbell::trace
