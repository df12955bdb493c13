// A sheet in one language, with the programs that fail alike together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/marking/sheet.hpp"

namespace nimbell::marking {

// In the order of the groups.
enum class Standing : std::uint8_t { Failed, NoVerdict, Passed, Waiting, Skipped };

struct TableLine {
  std::size_t row = 0;  // of the sheet
  std::vector<std::string> cells;
};

struct Group {
  Standing standing = Standing::Failed;
  std::string title;
  std::vector<TableLine> lines;
};

// File, language, verdict, tests passed, slowest time, mistake and line.
std::vector<std::string> headings(Language language);

// The largest groups of failures come first, since those are what to explain.
std::vector<Group> groups_of(const Sheet& sheet, Language language);

std::string language_title(const Row& row);
Text verdict_title(const Row& row);

// A few lines for the program's author. It has no control characters, and fits a chat message.
std::string feedback_on(const Row& row, const Text& problem, Language language);

}  // namespace nimbell::marking
