// The variable in which a program combines the piles' values.
#include <algorithm>
#include <map>
#include <utility>

#include "core/games/heaps/comparison_messages.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/messages/catalogue/recording.hpp"

namespace nimbell::fimber {
namespace {

using trace::Number;

struct Assignment {
  trace::TraceIndex trace_step;
  Number value;
  bool is_update;  // of the value that it had
  Number due = 0;
};

std::map<trace::Place, std::vector<Assignment>> assignments_in(const trace::Trace& trace) {
  std::map<trace::Place, std::vector<Assignment>> all;
  for (const trace::Execution& execution : trace.graph.executions()) {
    const trace::Site& site = trace.recording.outline[execution.site];
    if (site.kind != trace::Site::Kind::Statement) continue;
    const auto parts = site.expression.parts();
    // A bare declaration leaves whatever was in memory.
    const bool assigns = std::ranges::count(parts, trace::Expression::Kind::Assignment,
                                            &trace::Expression::kind) > 0;
    for (const trace::Write& write : execution.writes) {
      if (write.after.kind != trace::Datum::Kind::Integer || write.place.cell ||
          (!assigns && write.after.number != 0))
        continue;
      const bool is_update =
          std::ranges::count(execution.reads, write.place, &trace::Read::place) > 0;
      all[write.place].push_back({execution.last, write.after.number, is_update});
    }
  }
  return all;
}

// From 0, and after each pile.
std::vector<Number> totals_for(const RecordedHeaps& run) {
  std::vector<Number> totals{0};
  for (const Pile pile : run.input.piles)
    totals.push_back(totals.back() ^ static_cast<Number>(run.values().of(pile)));
  return totals;
}

// A program may pass over a pile, or start from the first. Gives how many are right.
std::size_t match(std::vector<Assignment>& own, const std::vector<Number>& totals) {
  auto reached = totals.begin();
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto next = own[i].is_update ? std::min(reached + 1, totals.end() - 1) : reached;
    reached = std::find(next, totals.end(), own[i].value);
    own[i].due = reached == totals.end() ? *next : *reached;
    if (reached == totals.end()) return i;
  }
  return own.size();
}

trace::Picture picture_of(std::span<const Assignment> own, const std::string& name,
                          trace::TraceIndex until) {
  trace::Strip strip{msg::recorded::xor_so_far, name};
  for (const Assignment& each : own) {
    if (each.trace_step > until) break;
    strip.rules.push_back(std::to_string(each.due));
    strip.program.push_back(std::to_string(each.value));
  }
  return {.title = msg::recorded::pile_by_pile, .strips = {std::move(strip)}, .first_index = 0};
}

trace::Comparison compare_total(const RecordedHeaps& run, const trace::Place& place) {
  constexpr std::size_t kMostPiles = 30;
  std::vector<Assignment> own = assignments_in(run.trace)[place];
  if (own.empty() || run.input.piles.size() > kMostPiles) return {};
  const std::vector<Number> totals = totals_for(run);
  const std::size_t right = match(own, totals);
  own.resize(std::min(own.size(), right + 1));

  trace::Comparison comparison;
  comparison.picture_at = [own, place](trace::TraceIndex at) {
    return picture_of(own, place.name, at);
  };
  for (const Assignment& each : own) comparison.steps.push_back(each.trace_step);
  const Text name = Text::literal(place.name);
  const Assignment& last = own.back();
  const bool has_wrong_one = right < own.size();
  if (!has_wrong_one && last.value == totals.back()) {
    comparison.remark = {msg::recorded::total_is_right, name};
    comparison.is_right = [place](const trace::Place& other, trace::TraceIndex) {
      return other == place;
    };
    return comparison;
  }
  // A right program may well combine the piles in a way of its own.
  if (!run.is_wrong() || !run.trace.run.has_finished) return {};

  std::vector<Text> values;
  values.reserve(run.input.piles.size());
  for (const Pile pile : run.input.piles) values.emplace_back(run.values().of(pile));
  const trace::TraceIndex end = run.trace.recording.trace_steps.size() - 1;
  comparison.difference = {
      .trace_step = last.trace_step,
      .headline = {msg::recorded::total_leaves, name},
      .by_rules = {msg::recorded::values_xor, Text::join(std::move(values), ", "),
                   run.solution.total},
      .by_program = {msg::recorded::total_differs, name, Text::literal(std::to_string(last.value)),
                     has_wrong_one ? last.due : totals.back()},
      .picture = picture_of(own, place.name, end),
      .effect = trace::Effect{
          {place}, last.trace_step, has_wrong_one ? last.trace_step : end, has_wrong_one}};
  if (has_wrong_one) {
    comparison.is_right = [place, last](const trace::Place& other, trace::TraceIndex at) {
      return other == place && at <= last.trace_step;
    };
  }
  return comparison;
}

}  // namespace

// It is updated from itself, and takes the first pile's value on the way.
trace::Comparer recognise_total(const RecordedHeaps& telling) {
  const std::vector<Number> totals = totals_for(telling);
  if (totals.size() < 3) return {};
  std::optional<trace::Place> best;
  std::size_t most_right = 0;
  for (auto& [place, own] : assignments_in(telling.trace)) {
    const auto updates =
        static_cast<std::size_t>(std::ranges::count_if(own, &Assignment::is_update));
    const bool starts_right = own[0].value == totals[1] ||
                              (own.size() > 1 && own[0].value == 0 && own[1].value == totals[1]);
    if (updates == 0 || updates >= totals.size() || !starts_right) continue;
    if (const std::size_t right = match(own, totals); right > most_right) {
      most_right = right;
      best = place;
    }
  }
  if (!best) return {};
  return [&rules = telling.rules, place = *best](const trace::Trace& trace) {
    return compare_total({rules, trace}, place);
  };
}

}  // namespace nimbell::fimber
