#include "core/marking/notebook.hpp"

#include <algorithm>
#include <ranges>
#include <string_view>
#include <vector>

#include "core/problem/problem.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::marking {

NotebookProgram program_in(std::span<const std::string> cells) {
  std::vector<NotebookProgram> written;
  std::string joined;
  std::size_t readers = 0;
  std::size_t printers = 0;
  bool has_cell_magic = false;
  for (const std::string_view cell : cells) {
    // That is how C is written in Colab.
    const std::string_view first_line = cell.substr(0, cell.find('\n'));
    const auto file = check::source_file_named(check::trimmed(first_line));
    if (cell.starts_with("%%writefile") && file) {
      const std::string_view rest = cell.substr(std::min(first_line.size() + 1, cell.size()));
      written.push_back({std::string(file->language), std::string(rest), !written.empty()});
      continue;
    }
    if (cell.contains("google.colab")) continue;
    // A notebook shows a cell's last value unasked, and a judge would not.
    if (cell.contains("print") || cell.contains("stdout")) ++printers;
    has_cell_magic = has_cell_magic || cell.starts_with("%%");
    if (cell.contains("input(") || cell.contains("stdin") || cell.contains("open(0")) ++readers;
    for (const auto part : std::views::split(cell, '\n')) {
      const std::string_view line(part.begin(), part.end());
      if (line.starts_with('%') || line.starts_with('!')) joined += "# ";
      (joined += line) += '\n';
    }
  }
  if (!written.empty()) return written.back();
  return {"python", joined, readers != 1 || printers != 1 || has_cell_magic};
}

}  // namespace nimbell::marking
