// A few lines for a program's author. They have no control characters, and fit a chat message.
#pragma once

#include <string>
#include <string_view>

#include "core/marking/sheet.hpp"
#include "core/marking/table.hpp"

namespace nimbell::marking {

std::string feedback_on(const Sheet& sheet, const Row& row, Language language);

// On each of a student's problems.
std::string feedback_for(const Sheet& sheet, const StudentLine& line, Language language);

// With a stroke for each line end.
Text on_one_line(std::string_view text, int longest = 80);

}  // namespace nimbell::marking
