#include "core/marking/table.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include "core/marking/messages.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/trail.hpp"
#include "core/problem/problem.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::marking {
namespace {

using check::CheckResult;
using check::Verdict;

constexpr int kLongestName = 200;
constexpr int kLongestQuote = 80;

// With a stroke for each line end.
Text on_one_line(std::string_view text, int longest) {
  std::string line;
  for (const char c : check::trimmed(text.substr(0, 4 * static_cast<std::size_t>(longest + 1))))
    line += c == '\n' ? " / " : std::string(1, c);
  return excerpt(line, longest);
}

Standing standing_of(const Row& row) {
  if (row.state == Row::State::Skipped) return Standing::Skipped;
  if (row.state == Row::State::Waiting) return Standing::Waiting;
  const Verdict verdict = row.result(Language::English).verdict;
  if (verdict == Verdict::Inconclusive) return Standing::NoVerdict;
  return verdict == Verdict::Pass ? Standing::Passed : Standing::Failed;
}

std::vector<std::string> cells_of(const Row& row, const CheckResult& result, Language language) {
  const bool has_run = result.score.passed + result.score.failed > 0;
  const bool is_checked = row.state == Row::State::Checked;
  const std::string note = row.state == Row::State::Waiting ? "" : result.message;
  return {excerpt(row.file, kLongestName).in(language),
          language_title(row),
          verdict_title(row).in(language),
          is_checked
              ? std::to_string(result.score.passed) + " / " + std::to_string(result.score.total)
              : "",
          has_run ? std::to_string(result.slowest_ms) : "",
          is_checked ? result.mistake_title : note,
          result.line ? std::to_string(*result.line) : ""};
}

// Where no mistake has a name, wrong answers are alike if they have the same counterexample.
std::optional<std::string> unexplained_input(const CheckResult& result) {
  return result.verdict == Verdict::WrongAnswer && !result.mistake ? result.input : std::nullopt;
}

void add_counterexample(const CheckResult& result, std::vector<Text>& lines) {
  if (!result.input || result.verdict == Verdict::Inconclusive) return;
  lines.emplace_back(say::on_input, on_one_line(*result.input, kLongestQuote));
  if (result.verdict != Verdict::WrongAnswer) return;
  const std::string actual = result.actual.value_or("");
  lines.emplace_back(say::answer_and_output, Text::literal(result.expected.value_or("")),
                     actual.empty() ? Text(msg::nothing) : on_one_line(actual, kLongestQuote));
}

void add_causes(const CheckResult& result, std::vector<Text>& lines) {
  constexpr std::size_t kMostCauses = 2;
  constexpr int kLongestCause = 300;
  std::vector<std::string> causes = result.diagnosis;
  if (!result.marks.empty()) causes.push_back(result.marks.front().message);
  if (causes.empty()) causes = result.caveats;
  causes.resize(std::min(causes.size(), kMostCauses));
  for (const std::string& cause : causes) lines.push_back(on_one_line(cause, kLongestCause));
}

void add_trail(const CheckResult& result, std::vector<Text>& lines) {
  for (std::size_t at = 0; at < std::min(result.trail.size(), trace::kFirstSteps); ++at) {
    const trace::WordedStep& step = result.trail[at];
    lines.emplace_back(msg::trail::numbered, at + 1, Text::literal(std::to_string(step.line)),
                       Text::literal(step.text));
  }
}

void add_before_submit(const CheckResult& result, std::vector<Text>& lines) {
  if (result.before_submit.empty()) return;
  lines.push_back(Text::join({msg::before_submit, Text::literal(":")}, ""));
  for (const std::string& change : result.before_submit)
    lines.push_back(Text::literal("- " + change));
}

}  // namespace

std::vector<std::string> headings(Language language) {
  const std::vector<Text> titles{say::file,    say::language, say::verdict, say::tests,
                                 say::slowest, say::mistake,  say::line};
  std::vector<std::string> words;
  words.reserve(titles.size());
  for (const Text& title : titles) words.push_back(title.in(language));
  return words;
}

std::vector<Group> groups_of(const Sheet& sheet, Language language) {
  std::map<std::string, std::size_t> failing_on;
  for (const Row& row : sheet.rows()) {
    if (const auto input = unexplained_input(row.result(language))) ++failing_on[*input];
  }

  std::vector<Group> groups;
  for (std::size_t index = 0; const Row& row : sheet.rows()) {
    const CheckResult result = row.result(language);
    std::string title = result.mistake ? result.mistake_title : verdict_title(row).in(language);
    if (const auto input = unexplained_input(result)) {
      const Text shared(say::wrong_on, on_one_line(*input, kLongestQuote));
      title = (failing_on[*input] > 1 ? shared : say::wrong_otherwise).in(language);
    }
    auto group = std::ranges::find(groups, title, &Group::title);
    if (group == groups.end())
      group = groups.insert(group, {standing_of(row), std::move(title), {}});
    group->lines.push_back({index++, cells_of(row, result, language)});
  }
  std::ranges::stable_sort(groups, [](const Group& a, const Group& b) {
    return a.standing != b.standing ? a.standing < b.standing : a.lines.size() > b.lines.size();
  });
  return groups;
}

std::string language_title(const Row& row) {
  return row.language.empty() ? "" : std::string(check::source_language(row.language).title);
}

Text verdict_title(const Row& row) {
  if (row.state == Row::State::Skipped) return say::skipped;
  if (row.state == Row::State::Waiting) return say::waiting;
  constexpr std::array kTitles{&say::passed,     &say::wrong_answer,  &say::crash,
                               &say::time_limit, &say::compile_error, &say::no_verdict};
  return *kTitles.at(static_cast<std::size_t>(row.result(Language::English).verdict));
}

std::string feedback_on(const Row& row, const Text& problem, Language language) {
  constexpr std::size_t kLongestLink = 400;
  const CheckResult result = row.result(language);
  const auto [passed, failed, total] = result.score;
  std::vector<Text> lines{
      {say::opening, excerpt(row.file, kLongestName), problem, Text::literal(result.message)}};
  if (passed + failed > 0 && standing_of(row) == Standing::Failed) {
    lines.emplace_back(say::score, passed, total);
    if (passed + failed < total)
      lines.back() =
          Text::join({lines.back(), {say::rest_not_judged, total - passed - failed}}, " ");
  }
  add_counterexample(result, lines);
  add_causes(result, lines);
  add_trail(result, lines);
  add_before_submit(result, lines);
  if (result.link && result.link->size() <= kLongestLink && standing_of(row) == Standing::Failed)
    lines.push_back(Text::literal(*result.link));
  return Text::join(std::move(lines), "\n").in(language);
}

}  // namespace nimbell::marking
