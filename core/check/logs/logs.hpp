// Reads what compilers and runtimes write, for both hosts.
//
// A host begins the log of a crashed run with a line of its own: "exit 3", the name of the signal
// or trap, or "out of memory". For a file that the program opens, it or the checked build adds
// "nimbell: opens the file 'NAME'". For a feature that it lacks, it begins with
// "nimbell: lacks 'NAME'".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/facts.hpp"

namespace nimbell::check {

struct LoggedProgram {
  std::string language;
  std::string file;    // the source's name; empty if it is unknown, and then no line is given
  unsigned megabytes;  // that it may use
};

// The most telling first.
std::vector<Fault> faults_in(const Run& run, const LoggedProgram& program);

std::optional<Text> missing_in(std::string_view log);

// The errors of a failed build.
std::vector<Mark> marks_in(std::string_view log, const LoggedProgram& program);

}  // namespace nimbell::check
