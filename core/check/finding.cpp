#include "core/check/finding.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "core/text/catalogue/checking.hpp"
#include "core/text/diagnostic.hpp"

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

}  // namespace

std::string_view id_of(Verdict verdict) {
  constexpr std::array kIds{"pass",       "wrong_answer",  "crash",
                            "time_limit", "compile_error", "inconclusive"};
  return kIds.at(static_cast<std::size_t>(verdict));
}

std::string trimmed(const std::string& output) {
  return output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
}

Verdict verdict_on(const Run& run, std::string_view expected) {
  if (run.obstacle != Obstacle::None) return Verdict::Inconclusive;
  if (run.end == Run::End::Crashed) return Verdict::Crash;
  if (run.end == Run::End::TimedOut) return Verdict::TimeLimit;
  const bool right = run.end == Run::End::Finished && trimmed(run.output) == expected;
  return right ? Verdict::Pass : Verdict::WrongAnswer;
}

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

void Finding::excuse(Obstacle obstacle) {
  verdict = Verdict::Inconclusive;
  run.obstacle = obstacle;
  mistake.clear();
  broken_rules.clear();
  parting_step.reset();
}

Json Finding::to_json(Language language) const {
  const auto say = [&](const Text& line) { return line.in(language); };
  const auto unless_empty = [](const std::string& text) {
    return text.empty() ? Json() : Json(text);
  };
  return Json::object({
      {"verdict", id_of(verdict)},
      {"input", unless_empty(input)},
      {"expected", unless_empty(expected)},
      {"actual", input.empty() ? Json() : Json(printable(run.output))},
      {"mistake", unless_empty(mistake)},
      {"link", unless_empty(link)},
      {"step", parting_step ? Json(*parting_step) : Json()},
      {"message", say(headline())},
      {"diagnosis", Json::array(diagnosis(), say)},
      {"log", printable(run.log)},
      {"tests", tests},
      {"slowest_ms", std::lround(slowest * 1000)},
      {"skipped", total(skipped)},
      {"caveats", Json::array(caveats(), say)},
  });
}

Finding failed_build(Run compiler) {
  const bool obstructed = compiler.obstacle != Obstacle::None;
  return {.verdict = obstructed ? Verdict::Inconclusive : Verdict::CompileError,
          .run = std::move(compiler)};
}

Text in_seconds(double seconds) {
  const auto hundredths = std::llround(seconds * 100);
  return Text::literal(std::to_string(hundredths / 100) + "." +
                       std::to_string(100 + hundredths % 100).substr(1));
}

std::string printable(std::string_view output) {
  constexpr int kMostLines = 40;
  constexpr int kLongestLine = 400;
  std::string shown;
  for (int lines = 0; !output.empty(); ++lines) {
    if (lines > 0) shown += '\n';
    if (lines == kMostLines) return shown + "…";
    std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown += excerpt(line, kLongestLine).in(Language::English);
  }
  return shown;
}

}  // namespace nimbell::check
