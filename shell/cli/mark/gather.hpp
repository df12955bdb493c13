// Finds a class's files in folders and zips.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/marking/batch.hpp"

namespace nimbell::cli {

// It fails for a path that does not exist, and for more than can be marked at once.
Result<std::vector<marking::Row>> gather(std::span<const std::string> paths,
                                         const marking::Course& course);

}  // namespace nimbell::cli
