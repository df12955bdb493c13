// A recorded run crosses from the referee to the stepper, so both modules declare it.
#pragma once

#include "core/trace/comparison.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

inline void declare_evidence() {
  using recording::Evidence;
  Record<Evidence>("Evidence")
      .field<&Evidence::source>("source")
      .field<&Evidence::input>("input")
      .field<&Evidence::output>("output")
      .field<&Evidence::records>("records")
      .field<&Evidence::has_finished>("hasFinished")
      .field<&Evidence::comparison>("comparison");
  declare<std::optional<Evidence>>();
}

}  // namespace nimbell::js
