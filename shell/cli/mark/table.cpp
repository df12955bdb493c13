#include "shell/cli/mark/table.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/marking/feedback.hpp"
#include "core/marking/groups.hpp"
#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"
#include "core/problem/problem.hpp"
#include "core/support/utf8.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace words = marking::say;
using marking::Row;
using marking::Sheet;
using marking::Standing;
using marking::Table;
using Cells = std::vector<std::string>;

// wcswidth() would need the user's locale. Hangul takes two columns, or none for the later parts of
// a syllable that macOS has taken apart.
std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    const bool is_wide = (c >= U'\u1100' && c < U'\u1160') || (c >= U'\u2E80' && c < U'\uD7A4');
    if (c < U'\u1160' || c > U'\u11FF') columns += is_wide ? 2 : 1;
  }
  return columns;
}

void make_room(const Cells& cells, std::size_t columns, std::vector<std::size_t>& widths) {
  widths.resize(std::max(widths.size(), cells.size()));
  for (std::size_t column = 0; column < columns; ++column)
    widths[column] = std::max(widths[column], columns_of(cells[column]));
}

void print_cells(const Cells& cells, const std::vector<std::size_t>& widths) {
  std::string line;
  for (std::size_t column = 0; column < cells.size(); ++column)
    line += "  " + cells[column] +
            std::string(widths[column] - std::min(columns_of(cells[column]), widths[column]), ' ');
  print_line(check::trimmed(line));
}

// With no control characters, which a terminal would obey.
std::string shown(const std::string& name) {
  return say(excerpt(name, 200));
}

Cells cells_of(const Row& row) {
  const check::CheckResult result = row.result(language());
  const auto [passed, failed, total] = result.score;
  const std::string note = row.standing() == Standing::Waiting ? "" : result.message;
  return {shown(row.file),
          row.language_title(),
          say(row.verdict_title()),
          row.has_verdict() ? std::to_string(passed) + " / " + std::to_string(total) : "",
          passed + failed > 0 ? std::to_string(result.slowest_ms) : "",
          row.has_verdict() ? result.mistake_title : note,
          result.line ? std::to_string(*result.line) : ""};
}

// For one problem: its files, with those that fail alike together.
void print_groups(const Sheet& sheet) {
  const Cells headings{say(words::file),  say(words::language), say(words::verdict),
                       say(words::tests), say(words::slowest),  say(words::mistake),
                       say(words::line)};
  std::vector<marking::Group> groups = marking::groups_of(sheet, language());
  std::vector<std::size_t> widths;
  make_room(headings, headings.size(), widths);
  for (marking::Group& group : groups) {
    std::erase_if(group.rows,
                  [&](std::size_t row) { return sheet.rows()[row].state == Row::State::Tools; });
    // The reason why a file has no verdict is long, and has nothing after it.
    const std::size_t columns = headings.size() - (group.standing == Standing::Failed ? 0 : 2);
    for (const std::size_t row : group.rows)
      make_room(cells_of(sheet.rows()[row]), columns, widths);
  }
  print_cells(headings, widths);
  for (const marking::Group& group : groups) {
    if (group.rows.empty()) continue;
    print_line("\n" + say({words::group, Text::literal(group.title), group.rows.size()}));
    for (const std::size_t row : group.rows) print_cells(cells_of(sheet.rows()[row]), widths);
  }
}

void print_students(const Table& table) {
  std::vector<Cells> lines{{say(words::student)}, {""}};
  for (const marking::Column& column : table.columns) {
    lines[0].push_back(shown(column.title));
    lines[1].push_back(say({words::count_of, column.passed, table.lines.size()}));
  }
  lines[0].push_back(say(words::passed));
  for (const marking::StudentLine& line : table.lines) {
    Cells& cells = lines.emplace_back(Cells{shown(line.student)});
    for (const marking::Cell& cell : line.cells) cells.push_back(cell.text);
    cells.insert(cells.end(), {say({words::count_of, line.passed, line.cells.size()}), line.note});
  }
  std::vector<std::size_t> widths;
  for (const Cells& cells : lines) make_room(cells, cells.size(), widths);
  for (const Cells& cells : lines) print_cells(cells, widths);
}

void print_mistakes(const Sheet& sheet) {
  const auto mistakes = marking::common_mistakes(sheet, language());
  if (!mistakes.empty()) print_line("\n" + say(words::to_explain));
  for (const marking::CommonMistake& mistake : mistakes) {
    print_line("  " + shown(mistake.heading) + ": " + mistake.title);
    if (mistake.input.empty()) continue;
    const Text input(words::on_input, marking::on_one_line(mistake.input));
    const Text answer(words::opening, words::expected, marking::on_one_line(mistake.expected));
    print_line("    " + say(Text::join({input, answer}, " · ")));
  }
}

void print_unmarked(const Sheet& sheet, const Table& table) {
  std::vector<marking::Remark> remarks = table.questions;
  std::erase_if(remarks, [&](const auto& each) {
    const Row& row = sheet.rows()[each.row];
    return row.is_nameless && !row.is_unplaced();
  });
  remarks.insert(remarks.end(), table.unmarked.begin(), table.unmarked.end());
  if (!remarks.empty()) print_line("\n" + say(words::not_marked));
  for (const auto& [row, file, why] : remarks) print_line("  " + shown(file) + ": " + why);
}

}  // namespace

void print_table(const Sheet& sheet) {
  const Table table = table_of(sheet, language());
  if (sheet.problems().size() == 1) {
    print_groups(sheet);
    for (const marking::StudentLine& line : table.lines) {
      if (line.has_nothing) print_line("\n" + shown(line.student) + ": " + line.note);
    }
  } else {
    print_students(table);
    print_mistakes(sheet);
    print_unmarked(sheet, table);
  }
  if (!table.tools.empty()) print_line("\n" + table.tools);
}

}  // namespace nimbell::cli
