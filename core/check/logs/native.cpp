// C and C++: the sanitizers, the checks of libstdc++ and libc++, and signals.
#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "core/check/logs/readers.hpp"
#include "core/messages/catalogue/faults.hpp"

namespace nimbell::check::logs {
namespace {

using Kind = Fault::Kind;
namespace say = msg::fault;

// The log from the start of the line that has the marker.
std::string_view report_with(std::string_view log, std::string_view marker) {
  const std::size_t at = log.find(marker);
  return at == std::string_view::npos ? "" : log.substr(log.rfind('\n', at) + 1);
}

// Messages of libstdc++ are wrapped at any space.
std::string unwrapped(std::string_view text) {
  std::string line(text);
  std::erase(line, '\n');
  return line;
}

std::optional<std::int64_t> leading_number(std::string_view text) {
  std::int64_t number = 0;
  const bool is_read =
      std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return is_read ? std::optional(number) : std::nullopt;
}

// The function that the student called says more than the one that noticed: a queue's front() is
// checked by its deque.
std::string_view function_called(const Run& run, std::string_view file) {
  std::string_view called = run.cause.detail;
  for (const std::string_view frame : lines_of(stack_in(run.log))) {
    if (first_line_in(frame, file)) break;
    called = frame;
  }
  return called;
}

std::optional<Fault> undefined_behaviour(std::string_view report, std::optional<Line> line) {
  const std::string_view error = between(report, "runtime error: ", "\n");
  if (error.empty()) return std::nullopt;
  if (error.starts_with("index "))
    return bad_index(after(error, "index "), after(error, "["), line);
  if (error.contains("division")) return Fault{Kind::Misuse, say::division, line};
  if (error.contains("null pointer")) return Fault{Kind::Misuse, say::null_pointer, line};
  if (error.contains("without returning a value")) return Fault{Kind::Misuse, say::no_return, line};
  return Fault{Kind::Misuse, {say::other_misuse, quoted(error)}, line};
}

std::optional<Fault> misused_library(const Run& run, std::string_view file,
                                     std::optional<Line> line) {
  const std::string_view log = run.log;
  const auto empty = [&] {
    return Fault{Kind::Misuse, use_of_empty(function_called(run, file)), line};
  };
  // The library also objects to what touches no memory, such as an iterator that is only compared.
  const auto other = [&](std::string_view words) {
    const bool touches = contains_any(words, {"attempt to dereference", "attempt to erase"});
    return Fault{touches ? Kind::Misuse : Kind::BrokenPrecondition,
                 {say::other_misuse, quoted(words)},
                 line};
  };
  const std::string debugged = unwrapped(between(log, "\nError: ", "\n\n"));
  if (debugged.contains("out-of-bounds index"))
    return bad_index(after(debugged, "index "), after(debugged, "holds "), line);
  if (debugged.contains("an empty container")) return empty();
  if (contains_any(debugged.substr(0, 20),
                   {"attempt to", "function requires", "comparison", "elements in"}))
    return other(before(debugged, "Objects involved"));

  // The program's own assert() quotes its condition otherwise.
  std::string_view asserted = between(log, ": Assertion '", "\n");
  if (asserted.empty()) asserted = between(log, "libc++ Hardening assertion ", "\n");
  if (asserted.empty()) return std::nullopt;
  if (asserted.contains("empty")) return empty();
  return asserted.contains("size()") ? bad_index("", "", line) : other(asserted);
}

std::optional<std::string> thrown(std::string_view log) {
  if (const auto name = between(log, "after throwing an instance of '", "'\n"); !name.empty())
    return std::string(name) + ": " + std::string(between(log, "what():  ", "\n"));
  const std::string_view error = between(log, "uncaught exception of type ", "\n");
  return error.empty() ? std::nullopt : std::optional(std::string(error));
}

// By AddressSanitizer's name for it, or by the host's.
std::optional<Fault> signalled(const Run& run, const LoggedProgram& program,
                               std::optional<Line> line) {
  const std::string_view log = run.log;
  const std::string_view sanitized = between(log, "ERROR: AddressSanitizer: ", "\n");
  const std::string_view name = sanitized.empty() ? run.cause.subject : sanitized;
  if (contains_any(name, {"allocation size", "out of memory"})) return out_of_memory(program, line);
  if (name.starts_with("stack-overflow")) {
    const std::optional<Line> recurring = recurring_line(stack_in(log), program.file);
    return Fault{Kind::StackOverflow, say::stack, recurring ? recurring : line};
  }
  if (name.contains("param-overlap"))
    return Fault{Kind::BrokenPrecondition, {say::other_misuse, quoted(before(name, ":"))}, line};
  if (contains_any(name, {"FPE", "Floating point", "by zero"}))
    return Fault{Kind::Misuse, say::division, line};
  if (contains_any(name, {"ABRT", "Abort", "abort", "ILL", "Illegal"})) {
    const bool asserted = contains_any(log, {": Assertion `", "Assertion failed"});
    return Fault{Kind::Ending, asserted ? say::assertion : say::aborted, line};
  }
  if (!sanitized.empty() || contains_any(name, {"Segmentation", "Bus error", "bounds"}))
    return Fault{Kind::Misuse, say::bad_access, line};
  return std::nullopt;
}

}  // namespace

std::string_view stack_in(std::string_view log) {
  const std::string_view notes = from_last(log, "nimbell: opens the file");
  return before(from(notes.empty() ? log : after(notes, "\n\n"), "    #0 "), "\n\n");
}

Fault bad_index(std::string_view index, std::string_view size, std::optional<Line> line) {
  const BadIndex numbers{leading_number(index), leading_number(size)};
  const auto shown = [](std::int64_t number) { return Text::literal(std::to_string(number)); };
  Text cause = say::some_index;
  if (numbers.index) {
    cause = numbers.size ? Text(say::index_and_size, shown(*numbers.index), shown(*numbers.size))
                         : Text(say::index, shown(*numbers.index));
  }
  return {Kind::Misuse, std::move(cause), line, numbers};
}

Text use_of_empty(std::string_view function) {
  constexpr auto kContainers = std::to_array<std::string_view>(
      {"priority_queue", "queue", "stack", "deque", "list", "string", "vector"});
  constexpr auto kMembers =
      std::to_array<std::string_view>({"pop_front", "pop_back", "front", "back", "top", "pop"});

  const std::string_view type = before(after(function, "std::"), "<");
  const std::string_view name = from_last(function, ">::");
  const auto container = std::ranges::find_if(
      kContainers, [&](std::string_view word) { return type.ends_with(word); });
  const auto member = std::ranges::find_if(
      kMembers, [&](std::string_view word) { return after(name, ">::").starts_with(word); });
  if (container == kContainers.end() || member == kMembers.end()) return say::some_empty;
  return {say::empty, quoted(*member), quoted(*container)};
}

std::optional<OpenedFile> watched_file(std::string_view log, std::string_view file) {
  // Its stack follows, up to an empty line.
  const std::string_view note = between(log, "nimbell: opens the file '", "\n\n");
  if (note.empty()) return std::nullopt;
  return OpenedFile{std::string(note.substr(0, before(note, "\n").rfind('\''))),
                    first_line_in(after(note, "\n"), file)};
}

std::vector<Fault> native_faults(const Run& run, const LoggedProgram& program) {
  const std::string_view log = run.log;
  // C and C++ have no runtime that exits with 1. Only the sanitizers do.
  if (run.cause.subject == "1" && !contains_any(log, {"Sanitizer", "runtime error: "})) return {};
  const std::optional<Line> line = run.line ? run.line : native_running_line(log, program.file);
  const std::string_view undefined = report_with(log, "runtime error: ");
  const auto own_line = first_line_in(before(undefined, "\n"), program.file);
  if (auto fault = undefined_behaviour(undefined, own_line ? own_line : line))
    return {std::move(*fault)};
  if (auto fault = misused_library(run, program.file, line)) return {std::move(*fault)};
  if (const auto exception = thrown(log)) return {uncaught(*exception, line)};
  if (auto fault = signalled(run, program, line)) return {std::move(*fault)};
  return {};
}

// The innermost frame is wherever the stack happened to end.
std::optional<Line> native_running_line(std::string_view log, std::string_view file) {
  return first_line_in(stack_in(log), file);
}

}  // namespace nimbell::check::logs
