#include "core/check/logs/logs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/check/logs/readers.hpp"
#include "core/check/result.hpp"
#include "core/check/source_languages.hpp"
#include "core/messages/catalogue/faults.hpp"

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

// A checked build follows its note with a stack, up to an empty line.
std::optional<Fault> noted_file(std::string_view log, const LoggedProgram& program) {
  const std::string_view note = between(log, "nimbell: opens the file '", "\n\n");
  if (note.empty()) return std::nullopt;
  const std::string_view stack = after(note, "\n");
  const bool has_stack = before(stack, "\n").contains('#');
  return opens_file(note.substr(0, before(note, "\n").rfind('\'')),
                    has_stack ? first_line_in(stack, program.file) : std::nullopt);
}

}  // namespace
}  // namespace logs

std::vector<Fault> faults_in(const Run& run, const LoggedProgram& program) {
  const logs::Reader& reader = logs::reader_for(program);
  const std::string_view log = run.log;
  std::vector<Fault> faults;
  if (auto opened = logs::noted_file(log, program)) faults.push_back(std::move(*opened));

  if (run.end == Run::End::TimedOut || run.end == Run::End::Flooded) {
    const Text cause =
        run.end == Run::End::Flooded ? msg::fault::flooding : msg::fault::interrupted;
    if (const auto line = reader.running_line(log, program.file))
      faults.push_back({Fault::Kind::Interrupted, cause, line});
    return faults;
  }
  if (run.end == Run::End::Crashed && log.starts_with("out of memory"))
    return {logs::out_of_memory(program, reader.running_line(log, program.file))};

  for (Fault& fault : reader.faults(log, program)) {
    // A program that ends well may still print what looks like a crash, as a caught exception does.
    if (run.end == Run::End::Crashed || fault.kind == Fault::Kind::ThreadEnding)
      faults.push_back(std::move(fault));
  }
  if (run.end == Run::End::Crashed && log.starts_with("exit ")) {
    const Text status = logs::quoted(logs::after(log, "exit "));
    faults.push_back({Fault::Kind::Ending, {msg::fault::exit_status, status}});
  }
  return faults;
}

std::optional<Text> missing_in(std::string_view log) {
  constexpr std::string_view kNote = "nimbell: lacks '";
  if (!log.starts_with(kNote)) return std::nullopt;
  return logs::quoted(logs::between(log, kNote, "'\n"));
}

std::vector<Mark> marks_in(std::string_view log, const LoggedProgram& program) {
  constexpr std::size_t kMostMarks = 20;
  std::vector<Mark> marks = logs::reader_for(program).marks(log, program.file);
  marks.resize(std::min(marks.size(), kMostMarks));
  for (Mark& mark : marks) mark.message = printable(mark.message);
  return marks;
}

}  // namespace nimbell::check
