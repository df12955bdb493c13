// The ways back from an execution to those that led to it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/trace/trail/dependences.hpp"

namespace nimbell::trace {

struct Link {
  enum class Kind : std::uint8_t {
    Output,     // it printed what is wrong
    Gathering,  // it added that to what another printed
    End,        // it was the last to run, and some output is missing
    Crash,
    Value,       // it wrote what was read, or returned it
    Control,     // it decided that the other should run
    Guard,       // it could have jumped over the other
    Prevention,  // it kept a write from happening
  };

  Kind kind = Kind::Value;
  ExecutionId to = 0;
  std::optional<ExecutionId> from{};
  Place place{};
  const Read* read = nullptr;  // that it explains
};

// A call's entry has those of the statement that called.
std::vector<Link> links_from(const Dependences& graph, ExecutionId id,
                             bool with_preventions = true);

}  // namespace nimbell::trace
