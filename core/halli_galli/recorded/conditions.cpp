#include "core/halli_galli/recorded/conditions.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace nimbell::halli_galli::recorded {
namespace {

using recording::Line;
using recording::MomentIndex;

std::size_t count_of_word(std::string_view code, std::string_view word) {
  const auto is_of_a_word = [&](std::size_t at) {
    return at < code.size() &&
           (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  std::size_t count = 0;
  for (std::size_t at = 0; (at = code.find(word, at)) != std::string_view::npos; ++at) {
    if (!is_of_a_word(at - 1) && !is_of_a_word(at + word.size())) ++count;
  }
  return count;
}

bool has_word(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return count_of_word(code, word) > 0; });
}

}  // namespace

Conditions::Conditions(const recording::Evidence& evidence, const recording::Recording& recording,
                       const std::vector<Sighting>& sightings)
    : evidence_(evidence), recording_(recording), sightings_(sightings) {
  for (std::string_view rest = evidence.source; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    lines_.push_back(line.substr(0, std::min(line.find("//"), line.find('#'))));
  }
}

std::string_view Conditions::code_at(Line line) const {
  return line >= 1 && line <= lines_.size() ? lines_[line - 1] : std::string_view();
}

template <class Test>
std::optional<MomentIndex> Conditions::only_line_after(std::size_t sighting, Test passes) const {
  const MomentIndex end = sighting + 1 < sightings_.size() ? sightings_[sighting + 1].moment
                                                           : recording_.moments.size();
  std::optional<MomentIndex> found;
  for (MomentIndex moment = sightings_[sighting].moment + 1; moment < end; ++moment) {
    const Line line = recording_.moments[moment].line;
    if (!passes(line)) continue;
    if (found && recording_.moments[*found].line != line) return std::nullopt;
    found = found.value_or(moment);
  }
  return found;
}

// Both tests have a 5, and only Su's has a sum.
std::optional<MomentIndex> Conditions::test_for_bell(std::size_t sighting, Player ringer) const {
  return only_line_after(sighting, [&](Line line) {
    const std::string_view code = code_at(line);
    const std::size_t fives = count_of_word(code, "5");
    return code.contains('+') ? fives > (ringer == Su ? 0 : 1) : fives > 0 && ringer == Do;
  });
}

std::optional<MomentIndex> Conditions::test_for_empty_deck(std::size_t sighting) const {
  return only_line_after(sighting, [&](Line line) {
    if (!has_word(code_at(line), {"if", "elif"}) || has_word(code_at(line), {"5"})) return false;
    // The way out follows, perhaps after printing the winner.
    constexpr Line kReach = 2;
    for (Line next = line; next <= line + kReach; ++next) {
      if (next > line && has_word(code_at(next), {"if", "elif", "else"})) break;
      if (has_word(code_at(next), {"break", "return", "exit"})) return true;
    }
    return false;
  });
}

// It is the last line after the last card that had also run between earlier cards.
std::optional<MomentIndex> Conditions::end_of_loop() const {
  std::vector<MomentIndex> plays;
  for (std::size_t i = 1; i < sightings_.size(); ++i) {
    if (sightings_[i].has_fewer_than(sightings_[i - 1])) plays.push_back(sightings_[i].moment);
  }
  // Each player must have had a whole turn.
  if (plays.size() < 3) return std::nullopt;
  std::set<std::vector<Line>> in_loop;
  std::size_t depth = SIZE_MAX;
  for (MomentIndex moment = plays.front(); moment <= plays.back(); ++moment) {
    in_loop.insert(recording_.lines_at(moment));
    depth = std::min(depth, recording_.depth_at(moment));
  }
  for (MomentIndex moment = recording_.moments.size() - 1; moment > plays.back(); --moment) {
    if (recording_.depth_at(moment) == depth && in_loop.contains(recording_.lines_at(moment)))
      return moment;
  }
  return std::nullopt;
}

std::optional<MomentIndex> Conditions::choice_of_word() const {
  const auto has_the_word = [&](const recording::Change& change) {
    return change.value && count_of_word(change.value->text, evidence_.output) > 0;
  };
  if (evidence_.output.empty()) return std::nullopt;
  for (MomentIndex moment = sightings_.back().moment; moment < recording_.moments.size();
       ++moment) {
    const recording::Moment& now = recording_.moments[moment];
    if (!now.printed.empty() || std::ranges::any_of(now.changes, has_the_word)) return moment;
  }
  return std::nullopt;
}

}  // namespace nimbell::halli_galli::recorded
