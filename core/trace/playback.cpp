#include "core/trace/playback.hpp"

#include <cassert>

namespace nimbell::trace {

bool Playback::advance() {
  if (played_ == recording_->trace_steps.size()) return false;
  for (const Change& change : recording_->trace_steps[played_++].changes) {
    std::optional<Value>& value = values_[change.variable];
    if (!change.cell) {
      value = change.value;
    } else if (value && change.value) {
      const std::size_t index = *change.cell;
      (index < value->head.size() ? value->head[index] : value->beyond[index]) = change.value->text;
    }
  }
  return true;
}

void Playback::seek(TraceIndex wanted) {
  assert(wanted < recording_->trace_steps.size());
  if (played_ > wanted + 1) *this = Playback(*recording_);
  while (played_ <= wanted) advance();
}

std::optional<Number> Playback::number_of(VariableId variable) const {
  const Value* value = value_of(variable);
  return value == nullptr ? std::nullopt : number_in(value->text);
}

std::vector<VariableId> Playback::variables() const {
  std::vector<VariableId> live;
  for (VariableId variable = 0; variable < values_.size(); ++variable) {
    if (values_[variable]) live.push_back(variable);
  }
  return live;
}

std::optional<VariableId> Playback::find(std::string_view name) const {
  const std::vector<Variable>& all = recording_->variables;
  std::optional<VariableId> found;
  for (const VariableId variable : variables()) {
    if (all[variable].name == name && (!found || all[variable].depth > all[*found].depth))
      found = variable;
  }
  return found;
}

}  // namespace nimbell::trace
