#include "core/check/outputs.hpp"

#include <algorithm>
#include <span>

#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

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

std::vector<Text> remarks_on_count(const std::string& output, std::string_view expected) {
  if (output.find_first_not_of("0123456789") == std::string::npos) return {};
  std::vector<Text> lines{{msg::no_count, excerpt(output)}};
  if (ends_with_word(output, expected)) lines.emplace_back(msg::more_than_answer);
  return lines;
}

}  // namespace

bool ends_with_word(std::string_view output, std::string_view word) {
  return output.size() > word.size() && output.ends_with(word) &&
         std::string_view(" \t\n:>?").contains(output[output.size() - word.size() - 1]);
}

std::vector<Text> remarks_on_output(const std::string& output, std::string_view expected,
                                    const Answers& answers) {
  if (output.empty()) return {msg::printed_nothing};
  if (answers.is_count()) return remarks_on_count(output, expected);
  std::vector<Text> words;
  for (const std::string_view word : {answers.first_wins, answers.second_wins, answers.draw}) {
    if (output == word) return {};
    if (!word.empty()) words.push_back(Text::literal(std::string(word)));
  }
  std::vector<Text> lines{{msg::no_allowed_word, excerpt(output.substr(0, output.find('\n'))),
                           Text::join(words, ", ")}};
  if (output.contains('\n')) lines = {{msg::several_lines, Text::join(words, ", ")}};
  if (ends_with_word(output, expected)) lines.emplace_back(msg::more_than_answer);
  return lines;
}

void Outputs::observe(const std::string& input, const std::string& output) {
  const std::string& first = by_input_.try_emplace(input, output).first->second;
  if (first != output && !contradiction_) contradiction_ = {first, output};
}

bool Outputs::follow_input() const {
  const auto differs = [&](const auto& seen) { return seen.second != by_input_.begin()->second; };
  return !contradiction_ && std::ranges::any_of(by_input_, differs);
}

std::vector<std::string> Outputs::survey(ProblemExaminer& examiner, std::uint64_t seed) const {
  constexpr std::size_t kForEachMistake = 10;
  std::vector<std::size_t> shown(examiner.mistakes().size());
  std::vector<std::string> inputs;
  for (std::string& input : examiner.probes(seed)) {
    const std::unique_ptr<Case> probe = examiner.parse(input);
    if (probe->effort() > kSmallEffort) continue;
    const std::string_view right = probe->answer(kNoMistakes);
    bool wanted = false;
    for (std::size_t row = 0; row < shown.size(); ++row) {
      if (shown[row] == kForEachMistake || probe->answer(only(row)) == right) continue;
      ++shown[row];
      wanted = true;
    }
    if (wanted && !by_input_.contains(input)) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::optional<std::size_t> Outputs::nearest_mistake(ProblemExaminer& examiner,
                                                    bool is_surveyed) const {
  std::vector<Likeness> likenesses(examiner.mistakes().size());
  std::size_t compared = 0;
  std::size_t wrong = 0;
  for (const auto& [input, output] : by_input_) {
    const std::unique_ptr<Case> parsed = examiner.parse(input);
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
  return is_surveyed ? nearest : sole_fit(likenesses, wrong, examiner.mistakes());
}

}  // namespace nimbell::check
