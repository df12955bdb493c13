#include "core/check/diagnosis.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace nimbell::check {
namespace {

// How many inputs of each kind a suspect must predict, as far as the probes hold that many.
constexpr std::size_t kAgainstTheRules = 24;
constexpr std::size_t kAgainstEachRival = 2;
constexpr std::size_t kWhereItIsRight = 40;

// Up to `count` of the probes that `matches`, spread from the small ones to the large.
template <class Matches>
void choose(std::span<const std::string> probes, std::size_t count, std::set<std::size_t>& chosen,
            Matches matches) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    if (matches(probes[i])) found.push_back(i);
  }
  const auto held = static_cast<std::size_t>(
      std::ranges::count_if(found, [&](std::size_t i) { return chosen.contains(i); }));
  if (held >= count) return;
  count = std::min(count, found.size());
  for (std::size_t i = 0; i < count; ++i) chosen.insert(found[i * found.size() / count]);
}

}  // namespace

void Diagnosis::observe(const std::string& input, const std::string& output) {
  // A program that prints two things for one input follows no rules at all.
  const auto [known, is_new] = observed_.try_emplace(input, output);
  if (!is_new && known->second != output) known->second.clear();
}

void Diagnosis::observe_failure(const std::string& input) {
  observed_[input].clear();
}

std::vector<std::string> Diagnosis::questions() {
  const std::optional<MistakeSet> found = suspect();
  if (!found) return {};
  if (probes_.empty()) {
    probes_ = examiner_.probes(seed_);
    std::erase_if(probes_, [&](const std::string& probe) {
      return most_effort_ && examiner_.effort(probe) > *most_effort_;
    });
  }

  const auto differs_from = [&](MistakeSet rival) {
    return [this, suspect = *found, rival](const std::string& probe) {
      return examiner_.answer(probe, suspect) != examiner_.answer(probe, rival);
    };
  };
  std::set<std::size_t> chosen;
  choose(probes_, kAgainstTheRules, chosen, differs_from(0));
  choose(probes_, kWhereItIsRight, chosen, std::not_fn(differs_from(0)));
  for (const MistakeSet rival : rivals_of(*found))
    choose(probes_, kAgainstEachRival, chosen, differs_from(rival));

  std::vector<std::string> open;
  for (const std::size_t i : chosen) {
    if (!observed_.contains(probes_[i])) open.push_back(probes_[i]);
  }
  if (open.empty()) finding_ = *found;
  return open;
}

bool Diagnosis::fits(MistakeSet set) {
  return std::ranges::all_of(observed_, [&](const auto& seen) {
    return examiner_.answer(seen.first, set) == seen.second;
  });
}

// One mistake, or else two.
std::optional<MistakeSet> Diagnosis::suspect() {
  const std::size_t count = examiner_.mistakes().size();
  for (std::size_t i = 0; i < count; ++i) {
    if (fits(1U << i)) return 1U << i;
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 1; j < count; ++j) {
      if (can_join(1U << i, j) && fits(1U << i | 1U << j)) return 1U << i | 1U << j;
    }
  }
  return std::nullopt;
}

// Each mistake alone, and the suspect with one mistake more, fewer or exchanged.
std::vector<MistakeSet> Diagnosis::rivals_of(MistakeSet suspect) const {
  std::set<MistakeSet> bases{0, suspect};
  for (MistakeSet rest = suspect; rest != 0; rest &= rest - 1)
    bases.insert(suspect & ~(rest & -rest));

  std::set<MistakeSet> rivals = bases;
  for (const MistakeSet base : bases) {
    for (std::size_t i = 0; i < examiner_.mistakes().size(); ++i) {
      if (can_join(base, i)) rivals.insert(base | 1U << i);
    }
  }
  rivals.erase(suspect);
  return {rivals.begin(), rivals.end()};
}

// No program has two forms of one mistake.
bool Diagnosis::can_join(MistakeSet set, std::size_t mistake) const {
  const auto mistakes = examiner_.mistakes();
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if ((set >> i & 1) != 0 && mistakes[i].id == mistakes[mistake].id) return false;
  }
  return true;
}

}  // namespace nimbell::check
