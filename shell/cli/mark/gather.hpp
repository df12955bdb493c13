// Fills a sheet from files, folders and zips.
#pragma once

#include <span>
#include <string>

#include "core/marking/sheet.hpp"

namespace nimbell::cli {

// It fails for a path that does not exist, and as soon as the files pass a limit.
Result<marking::Sheet> gather(std::span<const std::string> paths);

}  // namespace nimbell::cli
