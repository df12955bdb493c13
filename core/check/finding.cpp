#include "core/check/finding.hpp"

#include <array>
#include <cmath>

#include "core/text/catalogue/checking.hpp"
#include "core/text/diagnostic.hpp"

namespace nimbell::check {

Text Finding::headline() const {
  switch (verdict) {
    case Verdict::Pass: return {msg::passed, tests, in_seconds(slowest)};
    case Verdict::WrongAnswer:
      return run.end == Run::End::Flooded ? msg::flooded : msg::wrong_answer;
    case Verdict::Crash: return msg::crashed;
    case Verdict::TimeLimit: return msg::timed_out;
    default: return msg::compile_error;
  }
}

std::vector<Text> Finding::diagnosis() const {
  if (verdict != Verdict::WrongAnswer || run.end == Run::End::Flooded) return {};
  if (mistake.empty()) return {msg::no_known_mistake};
  std::vector<Text> lines{{msg::mistake_named, Text::literal(mistake)}};
  lines.insert(lines.end(), broken_rules.begin(), broken_rules.end());
  if (parting_step) lines.emplace_back(msg::games_part, *parting_step);
  return lines;
}

Json Finding::to_json(Language language) const {
  constexpr std::array kVerdicts{"pass", "wrong_answer", "crash", "time_limit", "compile_error"};
  const auto unless_empty = [](const std::string& text) {
    return text.empty() ? Json() : Json(text);
  };
  return Json::object({
      {"verdict", kVerdicts.at(static_cast<std::size_t>(verdict))},
      {"input", unless_empty(input)},
      {"expected", unless_empty(expected)},
      {"actual", input.empty() ? Json() : Json(printable(run.output))},
      {"mistake", unless_empty(mistake)},
      {"link", unless_empty(link)},
      {"step", parting_step ? Json(*parting_step) : Json()},
      {"message", headline().in(language)},
      {"diagnosis", Json::array(diagnosis(), [&](const Text& line) { return line.in(language); })},
      {"log", printable(run.log)},
      {"tests", tests},
      {"slowest_ms", std::lround(slowest * 1000)},
  });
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
