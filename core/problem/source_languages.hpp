// The languages that programs are checked in. Both hosts tell them by these file endings, and
// neither builds without a toolchain for each.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimbell::check {

// Where the judge stretches its limits, a run gets `factor` times one and `extra` more, in seconds
// or in megabytes.
struct Stretch {
  double factor = 1;
  double extra = 0;

  constexpr double of(double limit) const { return limit * factor + extra; }
};

struct SourceLanguage {
  std::string_view id;
  std::string_view title;
  std::array<std::string_view, 4> endings;  // in any letter case
  std::string_view textbook;                // the ending of its textbook solutions
  std::string_view flags{};  // that the judge gives its compiler or its JVM, with spaces between
  Stretch time{};
  Stretch memory{};
  unsigned slowness = 1;       // roughly how many times longer than in C a simple operation takes
  std::string_view version{};  // the judge's, where a host's may be newer
};

inline constexpr auto kSourceLanguages = std::to_array<SourceLanguage>({
    {"cpp", "C++", {".cpp", ".cc", ".cxx", ".c++"}, ".c", "-std=gnu++20 -O2 -DONLINE_JUDGE -DBOJ"},
    {"c", "C", {".c"}, ".c", "-std=gnu11 -O2 -DONLINE_JUDGE -DBOJ"},
    {.id = "python",
     .title = "Python",
     .endings = {".py"},
     .textbook = ".py",
     .time = {.factor = 3, .extra = 2},
     .memory = {.factor = 2, .extra = 32},
     .slowness = 30,
     .version = "Python 3.13"},
    {.id = "java",
     .title = "Java",
     .endings = {".java"},
     .textbook = ".java",
     .flags = "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
     .time = {.factor = 2, .extra = 1},
     .memory = {.factor = 2, .extra = 16},
     .slowness = 3,
     .version = "Java 15"},
    {.id = "javascript",
     .title = "JavaScript",
     .endings = {".js", ".cjs", ".mjs"},
     .textbook = ".cjs",
     .time = {.factor = 3, .extra = 2},
     .memory = {.factor = 2},
     .slowness = 3,
     .version = "Node.js 16"},
});

inline constexpr Stretch kPyPyMemory{.factor = 2, .extra = 128};

// The id must be one of the table's.
const SourceLanguage& source_language(std::string_view id);

std::vector<std::string> judge_flags(std::string_view id);

struct SourceFile {
  std::string_view language;
  std::string_view ending;  // as the table spells it
};

std::optional<SourceFile> source_file_named(std::string_view name);

}  // namespace nimbell::check
