#include "core/check/logs/logs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/check/logs/readers.hpp"
#include "core/check/result.hpp"
#include "core/messages/catalogue/faults.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace logs {
namespace {

constexpr auto kReaders = std::to_array<Reader>({
    {"cpp", native_faults, native_running_line, compiler_marks},
    {"c", native_faults, native_running_line, compiler_marks},
    {"python", python_faults, python_running_line, python_marks},
    {"java", java_faults, java_running_line, compiler_marks},
    {"javascript", node_faults, node_running_line, node_marks},
});

static_assert(std::ranges::equal(kReaders, kSourceLanguages, {}, &Reader::language,
                                 &SourceLanguage::id),
              "Each language needs a reader, in the same order.");

const Reader& reader_for(const LoggedProgram& program) {
  return *std::ranges::find(kReaders, program.language, &Reader::language);
}

// Nothing where the cause says only how the process ended, and its log may say why.
std::optional<Fault> fault_of(const Cause& cause, std::optional<Line> line) {
  using enum Cause::Kind;
  const auto misuse = [&](Text words) {
    return Fault{Fault::Kind::Misuse, std::move(words), line};
  };
  switch (cause.kind) {
    case StackOverflow: return Fault{Fault::Kind::StackOverflow, msg::fault::stack, line};
    case Exception: return uncaught(cause.subject + ": " + cause.detail, line);
    case BadIndex: return bad_index(cause.subject, cause.detail, line);
    case DivisionByZero: return misuse(msg::fault::division);
    case NullPointer: return misuse(msg::fault::null_pointer);
    case MissingReturn: return misuse(msg::fault::no_return);
    default: return std::nullopt;
  }
}

// A runtime or a sanitizer that stops a program exits with 1, and a shell passes a signal on as a
// status above 128. Any other status is the program's own choice.
bool was_stopped(const Run& run) {
  if (run.chose_status) return false;
  if (run.cause.kind != Cause::Kind::ExitStatus) return run.end == Run::End::Crashed;
  const auto status = leading_line(run.cause.subject);
  return status == 1 || status > 128;
}

}  // namespace
}  // namespace logs

std::vector<Fault> faults_in(const Run& run, const LoggedProgram& program) {
  const logs::Reader& reader = logs::reader_for(program);
  std::optional<Line> line = run.line ? run.line : reader.running_line(run.log, program.file);
  if (!line && run.cause.kind == Cause::Kind::StackOverflow)
    line = logs::recurring_line(run.log, program.file);
  if (run.cause.kind == Cause::Kind::OutOfMemory) {
    const auto recurring = logs::recurring_line(logs::stack_in(run.log), program.file);
    if (run.cause.subject == kInStack && recurring)
      return {{Fault::Kind::StackOverflow, msg::fault::stack, recurring}};
    return {logs::out_of_memory(program, line)};
  }

  std::vector<Fault> faults;
  if (const auto file =
          run.opened_file ? run.opened_file : logs::watched_file(run.log, program.file))
    faults.push_back(logs::opens_file(file->name, file->line));

  if (run.end == Run::End::TimedOut || run.end == Run::End::Flooded) {
    const Text cause =
        run.end == Run::End::Flooded ? msg::fault::flooding : msg::fault::interrupted;
    if (line) faults.push_back({Fault::Kind::Interrupted, cause, line});
  } else if (auto known = logs::fault_of(run.cause, line)) {
    faults.push_back(std::move(*known));
  } else {
    for (Fault& fault : reader.faults(run, program)) {
      // A program that ends by itself may print what looks like a crash, as for a caught exception.
      if (logs::was_stopped(run) || fault.kind == Fault::Kind::ThreadEnding)
        faults.push_back(std::move(fault));
    }
  }
  if (run.cause.kind == Cause::Kind::ExitStatus)
    faults.push_back(
        {Fault::Kind::Ending, {msg::fault::exit_status, logs::quoted(run.cause.subject)}});
  return faults;
}

std::vector<Line> samples_in(const Run& run, const LoggedProgram& program) {
  std::vector<Line> samples = run.samples;
  for (const std::string_view text : logs::lines_of(run.log)) {
    if (const auto line = logs::first_line_in(logs::after(text, "nimbell: at"), program.file))
      samples.push_back(*line);
  }
  return samples;
}

std::vector<Mark> marks_in(const Run& compiler, const LoggedProgram& program) {
  constexpr std::size_t kMostMarks = 20;
  std::vector<Mark> marks =
      compiler.line
          ? std::vector{Mark{*compiler.line, compiler.cause.subject + ": " + compiler.cause.detail}}
          : logs::reader_for(program).marks(compiler.log, program.file);
  marks.resize(std::min(marks.size(), kMostMarks));
  for (Mark& mark : marks) mark.message = printable(mark.message);
  return marks;
}

}  // namespace nimbell::check
