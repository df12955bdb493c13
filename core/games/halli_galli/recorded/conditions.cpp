#include "core/games/halli_galli/recorded/conditions.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/trace/output.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

using trace::count_of_word;
using trace::Line;
using trace::TraceIndex;

bool has_word(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return count_of_word(code, word) > 0; });
}

bool sets_a_number(const trace::Change& change) {
  return change.value && !change.cell && trace::number_in(change.value->text);
}

}  // namespace

Conditions::Conditions(const trace::RecordedRun& recorded_run, const trace::Recording& recording,
                       const std::vector<DeckSnapshot>& snapshots)
    : recorded_run_(recorded_run),
      recording_(recording),
      snapshots_(snapshots),
      source_(recorded_run.source) {}

TraceIndex Conditions::end_of(std::size_t snapshot) const {
  return snapshot + 1 < snapshots_.size() ? snapshots_[snapshot + 1].trace_step
                                          : recording_.trace_steps.size();
}

template <class Test>
std::optional<TraceIndex> Conditions::only_line_after(std::size_t snapshot, Test passes) const {
  std::optional<TraceIndex> found;
  for (TraceIndex trace_step = snapshots_[snapshot].trace_step + 1; trace_step < end_of(snapshot);
       ++trace_step) {
    const Line line = recording_.trace_steps[trace_step].line;
    if (!passes(line)) continue;
    if (found && recording_.trace_steps[*found].line != line) return std::nullopt;
    found = found.value_or(trace_step);
  }
  return found;
}

// Both tests have a 5, and only Su's combines two cards.
std::optional<TraceIndex> Conditions::test_for_bell(std::size_t snapshot, Player ringer) const {
  return only_line_after(snapshot, [&](Line line) {
    const std::string_view code = source_.code_at(line);
    const std::size_t fives = count_of_word(code, "5");
    const bool combines = code.contains('+') || code.contains(" - ");
    return combines ? fives > (ringer == Su ? 0U : 1U) : fives > 0 && ringer == Do;
  });
}

std::optional<TraceIndex> Conditions::test_for_empty_deck(std::size_t snapshot) const {
  return only_line_after(snapshot, [&](Line line) {
    if (!has_word(source_.code_at(line), {"if", "elif"}) || has_word(source_.code_at(line), {"5"}))
      return false;
    // The way out follows, perhaps after printing the winner.
    constexpr Line kReach = 2;
    for (Line next = line; next <= line + kReach; ++next) {
      if (next > line && has_word(source_.code_at(next), {"if", "elif", "else"})) break;
      if (has_word(source_.code_at(next), {"break", "continue", "return", "exit"})) return true;
    }
    return false;
  });
}

// It is the last line after the last card that had also run between earlier cards.
std::optional<TraceIndex> Conditions::end_of_loop() const {
  std::vector<TraceIndex> plays;
  for (std::size_t i = 1; i < snapshots_.size(); ++i) {
    if (snapshots_[i].has_fewer_than(snapshots_[i - 1])) plays.push_back(snapshots_[i].trace_step);
  }
  // Each player must have had a whole turn.
  if (plays.size() < 3) return std::nullopt;
  std::set<std::vector<Line>> in_loop;
  std::size_t depth = SIZE_MAX;
  for (TraceIndex trace_step = plays.front(); trace_step <= plays.back(); ++trace_step) {
    in_loop.insert(recording_.lines_at(trace_step));
    depth = std::min(depth, recording_.depth_at(trace_step));
  }
  for (TraceIndex trace_step = recording_.trace_steps.size() - 1; trace_step > plays.back();
       --trace_step) {
    if (recording_.depth_at(trace_step) == depth &&
        in_loop.contains(recording_.lines_at(trace_step)))
      return trace_step;
  }
  return std::nullopt;
}

std::optional<TraceIndex> Conditions::choice_of_player(std::size_t snapshot) const {
  return only_line_after(snapshot, [&](Line line) {
    const std::string_view code = source_.code_at(line);
    return (code.contains("% 2") || code.contains("%2")) && source_.first_word_at(line) != "if" &&
           code.contains(" = ");
  });
}

