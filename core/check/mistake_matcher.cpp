#include "core/check/mistake_matcher.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace nimbell::check {
namespace {

// How many inputs of each kind a suspect must predict, as far as the probes hold that many.
constexpr std::size_t kAgainstTheRules = 24;
constexpr std::size_t kAgainstEachRival = 2;
constexpr std::size_t kWhereItIsRight = 40;

// Sees that `count` of the candidates are chosen, spread from the small ones to the large.
void choose(const std::vector<std::size_t>& candidates, std::size_t count,
            std::set<std::size_t>& chosen) {
  const auto is_chosen = [&](std::size_t probe) { return chosen.contains(probe); };
  if (std::cmp_greater_equal(std::ranges::count_if(candidates, is_chosen), count)) return;
  count = std::min(count, candidates.size());
  for (std::size_t i = 0; i < count; ++i) chosen.insert(candidates[i * candidates.size() / count]);
}

}  // namespace

void MistakeMatcher::observe(const std::string& input, const std::string& output) {
  // A program that prints two things for one input follows no rules at all.
  const auto [known, is_new] = observed_.try_emplace(input, Observation{output});
  if (!is_new && known->second.output != output) known->second.output.clear();
}

std::vector<std::string> MistakeMatcher::questions() {
  const std::optional<MistakeSet> found = suspect();
  if (!found) return {};
  if (probes_.empty()) prepare_probes();

  std::vector<std::string> predicted;
  predicted.reserve(probes_.size());
  for (const Probe& probe : probes_) predicted.emplace_back(probe.parsed->answer(*found));
  const auto probes_where = [&](MistakeSet rival, bool agrees) {
    std::vector<std::size_t> matching;
    for (std::size_t i = 0; i < probes_.size(); ++i) {
      if ((probes_[i].parsed->answer(rival) == predicted[i]) == agrees) matching.push_back(i);
    }
    return matching;
  };
  std::set<std::size_t> chosen;
  choose(probes_where(kNoMistakes, false), kAgainstTheRules, chosen);
  choose(probes_where(kNoMistakes, true), kWhereItIsRight, chosen);
  for (const MistakeSet rival : rivals_of(*found))
    choose(probes_where(rival, false), kAgainstEachRival, chosen);

  std::vector<std::string> open;
  for (const std::size_t i : chosen) {
    if (!observed_.contains(probes_[i].text)) open.push_back(probes_[i].text);
  }
  if (open.empty()) match_ = *found;
  return open;
}

void MistakeMatcher::prepare_probes() {
  for (std::string& text : known_.probes(seed_)) {
    std::shared_ptr<const ParsedInput> parsed = known_.parsed(text);
    if (parsed->effort() <= most_effort_) probes_.push_back({std::move(text), std::move(parsed)});
  }
}

bool MistakeMatcher::fits(MistakeSet set) {
  for (auto& [input, seen] : observed_) {
    if (!seen.parsed) seen.parsed = known_.parsed(input);
    if (seen.parsed->answer(set) != seen.output) return false;
  }
  return true;
}

// One mistake, or else two.
std::optional<MistakeSet> MistakeMatcher::suspect() {
  const std::size_t rows = known_.mistakes().size();
  for (std::size_t row = 0; row < rows; ++row) {
    if (fits(only(row))) return only(row);
  }
  for (std::size_t first = 0; first < rows; ++first) {
    for (std::size_t second = first + 1; second < rows; ++second) {
      const MistakeSet pair = with_row(only(first), second);
      if (can_join(only(first), second) && fits(pair)) return pair;
    }
  }
  return std::nullopt;
}

// Each mistake alone, and the suspect with one mistake more, fewer or exchanged.
std::vector<MistakeSet> MistakeMatcher::rivals_of(MistakeSet suspect) const {
  const std::size_t rows = known_.mistakes().size();
  std::set<MistakeSet> bases{kNoMistakes, suspect};
  for (std::size_t row = 0; row < rows; ++row) bases.insert(without_row(suspect, row));

  std::set<MistakeSet> rivals = bases;
  for (const MistakeSet base : bases) {
    for (std::size_t row = 0; row < rows; ++row) {
      if (can_join(base, row)) rivals.insert(with_row(base, row));
    }
  }
  rivals.erase(suspect);
  return {rivals.begin(), rivals.end()};
}

// No program has two forms of one mistake.
bool MistakeMatcher::can_join(MistakeSet set, std::size_t mistake) const {
  const auto mistakes = known_.mistakes();
  for (std::size_t row = 0; row < mistakes.size(); ++row) {
    if (has_row(set, row) && mistakes[row].id == mistakes[mistake].id) return false;
  }
  return true;
}

}  // namespace nimbell::check
