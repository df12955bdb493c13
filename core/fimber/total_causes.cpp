#include "core/fimber/total_causes.hpp"

#include <algorithm>
#include <map>

#include "core/fimber/comparison_messages.hpp"
#include "core/recording/output.hpp"
#include "core/recording/playback.hpp"
#include "core/text/diagnostic.hpp"

namespace nimbell::fimber {
namespace {

struct Assignment {
  recording::MomentIndex moment;
  recording::Number value;
};

using Assignments = std::vector<Assignment>;

// Of the numbers that change only once the table is full, each with the value that it began with.
std::map<recording::VariableId, Assignments> late_numbers(const recording::Recording& recording,
                                                          recording::MomentIndex table_full) {
  std::map<recording::VariableId, Assignments> numbers;
  for (recording::Playback playback(recording); playback.advance();) {
    for (const recording::Change& change : playback.changes()) {
      if (const auto value = playback.number_of(change.variable))
        numbers[change.variable].push_back({playback.moment(), *value});
    }
  }
  std::erase_if(numbers, [&](const auto& each) {
    return each.second.size() < 2 || each.second[1].moment <= table_full;
  });
  return numbers;
}

recording::MomentIndex last_run_of_line(const recording::Recording& recording,
                                        recording::MomentIndex like) {
  recording::MomentIndex moment = recording.moments.size() - 1;
  while (recording.moments[moment].line != recording.moments[like].line) --moment;
  return moment;
}

}  // namespace

std::optional<TotalCause> fault_in_total(const recording::Evidence& evidence,
                                         const recording::Recording& recording,
                                         const recording::Table& table,
                                         const std::vector<recording::Number>& values) {
  std::vector<recording::Number> totals{0};
  for (const recording::Number value : values) {
    if (value != 0) totals.push_back(totals.back() ^ value);
  }
  // A loop's counter also goes from 0 to 1.
  if (totals.size() < 2 || totals[1] < 2) return std::nullopt;

  const recording::MomentIndex table_full = std::ranges::max(table.written_at).value_or(0);
  for (const auto& [variable, own] : late_numbers(recording, table_full)) {
    if ((own[0].value ^ own[1].value) != totals[1]) continue;
    const Text name = Text::literal(recording.variables[variable].name);
    const auto shifted = [start = own[0].value](const Assignment& each) {
      return each.value ^ start;
    };
    const auto [wrong, due] = std::ranges::mismatch(own, totals, {}, shifted);
    const bool follows = wrong == own.end() && due == totals.end();
    if (own[0].value != 0) {
      if (!follows) continue;
      return TotalCause{{msg::recorded::total_starts, name, own[0].value}, own[0].moment};
    }
    if (follows) {
      const auto choice = choice_of_word(recording, evidence.output, own.back().moment);
      if (!choice) continue;
      return TotalCause{
          {msg::recorded::total_misread, name, totals.back(), excerpt(evidence.output)}, *choice};
    }
    if (due == totals.end()) continue;
    const bool stands_still = wrong == own.end();
    const Text has = Text::literal(std::to_string((stands_still ? own.back() : *wrong).value));
    return TotalCause{
        {msg::recorded::total_differs, name, has, *due},
        stands_still ? last_run_of_line(recording, own.back().moment) : wrong->moment};
  }
  return std::nullopt;
}

}  // namespace nimbell::fimber
