#include "core/games/common/winners.hpp"

#include <algorithm>

#include "core/games/common/formula.hpp"
#include "core/games/common/table.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/trace/output.hpp"

namespace nimbell::trace {
namespace {

std::vector<Encoding> encodings_for(const WinnerRules& rules) {
  std::vector<Encoding> encodings;
  for (const auto& outcomes : {std::pair<Number, Number>{1, 0}, {0, 1}, {1, 2}, {2, 1}}) {
    const auto entry = [outcomes, wins = rules.first_wins](std::size_t size) {
      return wins(size) ? outcomes.first : outcomes.second;
    };
    encodings.push_back({entry, outcomes});
  }
  return encodings;
}

// The table is right, and has N. One with 0 for a win may itself be the slip.
std::optional<Difference> word_after(const Table& table, const RecordedRun& recorded_run,
                                     const Recording& recording) {
  const TraceIndex filled = std::ranges::max(table.written_at).value_or(0);
  const auto choice = choice_of_word(recording, recorded_run.output, filled + 1);
  if (!choice || recording.is_cut_short ||
      table.encoding.outcomes != std::pair<Number, Number>(1, 0))
    return std::nullopt;
  Difference difference = difference_at(recording, *choice);
  difference.by_program = {msg::recorded::chooses_word, excerpt(recorded_run.output)};
  difference.picture = picture_up_to(table, table.entries.size() - 1);
  return difference;
}

}  // namespace

Comparison compare_winners(const RecordedRun& recorded_run, const Recording& recording,
                           std::uint64_t n, const WinnerRules& rules) {
  const bool is_wrong =
      recorded_run.output != rules.answers.of(rules.first_wins(n) ? Side::First : Side::Second);
  const auto gives_wrong_answer = [&](const Table& table) {
    const std::optional<Number> entry = table.entry_for(n);
    return is_wrong && entry && entry != table.encoding.entry(static_cast<std::size_t>(n));
  };
  const auto table = find_table(recording, {.source = recorded_run.source,
                                            .encodings = encodings_for(rules),
                                            .smallest_size = 1,
                                            .words = rules.answers,
                                            .gives_wrong_answer = gives_wrong_answer});
  if (!table) {
    return {.difference = is_wrong ? difference_in_formula(recorded_run, recording, n, rules.period,
                                                           rules.reason(n))
                                   : std::nullopt,
            .remark = msg::recorded::unrecognised};
  }

  // A table with some other meaning would not be wrong just where the answer is.
  const bool has_entry = table->entry_for(n).has_value();
  Comparison comparison =
      compare_table(recording, *table, has_entry ? gives_wrong_answer(*table) : is_wrong);
  std::optional<Difference>& difference = comparison.difference;
  comparison.remark = table->first_wrong ? Text(msg::recorded::unrecognised) : remark_on(*table, n);
  if (is_wrong && !table->first_wrong)
    difference = has_entry ? word_after(*table, recorded_run, recording)
                           : loop_one_short(recorded_run, recording, *table, n);
  if (difference)
    difference->by_rules =
        rules.reason(table->first_wrong ? table->size_of(*table->first_wrong) : n);
  return comparison;
}

}  // namespace nimbell::trace
