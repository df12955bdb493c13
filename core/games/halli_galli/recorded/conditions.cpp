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
      sightings_(snapshots),
      source_(recorded_run.source) {}

TraceIndex Conditions::end_of(std::size_t snapshot) const {
  return snapshot + 1 < sightings_.size() ? sightings_[snapshot + 1].moment
                                          : recording_.moments.size();
}

template <class Test>
std::optional<TraceIndex> Conditions::only_line_after(std::size_t snapshot, Test passes) const {
  std::optional<TraceIndex> found;
  for (TraceIndex moment = sightings_[snapshot].moment + 1; moment < end_of(snapshot); ++moment) {
    const Line line = recording_.moments[moment].line;
    if (!passes(line)) continue;
    if (found && recording_.moments[*found].line != line) return std::nullopt;
    found = found.value_or(moment);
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
  for (std::size_t i = 1; i < sightings_.size(); ++i) {
    if (sightings_[i].has_fewer_than(sightings_[i - 1])) plays.push_back(sightings_[i].moment);
  }
  // Each player must have had a whole turn.
  if (plays.size() < 3) return std::nullopt;
  std::set<std::vector<Line>> in_loop;
  std::size_t depth = SIZE_MAX;
  for (TraceIndex moment = plays.front(); moment <= plays.back(); ++moment) {
    in_loop.insert(recording_.lines_at(moment));
    depth = std::min(depth, recording_.depth_at(moment));
  }
  for (TraceIndex moment = recording_.moments.size() - 1; moment > plays.back(); --moment) {
    if (recording_.depth_at(moment) == depth && in_loop.contains(recording_.lines_at(moment)))
      return moment;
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
  for (TraceIndex moment = end_of(snapshot) - 1; moment > sightings_[snapshot].moment; --moment) {
    const std::string_view code = source_.code_at(recording_.moments[moment].line);
    const bool chooses = has_word(code, {"if", "elif"}) && code.contains(" = ");
    if (chooses && std::ranges::any_of(recording_.moments[moment].changes, sets_a_number))
      return moment;
  }
  return std::nullopt;
}

std::optional<TraceIndex> Conditions::statement_under(TraceIndex test, bool is_last) const {
  const std::size_t indent = source_.indent_at(recording_.moments[test].line);
  std::optional<TraceIndex> found;
  for (TraceIndex moment = test + 1; moment < recording_.moments.size(); ++moment) {
    if (recording_.depth_at(moment) > recording_.depth_at(test)) continue;
    const Line line = recording_.moments[moment].line;
    if (line == recording_.moments[test].line && !found) continue;
    const bool is_under = recording_.depth_at(moment) == recording_.depth_at(test) &&
                          line > recording_.moments[test].line && source_.indent_at(line) > indent;
    if (!is_under) break;
    const bool is_twin = found && source_.first_word_at(line) ==
                                      source_.first_word_at(recording_.moments[*found].line);
    if (!found || (is_last && is_twin)) found = moment;
  }
  return found;
}

std::optional<TraceIndex> Conditions::twin_statement(std::size_t snapshot) const {
  constexpr Line kReach = 3;
  const TraceIndex made = sightings_[snapshot].moment;
  // The statement may be a call, or a loop around the line itself.
  std::vector<Line> statements = recording_.lines_at(made);
  statements.push_back(statements[0] - 1);
  for (TraceIndex moment = made + 1; moment < end_of(snapshot); ++moment) {
    const Line line = recording_.moments[moment].line;
    const auto is_its_twin = [&](Line other) {
      return other < line && line <= other + kReach &&
             source_.indent_at(line) == source_.indent_at(other) &&
             source_.first_word_at(line) == source_.first_word_at(other);
    };
    if (std::ranges::any_of(statements, is_its_twin)) return moment;
  }
  return std::nullopt;
}

std::optional<TraceIndex> Conditions::choice_of_word() const {
  const TraceIndex end = sightings_.back().moment;
  const std::optional<TraceIndex> word =
      trace::choice_of_word(recording_, recorded_run_.output, end);
  const Deck& own = sightings_.back().decks[Do];
  const Deck& other = sightings_.back().decks[Su];
  const auto is_of_the_decks = [&](const trace::Change& change) {
    const auto number = change.value ? trace::number_in(change.value->text) : std::nullopt;
    return !number || *number == std::ssize(own) || *number == std::ssize(other) ||
           std::abs(*number) == std::abs(std::ssize(own) - std::ssize(other));
  };
  const std::optional<TraceIndex> left_loop = end_of_loop();
  if (!word || !left_loop) return word;
  for (TraceIndex moment = std::max(*left_loop, end) + 1; moment < *word; ++moment) {
    const bool is_in_a_helper = recording_.depth_at(moment) > recording_.depth_at(*left_loop);
    const auto& changes = recording_.moments[moment].changes;
    if (is_in_a_helper) continue;
    if (!std::ranges::all_of(changes, is_of_the_decks)) return moment;
    // With an empty deck, a wrong number is too likely to look like a right one.
    if ((own.empty() || other.empty()) && std::ranges::any_of(changes, sets_a_number))
      return std::nullopt;
  }
  return word;
}

}  // namespace nimbell::halli_galli::recorded
