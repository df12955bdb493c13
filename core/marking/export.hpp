// A sheet as a file. docs/marking.md has the columns and the fields.
#pragma once

#include <functional>
#include <string>

#include "core/marking/sheet.hpp"

namespace nimbell::marking {

// Both are UTF-8 with a byte order mark, without which Korean Excel would read them as CP949.
std::string table_as_csv(const Sheet& sheet, Language language);
std::string files_as_csv(const Sheet& sheet, Language language);

// A piece at a time, since each file's counterexample may be large.
void write_json(const Sheet& sheet, Language language,
                const std::function<void(const std::string&)>& write);

}  // namespace nimbell::marking
