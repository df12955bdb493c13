#include "core/fimber/comparison.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/fimber/comparison_messages.hpp"
#include "core/fimber/entry_causes.hpp"
#include "core/fimber/input.hpp"
#include "core/fimber/total_causes.hpp"
#include "core/text/catalogue/recording.hpp"

namespace nimbell::fimber {
namespace {

using recording::Encoding;

std::vector<Encoding> encodings_of(const std::shared_ptr<Values>& values) {
  const auto value = [values](std::size_t pile) {
    values->reach(pile);
    return static_cast<recording::Number>(values->of(pile));
  };
  const auto outcomes_as = [&](recording::Number win, recording::Number loss) {
    return Encoding{[=](std::size_t pile) { return value(pile) != 0 ? win : loss; }, {{win, loss}}};
  };
  // The last leaves 0 to stand for an entry that is not yet known.
  return {{value}, outcomes_as(1, 0), outcomes_as(0, 1), {[=](std::size_t pile) {
            return value(pile) + 1;
          }}};
}

std::vector<Pile> piles_in(const Problem& problem, std::string_view text, const Values& values) {
  if (problem.layout.per_item > 0)
    return parse_tidy(text, [&](Reader& reader) { return read(reader, values); }).piles;
  return {parse_tidy(text, [&](Reader& reader) { return reader.number(pile_field(values)); })};
}

// The moves from the pile of the wrong entry, and a cause that is nearer than the entry itself.
void explain(recording::Difference& difference, const recording::Recording& recording,
             const recording::Table& table, const Values& values) {
  const Pile pile = table.size_of(table.first_wrong.value_or(0));
  std::vector<Text> takes;
  std::vector<Text> left;
  std::set<recording::Number> reached;
  for (std::uint64_t index = 0; index < values.moves().count_up_to(pile); ++index) {
    const Pile take = values.moves().nth(index);
    takes.emplace_back(take);
    left.emplace_back(values.of(pile - take));
    reached.insert(static_cast<recording::Number>(values.of(pile - take)));
  }
  difference.by_rules = takes.empty() ? Text(msg::recorded::no_move, pile)
                                      : Text(msg::recorded::mex_is, pile, Text::join(takes, ", "),
                                             Text::join(left, ", "), values.of(pile));

  std::optional<EntryCause> cause = fault_in_moves(recording, table, values.moves());
  if (!cause) cause = fault_in_marks(recording, table, reached);
  if (!cause) return;
  difference.by_program = Text::join({cause->words, difference.by_program}, " ");
  difference.moment = cause->moment.value_or(difference.moment);
  relocate(difference, table, std::move(cause->lines));
}

// The table is right, and has every pile.
std::optional<recording::Difference> difference_after(const recording::Table& table,
                                                      const recording::Evidence& evidence,
                                                      const recording::Recording& recording,
                                                      const std::vector<Pile>& piles,
                                                      const Values& values) {
  constexpr std::size_t kMostPiles = 12;
  if (piles.size() > kMostPiles) return std::nullopt;
  std::vector<recording::Number> own_values;
  recording::Number total = 0;
  for (const Pile pile : piles)
    total ^= own_values.emplace_back(static_cast<recording::Number>(values.of(pile)));
  const std::optional<TotalCause> cause = fault_in_total(evidence, recording, table, own_values);
  if (!cause) return std::nullopt;
  const std::vector<recording::Line> lines = recording.lines_at(cause->moment);
  return recording::Difference{
      .moment = cause->moment,
      .lines = lines,
      .headline = {msg::recorded::table_right_until, Text::literal(std::to_string(lines[0]))},
      .by_rules = {msg::recorded::values_combine,
                   Text::join({own_values.begin(), own_values.end()}, ", "), total},
      .by_program = cause->words,
      .picture = picture_up_to(table, table.entries.size() - 1)};
}

}  // namespace

recording::Comparison compare(const Problem& problem, const recording::Evidence& evidence,
                              const recording::Recording& recording) {
  const auto values = std::make_shared<Values>(MoveSet::parse(problem.parameters).value());
  const std::vector<Pile> piles = piles_in(problem, evidence.input, *values);
  values->reach(std::ranges::max(piles));
  Value total = 0;
  for (const Pile pile : piles) total ^= values->of(pile);
  const bool is_wrong =
      evidence.output != problem.answers.of(total != 0 ? Side::First : Side::Second);

  const auto gives_wrong_answer = [&](const recording::Table& table) {
    recording::Number own = 0;
    for (const Pile pile : piles)
      own ^= table.entry_for(pile).value_or(static_cast<recording::Number>(values->of(pile)));
    return is_wrong && !table.encoding.outcomes && (own != 0) != (total != 0);
  };
  const auto table = recording::find_table(recording, {.source = evidence.source,
                                                       .encodings = encodings_of(values),
                                                       .numbers_in_input = piles.size() + 1,
                                                       .gives_wrong_answer = gives_wrong_answer});
  if (!table) return {.remark = msg::recorded::unrecognised};

  recording::Comparison comparison = compare_table(recording, *table, is_wrong);
  if (comparison.difference) {
    explain(*comparison.difference, recording, *table, *values);
    return comparison;
  }
  const Pile largest = std::ranges::max(piles);
  comparison.remark = remark_on(*table, largest);
  if (is_wrong && table->entry_for(largest))
    comparison.difference = difference_after(*table, evidence, recording, piles, *values);
  return comparison;
}

// Two piles of one value lose, and a program with either value wrong says that they win. One
// pile by itself shows the slips that treat both alike.
std::vector<std::string> telling_inputs(const Problem& problem) {
  constexpr Pile kSmallest = 12;
  const Pile largest = std::min<Pile>(64, problem.bounds.value);
  Values values(MoveSet::parse(problem.parameters).value());
  values.reach(largest);
  std::vector<std::string> inputs;
  for (Pile pile = std::min(kSmallest, largest); pile <= largest; ++pile) {
    Pile twin = 1;
    while (values.of(twin) != values.of(pile)) ++twin;
    if (problem.layout.per_item == 0) {
      inputs.push_back(std::to_string(pile) + '\n');
    } else {
      if (twin < pile) inputs.push_back(write(Input{{twin, pile}}));
      inputs.push_back(write(Input{{pile}}));
    }
  }
  return inputs;
}

}  // namespace nimbell::fimber
