#include "core/games/common/formula.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/catalogue/recording.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/trace/output.hpp"
#include "core/trace/playback.hpp"

namespace nimbell::trace {
namespace {

// A reader may keep the words of the input in a short list.
bool keeps_a_list(const Recording& recording) {
  for (Playback playback(recording); playback.advance();) {
    for (const Change& change : playback.changes()) {
      const Value* value = playback.value_of(change.variable);
      if (value != nullptr && value->length > 1) return true;
    }
  }
  return false;
}

// What reading leaves in an int: its largest value, or the low bits.
bool is_cut_to_32_bits(Number held, std::uint64_t n) {
  return n > INT32_MAX && held != 0 && (held == INT32_MAX || held == static_cast<std::int32_t>(n));
}

}  // namespace

Difference difference_at(const Recording& recording, TraceIndex trace_step) {
  std::vector<Line> lines = recording.lines_at(trace_step);
  const Text line = Text::literal(std::to_string(lines.front()));
  return {.trace_step = trace_step,
          .lines = std::move(lines),
          .headline = {msg::recorded::differs_at, line}};
}

std::optional<Difference> difference_in_formula(const RecordedRun& recorded_run,
                                                const Recording& recording, std::uint64_t n,
                                                std::uint64_t period, Text by_rules) {
  if (recording.is_cut_short || keeps_a_list(recording)) return std::nullopt;
  const auto is_of_n = [&](const Assignment& each) {
    return std::cmp_equal(each.value, n) || (period > 0 && std::cmp_equal(each.value, n % period));
  };
  std::optional<TraceIndex> last_worked;
  for (const auto& [variable, assignments] : numbers_held_in(recording)) {
    const Assignment last = assignments.back();
    if (is_cut_to_32_bits(last.value, n)) {
      Difference difference = difference_at(recording, last.trace_step);
      difference.by_rules = {msg::recorded::n_is, n};
      difference.by_program = {msg::recorded::reads_n_short,
                               Text::literal(recording.variables[variable].name),
                               Text::literal(std::to_string(last.value))};
      return difference;
    }
    // Its first value may be whatever it was declared with.
    if (!is_of_n(last) || !std::all_of(assignments.begin() + 1, assignments.end(), is_of_n))
      return std::nullopt;
    last_worked = std::max(last_worked.value_or(0), last.trace_step);
  }
  const auto choice = choice_of_word(recording, recorded_run.output, last_worked.value_or(0));
  if (!choice) return std::nullopt;
  Difference difference = difference_at(recording, *choice);
  difference.by_rules = std::move(by_rules);
  difference.by_program = {msg::recorded::chooses_word, excerpt(recorded_run.output)};
  return difference;
}

}  // namespace nimbell::trace
