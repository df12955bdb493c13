#include "web/app/stepper.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <set>
#include <utility>

#include "core/messages/catalogue/recording.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::app {
namespace {

// An array's unused room is left out, and its cells far from the start have their indices.
std::string list_in_words(const trace::Value& list) {
  constexpr std::size_t kMostCells = 60;
  std::size_t shown = std::min(list.head.size(), kMostCells);
  if (list.length > kMostCells) {
    while (shown > 1 && list.head[shown - 1] == list.head[shown - 2]) --shown;
  }
  std::string words;
  for (std::size_t index = 0; index < shown; ++index)
    words += (index == 0 ? "" : ", ") + (list.head[index].empty() ? "_" : list.head[index]);
  if (shown < list.length) words += ", …";

  std::optional<std::size_t> last;
  for (const auto& [index, cell] : list.beyond | std::views::take(kMostCells)) {
    if (!list.head.empty() && cell == list.head.back()) continue;
    words += last == index - 1 ? ", " + cell : ", [" + std::to_string(index) + "] " + cell;
    last = index;
  }
  return '[' + words + ']';
}

}  // namespace

Stepper::Stepper(trace::RecordedRun recorded_run)
    : recorded_run_(std::move(recorded_run)),
      recording_(trace::Recording::parse(recorded_run_.records)),
      comparison_(trace::comparison_in(recorded_run_.comparison)),
      playback_(recording_) {
  assert(trace_steps() > 0);
  seek(recorded_run_.opening);
}

void Stepper::seek(trace::TraceIndex trace_step) {
  playback_.seek(std::min(trace_step, trace_steps() - 1));
}

bool Stepper::is_stop(trace::TraceIndex trace_step) const {
  if (trace_step == 0 || trace_step + 1 >= trace_steps()) return true;
  const trace::TraceStep& now = recording_.trace_steps[trace_step];
  const trace::TraceStep& next = recording_.trace_steps[trace_step + 1];
  const bool tests_again = recording_.outline[now.site].kind == trace::Site::Kind::Step;
  return next.line != now.line || next.call != now.call || (next.site <= now.site && !tests_again);
}

trace::TraceIndex Stepper::line_before() const {
  trace::TraceIndex before = std::max<trace::TraceIndex>(trace_step(), 1) - 1;
  while (!is_stop(before)) --before;
  return before;
}

trace::TraceIndex Stepper::line_after() const {
  trace::TraceIndex after = std::min(trace_step() + 1, trace_steps() - 1);
  while (!is_stop(after)) ++after;
  return after;
}

std::optional<trace::TraceIndex> Stepper::step_before() const {
  const auto next = std::ranges::lower_bound(comparison_.steps, trace_step());
  return next == comparison_.steps.begin() ? std::nullopt : std::optional(*std::prev(next));
}

std::optional<trace::TraceIndex> Stepper::step_after() const {
  const auto next = std::ranges::upper_bound(comparison_.steps, trace_step());
  return next == comparison_.steps.end() ? std::nullopt : std::optional(*next);
}

std::vector<trace::Line> Stepper::lines() const {
  return recording_.lines_at(trace_step());
}

bool Stepper::is_at_fault() const {
  return !recorded_run_.has_finished && !is_cut_short() && trace_step() + 1 == trace_steps();
}

std::optional<trace::Picture> Stepper::picture() const {
  if (const auto& found = difference();
      found && is_at_difference() && !found->picture.strips.empty())
    return found->picture;
  if (!comparison_.picture_at) return std::nullopt;
  return comparison_.picture_at(trace_step());
}

// A variable of a call that is not the innermost says which call that is. Those of one function are
// counted from the outermost.
Text Stepper::name_of(trace::VariableId variable) const {
  const auto& [name, depth, function] = recording_.variables[variable];
  std::size_t all = 0;
  std::size_t ordinal = 0;
  for (std::optional call = recording_.trace_steps[trace_step()].call; call;
       call = recording_.calls[*call].caller) {
    if (recording_.calls[*call].function != function) continue;
    ++all;
    if (recording_.calls[*call].depth <= depth) ++ordinal;
  }
  if (function == 0 || (all < 2 && depth == recording_.depth_at(trace_step())))
    return Text::literal(name);
  const std::string& callee = recording_.outline[function].expression.label;
  return Text::literal(name + " (" + callee + (all > 1 ? " #" + std::to_string(ordinal) : "") +
                       ")");
}

std::vector<Watch> Stepper::watches() const {
  const std::size_t depth = recording_.depth_at(trace_step());
  const auto depth_of = [&](trace::VariableId each) { return recording_.variables[each].depth; };
  std::vector<trace::VariableId> shown = playback_.variables();
  // Of a deep recursion, only both ends.
  constexpr std::size_t kOuterCalls = 3;
  std::erase_if(shown,
                [&](auto each) { return depth_of(each) > kOuterCalls && depth_of(each) != depth; });
  // Few rows are in sight, and the lists hold the game.
  std::ranges::stable_sort(shown, std::greater(), [&](trace::VariableId each) {
    return std::pair(depth_of(each), playback_.value_of(each)->is_list());
  });

  std::set<trace::VariableId> changed;
  for (trace::TraceIndex at = trace_step() == 0 ? 0 : line_before() + 1; at <= trace_step(); ++at) {
    for (const trace::Change& change : recording_.trace_steps[at].changes)
      changed.insert(change.variable);
  }
  std::vector<Watch> watches;
  for (const trace::VariableId variable : shown) {
    const trace::Value& value = *playback_.value_of(variable);
    watches.push_back({name_of(variable), value.is_list() ? list_in_words(value) : value.text,
                       changed.contains(variable)});
  }
  std::string printed;
  for (const trace::TraceStep& past : recording_.trace_steps | std::views::take(trace_step() + 1))
    printed += past.printed;
  for (std::size_t at = 0; (at = printed.find("\\n", at)) != std::string::npos;)
    printed.replace(at, 2, " ");
  if (!printed.empty())
    watches.push_back(
        {msg::recorded::printed, printed, !recording_.trace_steps[trace_step()].printed.empty()});
  return watches;
}

Text Stepper::sentence() const {
  std::vector<Text> parts{{msg::recorded::after_line, Text::literal(std::to_string(lines()[0]))}};
  if (const auto& found = difference(); found && is_at_difference())
    parts = {found->headline, found->by_rules, found->by_program};
  for (const Watch& watch : watches()) {
    if (watch.has_changed)
      parts.push_back(Text::join({watch.name, Text::literal(watch.value + '.')}, " = "));
  }
  // The picture of a difference may be of a later line than the variables are.
  if (const auto shown = picture(); shown && !is_at_difference())
    parts.push_back(Text::join({shown->title, Text::literal(".")}, ""));
  if (is_skipping()) parts.emplace_back(msg::recorded::skips);
  if (is_cut_short() && trace_step() + 1 == trace_steps())
    parts.emplace_back(msg::recorded::cut_short);
  return Text::join(std::move(parts), " ");
}

std::vector<trace::Lead> Stepper::leads_from(trace::ExecutionId execution) {
  if (!graph_) graph_.emplace(recording_);
  if (execution >= graph_->executions().size()) return {};
  return trace::leads_from(*graph_, execution, recorded_run_.input);
}

}  // namespace nimbell::app
