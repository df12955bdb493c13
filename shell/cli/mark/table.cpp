#include "shell/cli/mark/table.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"
#include "core/problem/problem.hpp"
#include "core/support/utf8.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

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

void print_cells(const Cells& cells, const std::vector<std::size_t>& widths) {
  std::string line;
  for (std::size_t column = 0; column < cells.size(); ++column)
    line += "  " + cells[column] +
            std::string(widths[column] - std::min(columns_of(cells[column]), widths[column]), ' ');
  print_line(check::trimmed(line));
}

}  // namespace

void print_table(const marking::Sheet& sheet) {
  const Cells headings = marking::headings(language());
  const auto groups = marking::groups_of(sheet, language());
  std::vector<std::size_t> widths(headings.size());
  const auto make_room = [&](const Cells& cells, std::size_t columns) {
    for (std::size_t column = 0; column < columns; ++column)
      widths[column] = std::max(widths[column], columns_of(cells[column]));
  };
  // The reason why a file has no verdict is long, and has nothing after it.
  const std::size_t before_reason = headings.size() - 2;
  make_room(headings, headings.size());
  for (const marking::Group& group : groups) {
    for (const auto& [row, cells] : group.lines)
      make_room(cells, group.standing == marking::Standing::Failed ? cells.size() : before_reason);
  }

  print_cells(headings, widths);
  for (const marking::Group& group : groups) {
    print_line("\n" + say({marking::say::group, Text::literal(group.title), group.lines.size()}));
    for (const auto& [row, cells] : group.lines) print_cells(cells, widths);
  }
}

}  // namespace nimbell::cli
