#include "core/marking/table.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/marking/messages.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;
using Indices = std::span<const std::size_t>;

// As on a judge, one program that passes is enough. Nothing fails while another may yet pass.
int rank_of(Standing standing) {
  if (standing == Standing::Passed) return 0;
  return standing == Standing::Failed ? 2 : 1;
}

Cell cell_of(const Sheet& sheet, Indices own, const std::string& problem, Language language) {
  Cell cell{.text = Text(say::not_handed_in).in(language)};
  std::size_t programs = 0;
  for (const std::size_t at : own) {
    const Row& row = sheet.rows()[at];
    if (row.standing() == Standing::Skipped || (row.problem != problem && !row.problem.empty()))
      continue;
    // What has no problem may be for this one.
    if (row.problem.empty() && programs == 0) {
      const Text text = row.is_unplaced() ? say::unclear : say::no_verdict;
      cell = {Standing::NoVerdict, text.in(language), at};
    } else if (!row.problem.empty() &&
               (++programs == 1 || rank_of(row.standing()) < rank_of(cell.standing))) {
      cell = {row.standing(), row.verdict_title().in(language), at};
    }
  }
  if (programs > 1) cell.text = Text(say::best_of, Text::literal(cell.text), programs).in(language);
  return cell;
}

Text note_on(const Sheet& sheet, Indices own, bool has_nothing) {
  std::set<std::pair<std::uint32_t, std::string>> hand_ins;
  bool is_replaced = false;
  for (const std::size_t at : own) {
    const Row& row = sheet.rows()[at];
    if (row.is_nameless) return say::no_name;
    if (!row.problem.empty()) hand_ins.emplace(row.arrival, row.time);
    is_replaced = is_replaced || row.is_replaced;
  }
  if (is_replaced)
    return hand_ins.size() > 2 ? Text(say::later_hand_in, hand_ins.size()) : say::second_hand_in;
  const auto is_file = [&](std::size_t at) { return sheet.rows()[at].state != State::NoFile; };
  if (!has_nothing) return {};
  return std::ranges::any_of(own, is_file) ? say::nothing_to_mark : say::nothing_handed_in;
}

StudentLine line_of(const Sheet& sheet, Indices own, Language language) {
  StudentLine line{.student = sheet.rows()[own[0]].student, .note = "", .cells = {}};
  for (const Label& problem : sheet.problems()) {
    line.cells.push_back(cell_of(sheet, own, problem.id, language));
    if (line.cells.back().standing == Standing::Passed) ++line.passed;
  }
  line.has_nothing = std::ranges::none_of(own, [&](std::size_t at) {
    return sheet.rows()[at].state == State::Program && sheet.rows()[at].other_problem.empty();
  });
  line.note = note_on(sheet, own, line.has_nothing).in(language);
  return line;
}

Text on_tools(const Sheet& sheet) {
  constexpr std::size_t kMostNamed = 6;
  std::set<std::string_view> names;
  std::size_t count = 0;
  for (const Row& row : sheet.rows()) {
    if (row.state != State::Tools) continue;
    names.insert(base_name(row.file));
    ++count;
  }
  std::vector<Text> shown;
  for (const std::string_view name : names | std::views::take(kMostNamed))
    shown.push_back(excerpt(name));
  if (names.size() > kMostNamed) shown.push_back(Text::literal("…"));
  return count == 0 ? Text() : Text(say::tools_passed_over, count, Text::join(shown, ", "));
}

}  // namespace

Table table_of(const Sheet& sheet, Language language) {
  Table table;
  std::map<std::string, std::vector<std::size_t>, decltype(&comes_before)> students(comes_before);
  for (std::size_t at = 0; at < sheet.rows().size(); ++at) {
    const Row& row = sheet.rows()[at];
    if (!row.student.empty()) students[row.student].push_back(at);
    if (row.state == State::Tools || row.state == State::NoFile) continue;
    if (row.is_unplaced()) {
      table.questions.push_back({at, row.file, row.result(language).message});
    } else if (row.is_nameless && row.state == State::Program) {
      table.questions.push_back({at, row.file, Text(say::unclear_student).in(language)});
    } else if (!row.has_verdict() && row.standing() != Standing::Waiting) {
      table.unmarked.push_back({at, row.file, row.result(language).message});
    }
  }
  for (const Label& problem : sheet.problems())
    table.columns.push_back({problem.title.in(language)});
  for (const auto& [name, own] : students) {
    table.lines.push_back(line_of(sheet, own, language));
    for (std::size_t at = 0; at < table.columns.size(); ++at)
      table.columns[at].passed += table.lines.back().cells[at].standing == Standing::Passed ? 1 : 0;
  }
  table.tools = on_tools(sheet).in(language);
  return table;
}

}  // namespace nimbell::marking
