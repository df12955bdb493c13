// A sheet as a table for a terminal.
#pragma once

#include "core/marking/sheet.hpp"

namespace nimbell::cli {

void print_table(const marking::Sheet& sheet);

}  // namespace nimbell::cli
