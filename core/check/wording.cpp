#include "core/check/wording.hpp"

#include <cmath>

#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {
namespace {

const Message& explanation_of(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::Slowness: return msg::obstacle_slowness;
    case Obstacle::Recursion: return msg::obstacle_recursion;
    case Obstacle::Memory: return msg::obstacle_memory;
    case Obstacle::Exceptions: return msg::obstacle_exceptions;
    case Obstacle::ShortLong: return msg::obstacle_short_long;
    default: return msg::obstacle_feature;
  }
}

// As the output of a program does that prints a prompt, or traces its steps.
bool ends_with_word(std::string_view output, std::string_view word) {
  return output.size() > word.size() && output.ends_with(word) &&
         std::string_view(" \t\n:>?").contains(output[output.size() - word.size() - 1]);
}

std::size_t total(const std::map<Obstacle, std::size_t>& counts) {
  std::size_t sum = 0;
  for (const auto& [obstacle, count] : counts) sum += count;
  return sum;
}

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace

Text Finding::headline() const {
  switch (verdict) {
    case Verdict::Pass: return {msg::passed, tests, in_seconds(slowest)};
    case Verdict::WrongAnswer:
      return run.end == Run::End::Flooded ? msg::flooded : msg::wrong_answer;
    case Verdict::Crash: return msg::crashed;
    case Verdict::TimeLimit: return msg::timed_out;
    case Verdict::Inconclusive: return msg::inconclusive;
    default: return msg::compile_error;
  }
}

std::vector<Text> Finding::diagnosis() const {
  if (verdict == Verdict::Inconclusive) return {explanation_of(run.obstacle)};
  if (verdict != Verdict::WrongAnswer || run.end == Run::End::Flooded) return {};
  if (mistake.empty())
    return {ends_with_word(run.output, expected) ? msg::more_than_answer : msg::no_known_mistake};
  std::vector<Text> lines{{msg::mistake_named, Text::literal(mistake)}};
  lines.insert(lines.end(), broken_rules.begin(), broken_rules.end());
  if (parting_step) lines.emplace_back(msg::games_part, *parting_step);
  return lines;
}

std::vector<Text> Finding::caveats() const {
  if (verdict == Verdict::Inconclusive) {
    if (tests == 0 || !skipped.contains(run.obstacle)) return {};
    return {{msg::passed_so_far, tests, total(skipped)}};
  }
  std::vector<Text> lines;
  lines.reserve(skipped.size());
  for (const auto& [obstacle, count] : skipped) {
    lines.push_back(obstacle == Obstacle::Slowness
                        ? Text(msg::too_slow_here, count)
                        : Text(msg::tests_skipped, count, explanation_of(obstacle)));
  }
  return lines;
}

Json Finding::to_json(Language language) const {
  const WordedFinding words = in_words(*this, language);
  return Json::object({
      {"verdict", id_of(words.verdict)},
      {"input", or_null(words.input)},
      {"expected", or_null(words.expected)},
      {"actual", or_null(words.actual)},
      {"mistake", or_null(words.mistake)},
      {"link", or_null(words.link)},
      {"step", or_null(words.step)},
      {"message", words.message},
      {"diagnosis", Json::array(words.diagnosis)},
      {"log", words.log},
      {"tests", words.tests},
      {"slowest_ms", words.slowest_ms},
      {"skipped", words.skipped},
      {"caveats", Json::array(words.caveats)},
  });
}

WordedFinding in_words(const Finding& finding, Language language) {
  return {
      .verdict = finding.verdict,
      .input = unless_empty(finding.input),
      .expected = unless_empty(finding.expected),
      .actual = finding.input.empty() ? std::nullopt : std::optional(printable(finding.run.output)),
      .mistake = unless_empty(finding.mistake),
      .link = unless_empty(finding.link),
      .step = finding.parting_step,
      .message = finding.headline().in(language),
      .diagnosis = in_words(finding.diagnosis(), language),
      .log = printable(finding.run.log),
      .tests = finding.tests,
      .slowest_ms = static_cast<std::size_t>(std::lround(finding.slowest * 1000)),
      .skipped = total(finding.skipped),
      .caveats = in_words(finding.caveats(), language),
  };
}

std::vector<std::string> in_words(std::span<const Text> lines, Language language) {
  std::vector<std::string> words;
  words.reserve(lines.size());
  for (const Text& line : lines) words.push_back(line.in(language));
  return words;
}

Text in_seconds(double seconds) {
  const auto hundredths = std::llround(seconds * 100);
  return Text::literal(std::to_string(hundredths / 100) + "." +
                       std::to_string(100 + hundredths % 100).substr(1));
}

}  // namespace nimbell::check
