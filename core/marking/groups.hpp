// The programs of a sheet that fail alike.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/marking/sheet.hpp"

namespace nimbell::marking {

struct Group {
  std::string problem;
  Standing standing;
  std::string title;
  std::vector<std::size_t> rows;
};

// Every row is in one. The largest groups of failures come first.
std::vector<Group> groups_of(const Sheet& sheet, Language language);

// What to explain to the class.
struct CommonMistake {
  std::string heading;  // the problem, and how many students
  std::string title;
  std::string input;  // the shortest of their counterexamples, or empty
  std::string expected;
  std::size_t row;  // of that one
};

// The commonest first.
std::vector<CommonMistake> common_mistakes(const Sheet& sheet, Language language);

}  // namespace nimbell::marking
