// The languages that programs are checked in. Both hosts tell them by these file endings, and
// neither builds without a toolchain for each.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimbell::check {

// Where the judge stretches its limit, a run gets `factor` times that and `extra` seconds more.
struct Stretch {
  double factor = 1;
  double extra = 0;
};

struct SourceLanguage {
  std::string_view id;
  std::string_view title;
  std::array<std::string_view, 4> endings;  // in any letter case
  std::string_view textbook;                // the ending of its textbook solutions
  std::string_view flags{};  // that the judge gives its compiler or its JVM, with spaces between
  Stretch stretch{};
  unsigned slowness = 1;  // roughly how many times longer than in C a simple operation takes
};

inline constexpr auto kSourceLanguages = std::to_array<SourceLanguage>({
    {"cpp", "C++", {".cpp", ".cc", ".cxx", ".c++"}, ".c", "-std=gnu++20 -O2 -DONLINE_JUDGE -DBOJ"},
    {"c", "C", {".c"}, ".c", "-std=gnu11 -O2 -DONLINE_JUDGE -DBOJ"},
    {"python", "Python", {".py"}, ".py", "", {.factor = 3, .extra = 2}, 30},
    {"java",
     "Java",
     {".java"},
     ".java",
     "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1",
     {.factor = 2, .extra = 1},
     3},
    {"javascript", "JavaScript", {".js", ".cjs", ".mjs"}, ".cjs", "", {.factor = 3, .extra = 2}, 3},
});

// The id must be one of the table's.
const SourceLanguage& source_language(std::string_view id);

std::vector<std::string> judge_flags(std::string_view id);

struct SourceFile {
  std::string_view language;
  std::string_view ending;  // as the table spells it
};

std::optional<SourceFile> source_file_named(std::string_view name);

}  // namespace nimbell::check
