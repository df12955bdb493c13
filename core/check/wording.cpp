#include "core/check/wording.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/messages/catalogue/recording.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

void append(std::vector<Text>& lines, const std::vector<Text>& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Text at_its_line(const Fault& fault) {
  // A line's number takes no thousands separator.
  return fault.line ? Text(msg::at_line, Text::literal(std::to_string(*fault.line)), fault.cause)
                    : fault.cause;
}

std::optional<Line> line_in(const Assessment& assessment) {
  if (assessment.finding.verdict == Verdict::CompileError && !assessment.marks.empty())
    return assessment.marks[0].line;
  if (!assessment.lines.empty()) return assessment.lines[0];
  return assessment.faults.empty() ? std::nullopt : assessment.faults.back().line;
}

Text headline_of(const Assessment& assessment) {
  const auto& faults = assessment.faults;
  if (!faults.empty() && faults[0].kind == Fault::Kind::Memory) return msg::out_of_memory;
  return assessment.has_new_input ? msg::recorded::wrong_on_telling_input
                                  : assessment.finding.headline();
}

std::vector<Text> diagnosis_of(const Assessment& assessment) {
  const Finding& finding = assessment.finding;
  std::vector<Text> lines = observations_in(assessment);
  const bool was_obstructed = finding.verdict == Verdict::Inconclusive && !finding.input.empty();
  if (!assessment.has_difference) {
    if (lines.empty() || was_obstructed || !finding.mistake.empty())
      append(lines, finding.diagnosis());
  } else if (!finding.mistake.empty()) {
    // The difference has told the rule and the step already.
    lines.push_back(finding.diagnosis()[0]);
  }
  return with_comparison(std::move(lines), assessment);
}

std::vector<Text> caveats_of(const Assessment& assessment) {
  std::vector<Text> lines;
  if (assessment.finding.verdict == Verdict::Pass) {
    for (const Fault& fault : assessment.faults)
      lines.emplace_back(msg::warning, at_its_line(fault));
  } else if (assessment.remarks.empty() || assessment.finding.verdict != Verdict::Inconclusive) {
    lines = assessment.finding.caveats();
  }
  append(lines, assessment.caveats);
  return lines;
}

// The fields that a Finding has had since the first release.
Json first_fields(const WordedFinding& words, std::string_view verdict_id) {
  return Json::object({
      {"verdict", verdict_id},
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

}  // namespace

std::vector<Text> observations_in(const Assessment& assessment) {
  const Verdict verdict = assessment.finding.verdict;
  std::vector<Text> lines;
  if (verdict == Verdict::Pass) return lines;
  std::ranges::transform(assessment.faults, std::back_inserter(lines), at_its_line);
  if (verdict == Verdict::CompileError && !assessment.marks.empty())
    lines.emplace_back(msg::first_error, Text::literal(std::to_string(assessment.marks[0].line)));
  append(lines, assessment.remarks);
  if (!assessment.has_difference) append(lines, assessment.guesses);
  return lines;
}

std::vector<Text> with_comparison(std::vector<Text> lines, const Assessment& assessment) {
  lines.insert(assessment.has_difference ? lines.begin() : lines.end(),
               assessment.comparison.begin(), assessment.comparison.end());
  return lines;
}

Json Finding::to_json(Language language) const {
  return first_fields(in_words(Assessment{*this}, language), id_of(verdict));
}

Json WordedFinding::to_json(std::string_view verdict_id) const {
  const auto mark_as_json = [](const Mark& mark) {
    return Json::object({{"line", mark.line}, {"message", mark.message}});
  };
  return first_fields(*this, verdict_id)
      .add("line", or_null(line))
      .add("callers", Json::array(callers))
      .add("marks", Json::array(marks, mark_as_json))
      .add("limits", Json::array(limits));
}

WordedFinding in_words(const Assessment& assessment, Language language) {
  const Finding& finding = assessment.finding;
  const auto is_interruption = [](const Fault& fault) {
    return fault.kind == Fault::Kind::Interrupted;
  };
  return {
      .verdict = finding.verdict,
      .input = unless_empty(finding.input),
      .expected = unless_empty(finding.expected),
      .actual = finding.input.empty() ? std::nullopt : std::optional(printable(finding.run.output)),
      .mistake = unless_empty(finding.mistake),
      .link = unless_empty(finding.link),
      .step = finding.parting_step,
      .message = headline_of(assessment).in(language),
      .diagnosis = in_words(diagnosis_of(assessment), language),
      // The trace of an interruption is Nimbell's doing, and would read as a crash.
      .log =
          std::ranges::any_of(assessment.faults, is_interruption) ? "" : printable(finding.run.log),
      .tests = finding.tests,
      .slowest_ms = static_cast<std::size_t>(std::lround(finding.slowest * 1000)),
      .skipped = skipped_in(finding),
      .caveats = in_words(caveats_of(assessment), language),
      .line = line_in(assessment),
      .callers = {assessment.lines.begin() + (assessment.lines.empty() ? 0 : 1),
                  assessment.lines.end()},
      .marks = assessment.marks,
      .mistake_title = titles_of_mistakes(finding.mistake).in(language),
  };
}

std::vector<std::string> in_words(std::span<const Text> lines, Language language) {
  std::vector<std::string> words;
  words.reserve(lines.size());
  for (const Text& line : lines) words.push_back(line.in(language));
  return words;
}

}  // namespace nimbell::check
