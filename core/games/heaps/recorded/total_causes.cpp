#include "core/games/heaps/recorded/total_causes.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/games/heaps/comparison_messages.hpp"

namespace nimbell::fimber {
namespace {

using trace::Assignment;

trace::TraceIndex last_run_of_line(const trace::Recording& recording, trace::TraceIndex like) {
  trace::TraceIndex trace_step = recording.trace_steps.size() - 1;
  while (recording.trace_steps[trace_step].line != recording.trace_steps[like].line) --trace_step;
  return trace_step;
}

// Whether a variable takes these in turn, as one that each pile is read into does.
bool goes_through(const std::vector<Assignment>& own, std::vector<trace::Number> numbers) {
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return own.size() >= numbers.size() &&
         std::ranges::equal(std::span(own).last(numbers.size()), numbers, {}, &Assignment::value);
}

// As N is read, and perhaps counted down.
bool is_the_count(const std::vector<Assignment>& own, trace::Number piles) {
  return own[1].value == piles && (own.size() == 2 || own[2].value == piles - 1);
}

// Nothing if it is no total after all.
std::optional<RunningTotal> judged(RunningTotal total, const trace::Recording& recording) {
  const std::vector<Assignment>& own = total.own;
  const Text name = Text::literal(recording.variables[total.variable].name);
  const auto shifted = [start = own[0].value](const Assignment& each) {
    return each.value ^ start;
  };
  const auto [wrong, due] = std::ranges::mismatch(own, total.due, {}, shifted);
  if (wrong == own.end() && due == total.due.end()) {
    if (own[0].value != 0) total.fault = {msg::recorded::total_starts, name, own[0].value};
    total.trace_step = (own[0].value != 0 ? own.front() : own.back()).trace_step;
    return total;
  }
  // A loop's counter also goes from 0 to 1.
  if (own[0].value != 0 || due == total.due.end() || total.due[1] < 2) return std::nullopt;
  const bool stands_still = wrong == own.end();
  const Text has = Text::literal(std::to_string((stands_still ? own.back() : *wrong).value));
  total.fault = {msg::recorded::total_differs, name, has, *due};
  total.trace_step =
      stands_still ? last_run_of_line(recording, own.back().trace_step) : wrong->trace_step;
  return total;
}

}  // namespace

std::optional<RunningTotal> find_total(const trace::Recording& recording, trace::TraceIndex since,
                                       const std::vector<trace::Number>& piles,
                                       const std::vector<trace::Number>& values) {
  // After so many, a total that goes 0, 1, 0, 1 is no counter and no flag.
  constexpr std::size_t kFewestOnes = 3;
  std::vector<trace::Number> due{0};
  for (const trace::Number value : values) {
    if (value != 0) due.push_back(due.back() ^ value);
  }
  if (due.size() < 2 || (due[1] < 2 && due.size() <= kFewestOnes)) return std::nullopt;

  std::optional<RunningTotal> faulty;
  for (auto& [variable, own] : numbers_held_in(recording)) {
    if (own.size() < 2 || own[1].trace_step <= since || (own[0].value ^ own[1].value) != due[1])
      continue;
    const bool holds_the_input = goes_through(own, piles) || is_the_count(own, std::ssize(piles)) ||
                                 (due.size() > 2 && goes_through(own, values));
    std::optional<RunningTotal> total = judged({variable, std::move(own), due}, recording);
    if (total && total->fault.empty() && (!holds_the_input || due.size() > 2)) return total;
    if (total && !faulty && !holds_the_input) faulty = std::move(total);
  }
  return faulty;
}

}  // namespace nimbell::fimber
