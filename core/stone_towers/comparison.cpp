#include "core/stone_towers/comparison.hpp"

#include "core/recording/table.hpp"
#include "core/stone_towers/comparison_messages.hpp"
#include "core/stone_towers/solver.hpp"
#include "core/text/catalogue/recording.hpp"

namespace nimbell::stone_towers {
namespace {

recording::Encoding outcomes_as(recording::Number win, recording::Number loss) {
  return {[=](std::size_t stones) { return solve({stones}).move ? win : loss; }, {{win, loss}}};
}

}  // namespace

recording::Comparison compare(const Problem& problem, const recording::Evidence& evidence,
                              const recording::Recording& recording) {
  const Input input = parse_tidy(evidence.input, read);
  const bool is_wrong =
      evidence.output != problem.answers.of(solve(input).move ? Side::First : Side::Second);
  const auto gives_wrong_answer = [&](const recording::Table& table) {
    const std::optional<recording::Number> entry = table.entry_for(input.stones);
    return is_wrong && entry &&
           entry != table.encoding.entry(static_cast<std::size_t>(input.stones));
  };
  const auto table = recording::find_table(
      recording, {.source = evidence.source,
                  .encodings = {outcomes_as(1, 0), outcomes_as(0, 1), outcomes_as(1, 2)},
                  .smallest_size = 1,
                  .gives_wrong_answer = gives_wrong_answer});
  if (!table) return {.remark = msg::recorded::unrecognised};

  // A table with some other meaning would not be wrong just where the answer is.
  const bool has_entry = table->entry_for(input.stones).has_value();
  const bool may_differ = has_entry ? gives_wrong_answer(*table) : is_wrong;
  recording::Comparison comparison = compare_table(recording, *table, may_differ);
  if (comparison.difference && table->first_wrong) {
    const Stone stones = table->size_of(*table->first_wrong);
    const std::optional<Stone> move = solve({stones}).move;
    comparison.difference->by_rules = move ? Text(msg::recorded::opener_wins, stones, *move)
                                           : Text(msg::recorded::opener_loses, stones);
  } else if (table->first_wrong) {
    comparison.remark = msg::recorded::unrecognised;
  } else {
    comparison.remark = remark_on(*table, input.stones);
  }
  return comparison;
}

std::vector<std::string> telling_inputs() {
  std::vector<std::string> inputs;
  for (Stone stones = 12; stones < 36; ++stones) inputs.push_back(write(Input{stones}));
  return inputs;
}

}  // namespace nimbell::stone_towers
