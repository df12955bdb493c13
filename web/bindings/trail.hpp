// A step of a trail, which comes from the checker and, further back, from the stepper.
#pragma once

#include "core/trace/trail/trail.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

inline void declare_step() {
  using trace::WordedStep;
  Record<WordedStep>("TrailStep")
      .field<&WordedStep::line>("line")
      .field<&WordedStep::text>("text")
      .field<&WordedStep::parts>("parts")
      .field<&WordedStep::trace_step>("traceStep")
      .field<&WordedStep::execution>("execution");
}

}  // namespace nimbell::js
