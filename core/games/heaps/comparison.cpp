// A recorded program beside the rules.
#include <algorithm>
#include <utility>

#include "core/games/heaps/recorded/comparisons.hpp"

namespace nimbell::fimber {
namespace {

// The table comes first, and the XOR is judged only once that is right.
trace::Comparison joined(trace::Comparison table, trace::Comparison total) {
  if (table.difference || !total.picture_at) return table;
  if (table.is_right) {
    total.is_right = [one = table.is_right, other = total.is_right](const trace::Place& place,
                                                                    trace::TraceIndex at) {
      return one(place, at) || (other && other(place, at));
    };
  }
  if (total.difference || !table.picture_at) return total;
  table.is_right = total.is_right;
  table.remark = total.remark;
  return table;
}

}  // namespace

RecordedHeaps::RecordedHeaps(const HeapRules& heap_rules, const trace::Trace& recorded)
    : trace(recorded),
      rules(heap_rules),
      input(parse_tidy(trace.run.input, [&](Reader& reader) { return rules.read(reader); })),
      solution(solve_under(rules, input, true)) {}

trace::Comparer recognise(const HeapRules& rules, const trace::Trace& telling) {
  const RecordedHeaps run(rules, telling);
  // It is the problem's method that a program follows, however few piles this input has.
  if (rules.method_for(2) == Method::OnePile) return recognise_outcomes(run);
  if (rules.method_for(2) == Method::Search) return {};
  const trace::Comparer table = rules.moves().is_chain() ? nullptr : recognise_values(run);
  const trace::Comparer total = recognise_total(run);
  if (!table || !total) return table ? table : total;
  return [table, total](const trace::Trace& trace) { return joined(table(trace), total(trace)); };
}

// The largest pile fills enough of a table, and the first value is too large to be a count.
std::vector<std::string> telling_inputs(const HeapRules& rules) {
  const Pile largest = std::min<Pile>(24, rules.game().bounds.value);
  if (rules.has_one_pile()) return {rules.write({{largest}})};
  Values& values = *rules.values();
  values.reach(largest);
  std::vector<Pile> piles;
  for (Pile pile = largest; pile > 0 && piles.size() < 4; --pile) {
    const auto is_alike = [&](Pile other) { return values.of(other) == values.of(pile); };
    if (values.of(pile) > (piles.empty() ? 1U : 0U) && std::ranges::none_of(piles, is_alike))
      piles.push_back(pile);
  }
  if (std::ranges::count(piles, largest) == 0) piles.push_back(largest);
  return {rules.write({std::move(piles)})};
}

}  // namespace nimbell::fimber
