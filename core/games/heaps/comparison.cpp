// A recorded program beside the rules.
#include <algorithm>
#include <utility>

#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

// Two piles of one value lose, and a program with either value wrong says that they win. One
// pile by itself shows the slips that treat both alike.
std::vector<Input> telling_for_tables(const HeapRules& rules) {
  constexpr Pile kSmallest = 12;
  const Pile largest = std::min<Pile>(64, rules.game().bounds.value);
  Values& values = *rules.values();
  values.reach(largest);
  std::vector<Input> inputs;
  for (Pile pile = std::min(kSmallest, largest); pile <= largest; ++pile) {
    Pile twin = 1;
    while (values.of(twin) != values.of(pile)) ++twin;
    if (!rules.has_one_pile() && twin < pile) inputs.push_back({{twin, pile}});
    inputs.push_back({{pile}});
  }
  return inputs;
}

// Their first value is too large to be a count, and every other one is balanced.
std::vector<Input> telling_for_totals(const HeapRules& rules) {
  constexpr std::size_t kCount = 48;
  const Values& values = *rules.values();
  std::vector<Input> inputs;
  Random random(1);
  while (inputs.size() < kCount) {
    std::vector<Pile> piles{random.between(9, 15), random.between(3, 15)};
    const Value total = values.of(piles[0]) ^ values.of(piles[1]);
    if (total == 0) continue;
    piles.push_back(inputs.size() % 2 == 1 ? rules.moves().smallest_allowing(total)
                                           : random.between(1, 15));
    inputs.push_back({std::move(piles)});
  }
  // Misère Nim parts from Nim only here.
  inputs.insert(inputs.begin() + 4, {{{1, 1, 1}}, {{1, 1, 1, 1}}, {{6, 1, 1}}, {{5, 1, 4}}});
  return inputs;
}

}  // namespace

bool RecordedHeaps::has_few_small_piles() const {
  constexpr std::size_t kMostPiles = 12;
  return input.piles.size() <= kMostPiles && std::ranges::max(input.piles) <= kPileSize.judge_limit;
}

std::vector<trace::Number> RecordedHeaps::pile_sizes() const {
  return {input.piles.begin(), input.piles.end()};
}

std::vector<trace::Number> RecordedHeaps::pile_values() const {
  std::vector<trace::Number> all;
  all.reserve(input.piles.size());
  for (const Pile pile : input.piles) all.push_back(static_cast<trace::Number>(values().of(pile)));
  return all;
}

trace::Comparison compare(const HeapRules& rules, const trace::RecordedRun& recorded_run,
                          const trace::Recording& recording) {
  const Input input =
      parse_tidy(recorded_run.input, [&](Reader& reader) { return rules.read(reader); });
  const RecordedHeaps run{recorded_run, recording, rules, input, solve_under(rules, input, true)};
  // It is the problem's method that a program follows, however few piles this input has.
  switch (rules.method_for(2)) {
    case Method::OnePile: return compare_outcomes(run);
    case Method::Search: return {.remark = msg::recorded::unrecognised};
    default: return rules.moves().is_chain() ? compare_totals(run) : compare_values(run);
  }
}

std::vector<std::string> telling_inputs(const HeapRules& rules) {
  const bool keeps_totals = rules.moves().is_chain() && !rules.has_one_pile();
  std::vector<std::string> texts;
  for (const Input& input : keeps_totals ? telling_for_totals(rules) : telling_for_tables(rules))
    texts.push_back(rules.write(input));
  return texts;
}

}  // namespace nimbell::fimber
