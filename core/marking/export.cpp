#include "core/marking/export.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/marking/feedback.hpp"
#include "core/marking/groups.hpp"
#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"

namespace nimbell::marking {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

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
    for (const std::size_t row : group.rows) titles[row] = group.title;
  }
  return titles;
}

std::size_t not_judged(const check::Score& score) {
  return score.total - score.passed - score.failed;
}

Text words(const std::optional<std::string>& text) {
  return Text::literal(check::printable(text.value_or("")));
}

Text plain(std::uint64_t number) {
  return Text::literal(std::to_string(number));
}

Json unless_empty(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace

// No count is one cell with its total, since Excel would take 3/12 for a date.
std::string table_as_csv(const Sheet& sheet, Language language) {
  const Table table = table_of(sheet, language);
  std::string csv(kByteOrderMark);
  std::vector<Text> cells{say::student};
  for (const Column& column : table.columns) cells.push_back(words(column.title));
  cells.insert(cells.end(), {say::passed, say::note, say::feedback});
  write_line(cells, language, csv);
  for (const StudentLine& line : table.lines) {
    cells = {words(line.student)};
    for (const Cell& cell : line.cells) cells.push_back(words(cell.text));
    cells.insert(cells.end(), {plain(line.passed), words(line.note),
                               Text::literal(feedback_for(sheet, line, language))});
    write_line(cells, language, csv);
  }
  return csv;
}

std::string files_as_csv(const Sheet& sheet, Language language) {
  std::string csv(kByteOrderMark);
  write_line(
      {say::file, say::language, say::verdict, say::tests, say::total, say::not_run, say::slowest,
       say::mistake, say::line, say::alike, say::input, say::expected, say::actual, say::feedback},
      language, csv);
  for (const Group& group : groups_of(sheet, language)) {
    for (const std::size_t at : group.rows) {
      const Row& row = sheet.rows()[at];
      const check::CheckResult result = row.result(language);
      const auto number = [&](std::size_t value) {
        return row.has_verdict() ? plain(value) : Text();
      };
      write_line({words(row.file), words(row.language_title()), row.verdict_title(),
                  number(result.score.passed), number(result.score.total),
                  number(not_judged(result.score)), number(result.slowest_ms),
                  words(result.mistake_title), result.line ? number(*result.line) : Text(),
                  words(group.title), words(result.input), words(result.expected),
                  words(result.actual), Text::literal(feedback_on(sheet, row, language))},
                 language, csv);
    }
  }
  return csv;
}

void write_json(const Sheet& sheet, Language language,
                const std::function<void(const std::string&)>& write) {
  const std::vector<std::string> titles = group_titles(sheet, language);
  write("[");
  for (std::size_t at = 0; at < titles.size(); ++at) {
    const Row& row = sheet.rows()[at];
    const check::CheckResult result = row.whole_result(language);
    const bool is_skipped = row.standing() == Standing::Skipped;
    Json mark = Json::object({{"file", row.file},
                              {"student", unless_empty(row.student)},
                              {"problem", unless_empty(row.problem)},
                              {"language", unless_empty(row.language)}});
    mark.add_all(result.to_json(is_skipped ? "skipped" : id_of(result.verdict)))
        .add("passed", result.score.passed)
        .add("total", result.score.total)
        .add("not_judged", not_judged(result.score))
        .add("seed", sheet.seed())
        .add("group", titles[at])
        .add("feedback", feedback_on(sheet, row, language));
    write((at == 0 ? "" : ",") + mark.text());
  }
  write("]");
}

}  // namespace nimbell::marking
