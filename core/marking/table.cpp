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
#include "core/marking/path_names.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;
using Indices = std::span<const std::size_t>;

// Of several programs, only the teacher can say which counts if they disagree.
Cell cell_of(const Sheet& sheet, Indices own, const std::string& problem, Language language) {
  Cell cell{.text = Text(say::not_handed_in).in(language)};
  std::vector<std::size_t> programs;
  for (const std::size_t at : own) {
    const Row& row = sheet.rows()[at];
    if (row.standing() == Standing::Skipped) continue;
    if (row.problem == problem) programs.push_back(at);
    // What has no problem may be for this one.
    const Text text = row.is_unplaced() ? say::unclear : say::no_verdict;
    if (row.problem.empty()) cell = {Standing::NoVerdict, text.in(language), at};
  }
  if (programs.empty()) return cell;
  const auto standing_of = [&](std::size_t at) { return sheet.rows()[at].standing(); };
  const auto waiting = std::ranges::find(programs, Standing::Waiting, standing_of);
  const std::size_t shown =
      waiting == programs.end() ? std::ranges::max(programs, {}, standing_of) : *waiting;
  const auto passes = std::ranges::count(programs, Standing::Passed, standing_of);
  if (standing_of(shown) == Standing::Passed && std::cmp_less(passes, programs.size()))
    return {Standing::NoVerdict, Text(say::some_pass, passes, programs.size()).in(language), shown};
  const Text title = sheet.rows()[shown].verdict_title();
  const Text text = programs.size() == 1 ? title : Text(say::of_several, title, programs.size());
  return {standing_of(shown), text.in(language), shown};
}

// Why the teacher should look at one of a student's rows, or nothing.
Text question_on(const Sheet& sheet, Indices own, const Row& row) {
  if (row.is_nameless && row.state == State::Program) return say::unclear_student;
  for (const std::size_t at : own) {
    const Row& other = sheet.rows()[at];
    if (row.problem.empty() || other.problem != row.problem || other.is_replaced) continue;
    if (row.is_replaced && !row.browser.empty() && !other.browser.empty() &&
        row.browser != other.browser)
      return say::other_browser;
    if (row.has_verdict() && other.has_verdict() &&
        (row.standing() == Standing::Passed) != (other.standing() == Standing::Passed))
      return say::one_of_several;
  }
  return {};
}

using Students = std::map<std::string, std::vector<std::size_t>, decltype(&comes_before)>;

// A name from the class list goes once somebody else's row is plainly that student's.
void drop_matched_names(const Sheet& sheet, Students& students) {
  const auto is_listed = [&](std::size_t at) { return sheet.rows()[at].file.empty(); };
  std::set<std::string> unlisted;
  for (const auto& [name, own] : students) {
    if (std::ranges::none_of(own, is_listed)) unlisted.insert(name);
  }
  for (const std::string& name : unlisted) {
    const auto is_match = [&](const auto& each) {
      return std::ranges::all_of(each.second, is_listed) && may_be_one_person(each.first, name);
    };
    if (std::ranges::count_if(students, is_match) == 1)
      students.erase(std::ranges::find_if(students, is_match));
  }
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
  Students students(comes_before);
  for (std::size_t at = 0; at < sheet.rows().size(); ++at)
    students[sheet.rows()[at].student].push_back(at);
  for (std::size_t at = 0; at < sheet.rows().size(); ++at) {
    const Row& row = sheet.rows()[at];
    if (row.state == State::Tools || row.state == State::NoFile) continue;
    if (row.is_unplaced()) {
      table.questions.push_back({at, row.file, row.result(language).message});
    } else if (const Text why = question_on(sheet, students[row.student], row); !why.empty()) {
      table.questions.push_back({at, row.file, why.in(language)});
    } else if (!row.has_verdict() && row.standing() != Standing::Waiting) {
      table.unmarked.push_back({at, row.file, row.result(language).message});
    }
  }
  students.erase("");
  drop_matched_names(sheet, students);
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
