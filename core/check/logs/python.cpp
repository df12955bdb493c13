// Tracebacks, which have the innermost frame last and then the exception.
#include "core/check/logs/python_errors.hpp"
#include "core/check/logs/readers.hpp"

namespace nimbell::check::logs {
namespace {

std::string_view last_traceback(std::string_view log) {
  return from_last(log, "Traceback (most recent call last):");
}

std::optional<Line> innermost_line(std::string_view traceback, std::string_view file) {
  std::optional<Line> line;
  for (const std::string_view text : lines_of(traceback)) {
    const std::string_view path = between(text, "  File \"", "\", line ");
    if (!file.empty() && path.substr(path.rfind('/') + 1) == file)
      line = leading_line(after(text, "\", line "));
  }
  return line;
}

// Frames and quoted source are indented.
std::string_view exception_ending(std::string_view traceback) {
  for (const std::string_view text : lines_of(from(traceback, "  File \""))) {
    if (!text.empty() && !text.starts_with(' ')) return text;
  }
  return {};
}

}  // namespace

std::vector<Fault> python_faults(const Run& run, const LoggedProgram& program) {
  const std::string_view log = run.log;
  const std::string_view traceback = last_traceback(log);
  const std::string_view exception = exception_ending(traceback);
  if (exception.empty()) return {};
  const std::optional<Line> line = innermost_line(traceback, program.file);
  if (exception.starts_with("MemoryError")) return {out_of_memory(program, line)};

  Fault ending = uncaught(exception, line);
  if (const std::optional<Text> meaning = meaning_in_python(exception))
    ending.cause = Text::join({*meaning, ending.cause}, " ");
  if (log.contains("Exception in thread ")) ending.kind = Fault::Kind::ThreadEnding;
  if (exception.starts_with("FileNotFoundError") || exception.contains("] Permission denied: '"))
    return {opens_file(between(exception, ": '", "'"), line), ending};
  return {ending};
}

std::optional<Line> python_running_line(std::string_view log, std::string_view file) {
  return innermost_line(last_traceback(log), file);
}

std::vector<Mark> python_marks(std::string_view log, std::string_view file) {
  const std::optional<Line> line = innermost_line(log, file);
  if (!line) return {};
  return {{*line, std::string(exception_ending(log))}};
}

}  // namespace nimbell::check::logs
