#include "core/trace/trail/links.hpp"

namespace nimbell::trace {

std::vector<Link> links_from(const Dependences& graph, ExecutionId id, bool with_preventions) {
  const bool is_entry = graph[id].kind == Execution::Kind::Entry;
  const ExecutionId own = is_entry ? graph[id].governor.value_or(id) : id;
  const Execution& execution = graph[own];
  std::vector<Link> links;
  for (const Read& read : execution.reads) {
    if (is_entry && read.is_result() && read.writers[0] >= id) continue;
    for (const ExecutionId writer : read.writers)
      links.push_back({Link::Kind::Value, writer, id, read.place, &read});
    if (!with_preventions || read.is_result() || read.writers.empty()) continue;
    for (const ExecutionId preventer : graph.preventers(read.place, read.writers[0], own))
      links.push_back({Link::Kind::Prevention, preventer, id, read.place, &read});
  }
  if (execution.governor) links.push_back({Link::Kind::Control, *execution.governor, id});
  for (const ExecutionId guard : execution.guards) links.push_back({Link::Kind::Guard, guard, id});
  return links;
}

}  // namespace nimbell::trace
