#include <string>
#include <utility>

#include "core/check/logs/readers.hpp"

namespace nimbell::check::logs {
namespace {

// C lets an unknown function be called, and only the linker fails. It knows no line, but the
// compiler has warned at one.
std::vector<Mark> missing_functions(std::string_view log, std::string_view file) {
  std::vector<Mark> marks;
  for (const std::string_view text : lines_of(log)) {
    const std::optional<Line> line = first_line_in(before(text, ": "), file);
    const std::string_view warning = after(text, "warning: ");
    std::string name(between(warning, "function '", "'"));
    if (name.empty()) name = between(warning, "function ‘", "’");
    if (!line || name.empty()) continue;
    if (contains_any(log, {"undefined symbol: " + name + '\n', "reference to `" + name + '\''}))
      marks.push_back({*line, "undefined reference to '" + name + "'"});
  }
  return marks;
}

}  // namespace

// An error inside a library header is shown where the source comes into it. GCC names that place
// before the error, and Clang after it.
std::vector<Mark> compiler_marks(std::string_view log, std::string_view file) {
  std::vector<Mark> marks;
  std::optional<Line> required_from;
  std::string_view unplaced;
  for (const std::string_view text : lines_of(log)) {
    // The source's own lines are quoted with a margin.
    if (text.starts_with(' ') || text.starts_with("In file included")) continue;
    const std::optional<Line> line = first_line_in(before(text, ": "), file);
    const std::string_view kind = between(text, ": ", ": ");
    if (kind == "error" || kind == "fatal error") {
      unplaced = after(text, "error: ");
    } else if (kind.contains("required from")) {
      required_from = line;
      continue;
    } else if (kind != "note") {
      continue;
    }
    const std::optional<Line> place = line ? line : required_from;
    if (unplaced.empty() || !place) continue;
    marks.push_back({*place, std::string(std::exchange(unplaced, {}))});
    required_from.reset();
  }
  return marks.empty() ? missing_functions(log, file) : marks;
}

}  // namespace nimbell::check::logs
