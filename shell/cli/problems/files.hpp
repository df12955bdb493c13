// Reads a problem's files from a folder or a zip.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/problem/package/package.hpp"

namespace nimbell::cli {

bool is_zip(const std::filesystem::path& path);

// What goes for its title, if it has none.
std::string name_of_problem(const std::filesystem::path& path);

// A link is followed only within the problem, or within the collection if one is given. It could
// otherwise put any file of the user's on show as a test.
Result<std::vector<check::PackageFile>> files_of_problem(const std::filesystem::path& path,
                                                         const std::filesystem::path& collection);

// In the usual places of the folder, and of those above it.
std::optional<std::filesystem::path> testlib_near(const std::filesystem::path& folder);

}  // namespace nimbell::cli
