// What the reader of each language's logs offers, and the means that they share.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "core/check/logs/logs.hpp"

namespace nimbell::check::logs {

struct Reader {
  std::string_view language;
  std::vector<Fault> (*faults)(const Run&, const LoggedProgram&);

  // The line that the program was on when the host interrupted it.
  std::optional<Line> (*running_line)(std::string_view log, std::string_view file);

  std::vector<Mark> (*marks)(std::string_view log, std::string_view file);
};

std::vector<Fault> native_faults(const Run& run, const LoggedProgram& program);
std::optional<Line> native_running_line(std::string_view log, std::string_view file);

// As the command's checked build logs it; see shell/cli/check/helpers/watch_files.c.
std::optional<OpenedFile> watched_file(std::string_view log, std::string_view file);

// The frames of the sanitizer's last stack that is not a file's note, the innermost first.
std::string_view stack_in(std::string_view log);

// Each text starts with its number, if that is known.
Fault bad_index(std::string_view index, std::string_view size, std::optional<Line> line);

// From the full name of the function that the program called.
Text use_of_empty(std::string_view function);

std::vector<Fault> python_faults(const Run& run, const LoggedProgram& program);
std::optional<Line> python_running_line(std::string_view log, std::string_view file);
std::vector<Mark> python_marks(std::string_view log, std::string_view file);

std::vector<Fault> java_faults(const Run& run, const LoggedProgram& program);
std::optional<Line> java_running_line(std::string_view log, std::string_view file);

std::vector<Fault> node_faults(const Run& run, const LoggedProgram& program);
std::optional<Line> node_running_line(std::string_view log, std::string_view file);
std::vector<Mark> node_marks(std::string_view log, std::string_view file);

// "FILE:LINE: error: ...", as GCC, Clang and javac have it.
std::vector<Mark> compiler_marks(std::string_view log, std::string_view file);

// Each of these is empty if its first marker is not there.
std::string_view from(std::string_view text, std::string_view marker);
std::string_view from_last(std::string_view text, std::string_view marker);
std::string_view after(std::string_view text, std::string_view marker);
std::string_view between(std::string_view text, std::string_view open, std::string_view close);

// All of the text if the marker is not there.
std::string_view before(std::string_view text, std::string_view marker);

std::vector<std::string_view> lines_of(std::string_view text);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// The number that the text starts with, if it could be a line's.
std::optional<Line> leading_line(std::string_view text);

// From the first "FILE:LINE" that is in this very file.
std::optional<Line> first_line_in(std::string_view text, std::string_view file);

// Of the frames of a stack overflow, the first in the source of the lines that come more than once.
// The innermost frame would not do, since which call finds the stack full is chance.
std::optional<Line> recurring_line(std::string_view frames, std::string_view file);

// A tool's own words, made safe to show.
Text quoted(std::string_view words);

// "NAME: DETAIL" or just "NAME".
Fault uncaught(std::string_view exception, std::optional<Line> line);

Fault opens_file(std::string_view name, std::optional<Line> line);
Fault out_of_memory(const LoggedProgram& program, std::optional<Line> line);

}  // namespace nimbell::check::logs
