// The common traps that show in a statement's values, whatever the problem.
#pragma once

#include <optional>
#include <string_view>

#include "core/messages/text.hpp"
#include "core/trace/trail/dependences.hpp"

namespace nimbell::trace {

struct Trap {
  Text words;
  std::optional<ExecutionId> origin{};  // of the value that has sprung it
};

// `input` is the run's.
std::optional<Trap> trap_in(const Dependences& graph, ExecutionId id, std::string_view input);

}  // namespace nimbell::trace
