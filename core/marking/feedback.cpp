#include "core/marking/feedback.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/marking/messages.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/trail.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::marking {
namespace {

using check::CheckResult;
using check::Verdict;

constexpr int kLongestName = 200;

// All that the result gives as its cause, in the same order.
void add_causes(const CheckResult& result, std::vector<Text>& lines) {
  constexpr int kLongestCause = 400;
  std::vector<std::string> causes = result.diagnosis;
  if (!result.marks.empty()) causes.push_back(result.marks.front().message);
  if (causes.empty()) causes = result.caveats;
  for (const std::string& cause : causes) lines.push_back(on_one_line(cause, kLongestCause));
}

void add_counterexample(const CheckResult& result, std::vector<Text>& lines) {
  if (!result.input || result.verdict == Verdict::Inconclusive) return;
  lines.emplace_back(say::on_input, on_one_line(*result.input));
  if (result.verdict != Verdict::WrongAnswer) return;
  const std::string actual = result.actual.value_or("");
  lines.emplace_back(say::answer_and_output, on_one_line(result.expected.value_or("")),
                     actual.empty() ? Text(msg::nothing) : on_one_line(actual));
}

void add_trail(const CheckResult& result, std::vector<Text>& lines) {
  for (std::size_t at = 0; at < std::min(result.trail.size(), trace::kFirstSteps); ++at) {
    const trace::WordedStep& step = result.trail[at];
    lines.emplace_back(msg::trail::numbered, at + 1, Text::literal(std::to_string(step.line)),
                       Text::literal(step.text));
  }
}

void add_score(const check::Score& score, std::vector<Text>& lines) {
  const auto [passed, failed, total] = score;
  if (passed + failed == 0) return;
  lines.emplace_back(say::score, passed, total);
  if (passed + failed < total)
    lines.back() = Text::join({lines.back(), {say::rest_not_judged, total - passed - failed}}, " ");
}

void add_before_submit(const CheckResult& result, std::vector<Text>& lines) {
  if (result.before_submit.empty()) return;
  lines.push_back(Text::join({msg::before_submit, Text::literal(":")}, ""));
  for (const std::string& change : result.before_submit)
    lines.push_back(Text::literal("- " + change));
}

}  // namespace

Text on_one_line(std::string_view text, int longest) {
  std::string line;
  for (const char c : check::trimmed(text.substr(0, 4 * static_cast<std::size_t>(longest + 1))))
    line += c == '\n' ? " / " : std::string(1, c);
  return excerpt(line, longest);
}

std::string feedback_on(const Sheet& sheet, const Row& row, Language language) {
  constexpr std::size_t kLongestLink = 400;
  const CheckResult result = row.result(language);
  const bool has_failed = row.standing() == Standing::Failed;
  const Text file = excerpt(row.file, kLongestName);
  const Text subject = row.problem.empty() ? file : Text::join({file, sheet.title_of(row)}, " · ");
  std::vector<Text> lines{{say::opening, subject, Text::literal(result.message)}};
  add_causes(result, lines);
  add_counterexample(result, lines);
  add_trail(result, lines);
  if (has_failed) add_score(result.score, lines);
  add_before_submit(result, lines);
  if (result.link && result.link->size() <= kLongestLink && has_failed)
    lines.push_back(Text::literal(*result.link));
  return Text::join(std::move(lines), "\n").in(language);
}

std::string feedback_for(const Sheet& sheet, const StudentLine& line, Language language) {
  const Text student = excerpt(line.student, kLongestName);
  std::string text =
      Text(say::student_passed, student, line.passed, line.cells.size()).in(language);
  for (std::size_t at = 0; at < line.cells.size(); ++at) {
    const Cell& cell = line.cells[at];
    const Text missing(say::opening, sheet.problems()[at].title, Text::literal(cell.text));
    const bool has_own = cell.row && !sheet.rows()[*cell.row].problem.empty();
    text += "\n\n" + (has_own ? feedback_on(sheet, sheet.rows()[cell.row.value_or(0)], language)
                              : missing.in(language));
  }
  // What could not be marked may be what the student meant to hand in.
  for (const Row& row : sheet.rows()) {
    const bool matters = row.is_work() || (line.has_nothing && row.state == Row::State::NotProgram);
    if (row.student == line.student && row.problem.empty() && matters)
      text += "\n\n" + feedback_on(sheet, row, language);
  }
  return text;
}

}  // namespace nimbell::marking
