#include "core/marking/export.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"

namespace nimbell::marking {
namespace {

// A spreadsheet would run a cell that begins with one of these, quoted or not. Korean Excel takes
// the full-width forms too.
bool may_be_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](std::string_view sign) { return text.starts_with(sign); });
}

void write_line(const std::vector<Text>& cells, Language language, std::string& csv) {
  for (const Text& cell : cells) {
    const std::string text = cell.in(language);
    if (&cell != cells.data()) csv += ',';
    csv += may_be_formula(text) ? "\"'" : "\"";
    for (const char c : text) csv.append(c == '"' ? 2 : 1, c);
    csv += '"';
  }
  csv += "\r\n";
}

// The title of each row's group.
std::vector<std::string> group_titles(const Sheet& sheet, Language language) {
  std::vector<std::string> titles(sheet.rows().size());
  for (const Group& group : groups_of(sheet, language)) {
    for (const TableLine& line : group.lines) titles[line.row] = group.title;
  }
  return titles;
}

std::size_t not_judged(const check::Score& score) {
  return score.total - score.passed - score.failed;
}

}  // namespace

std::string to_csv(const Sheet& sheet, const Text& problem, Language language) {
  std::string csv = "\xEF\xBB\xBF";
  // The score is not one cell, since Excel would take 3/12 for a date.
  write_line(
      {say::file, say::language, say::verdict, say::tests, say::total, say::not_run, say::slowest,
       say::mistake, say::line, say::alike, say::input, say::expected, say::actual, say::feedback},
      language, csv);
  const std::vector<std::string> titles = group_titles(sheet, language);
  for (std::size_t index = 0; const Row& row : sheet.rows()) {
    const check::CheckResult result = row.result(language);
    const auto number = [&](std::size_t value) {
      return Text::literal(row.state == Row::State::Checked ? std::to_string(value) : "");
    };
    const auto words = [](const std::optional<std::string>& text) {
      return Text::literal(check::printable(text.value_or("")));
    };
    write_line({words(row.file), words(language_title(row)), verdict_title(row),
                number(result.score.passed), number(result.score.total),
                number(not_judged(result.score)), number(result.slowest_ms),
                words(result.mistake_title), result.line ? number(*result.line) : Text(),
                words(titles[index++]), words(result.input), words(result.expected),
                words(result.actual), Text::literal(feedback_on(row, problem, language))},
               language, csv);
  }
  return csv;
}

Json to_json(const Sheet& sheet, const Text& problem, Language language) {
  const std::vector<std::string> titles = group_titles(sheet, language);
  std::size_t index = 0;
  return Json::array(sheet.rows(), [&](const Row& row) {
    const check::CheckResult result = row.result(language);
    const std::string_view verdict =
        row.state == Row::State::Skipped ? "skipped" : id_of(result.verdict);
    return Json::object({{"file", row.file},
                         {"language", row.language.empty() ? Json() : Json(row.language)}})
        .add_all(result.to_json(verdict))
        .add("passed", result.score.passed)
        .add("total", result.score.total)
        .add("not_judged", not_judged(result.score))
        .add("group", titles[index++])
        .add("feedback", feedback_on(row, problem, language));
  });
}

}  // namespace nimbell::marking
