// Finds the faults of a run, in its fields and in what real compilers and runtimes write.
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

// The lines that it was seen on. The command's profiled builds log them, each as "nimbell: at" and
// then FILE:LINE for the calls under way, the innermost first.
std::vector<Line> samples_in(const Run& run, const LoggedProgram& program);

// The errors of a failed build.
std::vector<Mark> marks_in(const Run& compiler, const LoggedProgram& program);

}  // namespace nimbell::check
