// bits/stdc++.h, compiled once and kept. It is most of the time of each build that includes it.
#pragma once

#include <filesystem>
#include <optional>

namespace nimbell::cli {

// A folder for this GCC to look in first. Nothing if there is no room for one, or it cannot be
// made.
std::optional<std::filesystem::path> precompiled_header(const std::filesystem::path& gcc);

}  // namespace nimbell::cli
