#include "core/check/nearest_mistake.hpp"

#include <algorithm>
#include <span>

namespace nimbell::check {
namespace {

// How a known mistake compares with a program.
struct Likeness {
  std::size_t shows = 0;      // inputs on which the mistake gives a wrong answer
  std::size_t explained = 0;  // those of them on which the program gives that very answer

  // The inputs are on a knife's edge, where any two faults often give the same answer. So the two
  // must nearly always agree, or the program must make the mistake in part and no other.
  bool is_near(std::size_t wrong, std::size_t compared) const {
    constexpr std::size_t kLeastEvidence = 8;
    const bool nearly_always = 100 * explained >= 85 * (shows + wrong - explained);
    const bool in_part = explained == wrong && 2 * explained >= shows && 2 * shows <= compared;
    return explained >= kLeastEvidence && (nearly_always || in_part);
  }
};

// With few outputs to go by, a mistake must explain them all, and no other may.
std::optional<std::size_t> sole_fit(const std::vector<Likeness>& likenesses, std::size_t wrong,
                                    std::span<const Mistake> mistakes) {
  std::optional<std::size_t> fit;
  for (std::size_t row = 0; row < likenesses.size(); ++row) {
    if (likenesses[row].shows != wrong || likenesses[row].explained != wrong) continue;
    if (fit && mistakes[*fit].id != mistakes[row].id) return std::nullopt;
    fit = row;
  }
  return fit;
}

}  // namespace

std::vector<std::string> survey(KnownMistakes& known, const Outputs& outputs, std::uint64_t seed) {
  constexpr std::size_t kForEachMistake = 10;
  std::vector<std::size_t> shown(known.mistakes().size());
  std::vector<std::string> inputs;
  for (std::string& input : known.probes(seed)) {
    const std::unique_ptr<ParsedInput> probe = known.parsed(input);
    if (probe->effort() > kSmallEffort) continue;
    const std::string_view right = probe->answer(kNoMistakes);
    bool wanted = false;
    for (std::size_t row = 0; row < shown.size(); ++row) {
      if (shown[row] == kForEachMistake || probe->answer(only(row)) == right) continue;
      ++shown[row];
      wanted = true;
    }
    const bool has_run = outputs.by_input().contains(input) || outputs.unfinished().contains(input);
    if (wanted && !has_run) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::optional<std::size_t> nearest_mistake(KnownMistakes& known, const Outputs& outputs,
                                           bool is_surveyed) {
  std::vector<Likeness> likenesses(known.mistakes().size());
  // A run that has not finished is a wrong answer that no mistake explains.
  std::size_t compared = outputs.unfinished().size();
  std::size_t wrong = compared;
  for (const auto& [input, output] : outputs.by_input()) {
    const std::unique_ptr<ParsedInput> parsed = known.parsed(input);
    const std::string_view right = parsed->answer(kNoMistakes);
    // Playing every mistake on every large test would take seconds.
    if (output == right && parsed->effort() > kSmallEffort) continue;
    ++compared;
    wrong += output == right ? 0 : 1;
    for (std::size_t row = 0; row < likenesses.size(); ++row) {
      const std::string_view mistaken = parsed->answer(only(row));
      likenesses[row].shows += mistaken == right ? 0 : 1;
      likenesses[row].explained += mistaken != right && mistaken == output ? 1 : 0;
    }
  }

  std::optional<std::size_t> nearest;
  for (std::size_t row = 0; row < likenesses.size(); ++row) {
    const bool is_nearer = !nearest || likenesses[row].explained > likenesses[*nearest].explained;
    if (is_nearer && likenesses[row].is_near(wrong, compared)) nearest = row;
  }
  return is_surveyed ? nearest : sole_fit(likenesses, wrong, known.mistakes());
}

}  // namespace nimbell::check
