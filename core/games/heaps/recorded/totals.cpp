#include <algorithm>
#include <utility>

#include "core/games/common/formula.hpp"
#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/games/heaps/recorded/total_causes.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/output.hpp"
#include "core/trace/source_lines.hpp"

namespace nimbell::fimber {
namespace {

trace::Picture picture_of(const RunningTotal& total, const std::string& name,
                          trace::TraceIndex until) {
  trace::Strip strip{msg::recorded::xor_so_far, name};
  for (std::size_t index = 0; index < std::min(total.own.size(), total.due.size()); ++index) {
    if (total.own[index].trace_step > until) break;
    strip.rules.push_back(std::to_string(total.due[index]));
    strip.program.push_back(std::to_string(total.own[index].value));
  }
  return {.title = msg::recorded::pile_by_pile, .strips = {std::move(strip)}, .first_index = 0};
}

// Where the number that is printed last went up by one, unless that is in the head of a loop.
std::optional<trace::TraceIndex> last_counted(const RecordedHeaps& run, const RunningTotal& total) {
  const trace::SourceLines source(run.recorded_run.source);
  for (const auto& [variable, own] : numbers_held_in(run.recording)) {
    const std::string_view word =
        source.first_word_at(run.recording.trace_steps[own.back().trace_step].line);
    const bool counts = own.size() > 1 && own.back().value + 1 == std::ssize(own) &&
                        own[1].trace_step > total.trace_step;
    if (counts && std::to_string(own.back().value) == run.recorded_run.output && word != "for" &&
        word != "while")
      return own.back().trace_step;
  }
  return std::nullopt;
}

// Besides the total and what counts the piles, one variable may hold each pile. Any other may be a
// flag, and the slip may be there.
bool has_flags(const RecordedHeaps& run, const RunningTotal& total) {
  const auto piles = std::ssize(run.input.piles);
  const auto is_another = [&](const auto& held) {
    const auto counts_piles = [&](const trace::Assignment& each) {
      return each.value > 1 && each.value + 1 >= piles && each.value <= piles;
    };
    return held.first != total.variable && std::ranges::none_of(held.second, counts_piles);
  };
  return std::ranges::count_if(numbers_held_in(run.recording), is_another) > 1;
}

std::optional<trace::TraceIndex> where_answered(const RecordedHeaps& run,
                                                const RunningTotal& total) {
  if (run.rules.game().answers.is_count()) return last_counted(run, total);
  if (run.rules.ending() == Ending::Misere && has_flags(run, total)) return std::nullopt;
  return choice_of_word(run.recording, run.recorded_run.output, total.trace_step);
}

}  // namespace

trace::Comparison compare_totals(const RecordedHeaps& run) {
  if (!run.has_few_small_piles()) return {.remark = msg::recorded::unrecognised};
  const std::vector<trace::Number> values = run.pile_values();
  const std::optional<RunningTotal> total = find_total(run.recording, 0, run.pile_sizes(), values);
  // A right program may well combine the piles in a way of its own.
  if (!total || (!total->fault.empty() && !run.is_wrong()))
    return {.remark = msg::recorded::unrecognised};

  const std::string& name = run.recording.variables[total->variable].name;
  trace::Comparison comparison{.picture_at =
                                   [total = *total, name](trace::TraceIndex trace_step) {
                                     return picture_of(total, name, trace_step);
                                   },
                               .remark = {msg::recorded::total_is_right, Text::literal(name)}};
  for (const trace::Assignment& each : total->own) comparison.steps.push_back(each.trace_step);
  const bool is_right = total->fault.empty();
  const auto trace_step = is_right ? where_answered(run, *total) : total->trace_step;
  if (!run.is_wrong() || !trace_step) return comparison;

  trace::Difference& difference =
      comparison.difference.emplace(difference_at(run.recording, *trace_step));
  difference.by_rules =
      is_right ? reason_for(run.rules, run.input, run.solution)
               : Text(msg::recorded::values_xor, Text::join({values.begin(), values.end()}, ", "),
                      run.solution.total);
  difference.by_program = is_right ? Text(msg::recorded::total_misread, Text::literal(name),
                                          run.solution.total, excerpt(run.recorded_run.output))
                                   : total->fault;
  difference.picture = picture_of(*total, name, *trace_step);
  return comparison;
}

}  // namespace nimbell::fimber
