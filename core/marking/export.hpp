// A sheet as a file. Both have a line for each file, in the order in which the files came.
#pragma once

#include <string>

#include "core/marking/sheet.hpp"

namespace nimbell::marking {

// UTF-8 with a byte order mark, without which Korean Excel would read it as CP949.
std::string to_csv(const Sheet& sheet, const Text& problem, Language language);

Json to_json(const Sheet& sheet, const Text& problem, Language language);

}  // namespace nimbell::marking
