// Stack traces and thread dumps, which have the innermost frame first.
#include "core/check/logs/readers.hpp"
#include "core/messages/catalogue/faults.hpp"

namespace nimbell::check::logs {

std::vector<Fault> java_faults(const Run& run, const LoggedProgram& program) {
  const std::string_view log = run.log;
  const std::string_view trace = after(log, "Exception in thread \"");
  if (trace.empty()) return {};
  // An exception in a static initialiser, or one that was thrown again, has its cause last.
  const std::string_view cause = after(from_last(trace, "\nCaused by: "), ": ");
  const std::string_view exception = cause.empty() ? after(trace, "\" ") : cause;
  const std::optional<Line> line = first_line_in(exception, program.file);
  if (exception.starts_with("java.lang.OutOfMemoryError")) return {out_of_memory(program, line)};

  Fault ending = uncaught(exception, line);
  const std::optional<Line> recurring = recurring_line(exception, program.file);
  if (exception.starts_with("java.lang.StackOverflowError\n"))
    ending = {Fault::Kind::StackOverflow, msg::fault::stack, recurring ? recurring : ending.line};
  if (!trace.starts_with("main\"")) ending.kind = Fault::Kind::ThreadEnding;
  if (exception.starts_with("java.io.FileNotFoundException") ||
      exception.starts_with("java.nio.file.NoSuchFileException") ||
      exception.starts_with("java.nio.file.AccessDeniedException")) {
    const std::string_view name = before(between(exception, ": ", " (No such"), " (Permission");
    return {opens_file(name, line), ending};
  }
  return {ending};
}

std::optional<Line> java_running_line(std::string_view log, std::string_view file) {
  // Main may only be waiting for a thread that it has started.
  const std::string_view dump = from(log, "Full thread dump");
  return first_line_in(from(dump, "State: RUNNABLE"), file);
}

}  // namespace nimbell::check::logs
