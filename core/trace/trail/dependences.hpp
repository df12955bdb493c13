// A recorded run as a dynamic dependence graph: each execution of a statement, with those that gave
// it its values and those that decided that it should run.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/trace/trail/execution.hpp"

namespace nimbell::trace {

class Dependences {
 public:
  // The recording must outlive it.
  explicit Dependences(const Recording& recording);

  const Recording& recording() const { return *recording_; }
  const Outline& outline() const { return recording_->outline; }
  const std::vector<Execution>& executions() const { return executions_; }
  const Execution& operator[](ExecutionId id) const { return executions_[id]; }
  const Site& site_of(ExecutionId id) const { return outline()[executions_[id].site]; }
  ExecutionId at(TraceIndex trace_step) const { return by_trace_step_[trace_step]; }

  // The decisions and jumps between two executions that passed over a statement which might have
  // written there. There is one of each statement, and those that were about that very cell come
  // first.
  std::vector<ExecutionId> preventers(const Place& place, ExecutionId after,
                                      ExecutionId before) const;

 private:
  const Recording* recording_;
  std::vector<Execution> executions_;
  std::vector<ExecutionId> by_trace_step_;
  std::map<Place, std::vector<ExecutionId>> preventers_by_root_;
};

}  // namespace nimbell::trace