std::optional<TraceIndex> Conditions::choice_of_ringer(std::size_t snapshot) const {
  for (TraceIndex trace_step = end_of(snapshot) - 1; trace_step > snapshots_[snapshot].trace_step;
       --trace_step) {
    const std::string_view code = source_.code_at(recording_.trace_steps[trace_step].line);
    const bool chooses = has_word(code, {"if", "elif"}) && code.contains(" = ");
    if (chooses && std::ranges::any_of(recording_.trace_steps[trace_step].changes, sets_a_number))
      return trace_step;
  }
  return std::nullopt;
}

std::optional<TraceIndex> Conditions::statement_under(TraceIndex test, bool is_last) const {
  const std::size_t indent = source_.indent_at(recording_.trace_steps[test].line);
  std::optional<TraceIndex> found;
  for (TraceIndex trace_step = test + 1; trace_step < recording_.trace_steps.size(); ++trace_step) {
    if (recording_.depth_at(trace_step) > recording_.depth_at(test)) continue;
    const Line line = recording_.trace_steps[trace_step].line;
    if (line == recording_.trace_steps[test].line && !found) continue;
    const bool is_under = recording_.depth_at(trace_step) == recording_.depth_at(test) &&
                          line > recording_.trace_steps[test].line &&
                          source_.indent_at(line) > indent;
    if (!is_under) break;
    const bool is_twin = found && source_.first_word_at(line) ==
                                      source_.first_word_at(recording_.trace_steps[*found].line);
    if (!found || (is_last && is_twin)) found = trace_step;
  }
  return found;
}

std::optional<TraceIndex> Conditions::twin_statement(std::size_t snapshot) const {
  constexpr Line kReach = 3;
  const TraceIndex made = snapshots_[snapshot].trace_step;
  // The statement may be a call, or a loop around the line itself.
  std::vector<Line> statements = recording_.lines_at(made);
  statements.push_back(statements[0] - 1);
  for (TraceIndex trace_step = made + 1; trace_step < end_of(snapshot); ++trace_step) {
    const Line line = recording_.trace_steps[trace_step].line;
    const auto is_its_twin = [&](Line other) {
      return other < line && line <= other + kReach &&
             source_.indent_at(line) == source_.indent_at(other) &&
             source_.first_word_at(line) == source_.first_word_at(other);
    };
    if (std::ranges::any_of(statements, is_its_twin)) return trace_step;
  }
  return std::nullopt;
}

std::optional<TraceIndex> Conditions::choice_of_word() const {
  const TraceIndex end = snapshots_.back().trace_step;
  const std::optional<TraceIndex> word =
      trace::choice_of_word(recording_, recorded_run_.output, end);
  const Deck& own = snapshots_.back().decks[Do];
  const Deck& other = snapshots_.back().decks[Su];
  const auto is_of_the_decks = [&](const trace::Change& change) {
    const auto number = change.value ? trace::number_in(change.value->text) : std::nullopt;
    return !number || *number == std::ssize(own) || *number == std::ssize(other) ||
           std::abs(*number) == std::abs(std::ssize(own) - std::ssize(other));
  };
  const std::optional<TraceIndex> left_loop = end_of_loop();
  if (!word || !left_loop) return word;
  for (TraceIndex trace_step = std::max(*left_loop, end) + 1; trace_step < *word; ++trace_step) {
    const bool is_in_a_helper = recording_.depth_at(trace_step) > recording_.depth_at(*left_loop);
    const auto& changes = recording_.trace_steps[trace_step].changes;
    if (is_in_a_helper) continue;
    if (!std::ranges::all_of(changes, is_of_the_decks)) return trace_step;
    // With an empty deck, a wrong number is too likely to look like a right one.
    if ((own.empty() || other.empty()) && std::ranges::any_of(changes, sets_a_number))
      return std::nullopt;
  }
  return word;
}

}  // namespace nimbell::halli_galli::recorded
