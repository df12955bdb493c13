// Node's report of an error: its place, that line of the source, the error, and then its stack.
#include "core/check/logs/readers.hpp"
#include "core/messages/catalogue/faults.hpp"

namespace nimbell::check::logs {
namespace {

// From the error's own line on.
std::string_view error_with_stack(std::string_view log) {
  const std::string_view marked = after(from_last(log, "^\n"), "\n");
  return marked.starts_with('\n') ? marked.substr(1) : marked;
}

}  // namespace

std::vector<Fault> node_faults(const Run& run, const LoggedProgram& program) {
  const std::string_view log = run.log;
  if (log.contains("JavaScript heap out of memory")) return {out_of_memory(program, std::nullopt)};
  const std::string_view error = error_with_stack(log);
  if (error.empty()) return {};
  // What is thrown need not be an Error, and then has no stack.
  const std::optional<Line> line =
      first_line_in(error.contains("    at ") ? error : log, program.file);
  if (error.starts_with("RangeError: Maximum call stack size exceeded")) {
    const std::optional<Line> recurring = recurring_line(error, program.file);
    return {{Fault::Kind::StackOverflow, msg::fault::stack, recurring ? recurring : line}};
  }
  if (error.starts_with("Error: ENOENT") || error.starts_with("Error: EACCES"))
    return {opens_file(between(error, "open '", "'"), line), uncaught(error, line)};
  return {uncaught(error, line)};
}

std::optional<Line> node_running_line(std::string_view log, std::string_view file) {
  return first_line_in(from(log, "KEYBOARD_INTERRUPT"), file);
}

std::vector<Mark> node_marks(std::string_view log, std::string_view file) {
  const std::optional<Line> line = first_line_in(log, file);
  if (!line) return {};
  return {{*line, std::string(before(from(log, "SyntaxError"), "\n"))}};
}

}  // namespace nimbell::check::logs
