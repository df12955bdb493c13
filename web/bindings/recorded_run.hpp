// A recorded run crosses from the checker to the stepper, so both modules declare it.
#pragma once

#include "core/trace/comparison.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

inline void declare_recorded_run() {
  using trace::RecordedRun;
  Record<RecordedRun>("RecordedRun")
      .field<&RecordedRun::input>("input")
      .field<&RecordedRun::output>("output")
      .field<&RecordedRun::records>("records")
      .field<&RecordedRun::has_finished>("hasFinished")
      .field<&RecordedRun::comparison>("comparison")
      .field<&RecordedRun::opening>("opening");
  declare<std::optional<RecordedRun>>();
}

}  // namespace nimbell::js
