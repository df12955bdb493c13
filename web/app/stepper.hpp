// A place in the recording of a student's program, with the right game beside it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/trace/comparison.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::app {

struct Watch {
  Text name;
  std::string value;
  bool has_changed = false;  // by the line that has just run
};

class Stepper {
 public:
  // The records must have a trace step.
  explicit Stepper(trace::RecordedRun recorded_run);
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;

  std::size_t trace_steps() const { return recording_.trace_steps.size(); }
  trace::TraceIndex trace_step() const { return playback_.trace_step(); }
  bool is_cut_short() const { return recording_.is_cut_short; }

  bool is_skipping() const { return recording_.trace_steps[trace_step()].is_skipped; }

  // Any trace step beyond the last stands for the last.
  void seek(trace::TraceIndex trace_step);

  // The statements of a line make one stop, unless they run again.
  trace::TraceIndex line_before() const;
  trace::TraceIndex line_after() const;

  // The nearest step of the game, either way.
  std::optional<trace::TraceIndex> step_before() const;
  std::optional<trace::TraceIndex> step_after() const;

  const std::optional<trace::Difference>& difference() const { return comparison_.difference; }
  bool is_at_difference() const { return difference() && difference()->trace_step == trace_step(); }

  // The line, and then its callers.
  std::vector<trace::Line> lines() const;

  // They are those of the difference, or of the crash.
  bool is_at_fault() const;

  // Nothing if the game's state was not recognised.
  std::optional<trace::Picture> picture() const;

  // The innermost call's variables come first, and what has been printed comes last.
  std::vector<Watch> watches() const;

  // All that a screen reader should say of this trace step.
  Text sentence() const;

  // What lies behind a step of the run's trail.
  std::vector<trace::Lead> leads_from(trace::ExecutionId execution);

 private:
  bool is_stop(trace::TraceIndex trace_step) const;
  Text name_of(trace::VariableId variable) const;

  trace::RecordedRun recorded_run_;
  trace::Recording recording_;
  trace::Comparison comparison_;
  trace::Playback playback_;
  std::optional<trace::Dependences> graph_;  // once it is needed
};

}  // namespace nimbell::app
