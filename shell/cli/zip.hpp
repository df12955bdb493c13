// Reads and makes zips in memory. Nothing of one is ever written to disk under its own name.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/problem/package/package.hpp"
#include "shell/cli/found_file.hpp"

namespace nimbell::cli {

// Nothing if it is no zip. An entry that is not of the size and checksum that it claims cannot be
// read.
std::optional<std::vector<FoundFile>> entries_of_zip(std::string bytes);

// The same for a regular file, of which it reads only what is asked for.
std::optional<std::vector<FoundFile>> entries_of_zip_at(const std::string& path);

// The same files always give the same bytes. Nothing in a build without libzip.
std::optional<std::string> zip_of(std::span<const check::PackageFile> files);

// As a zlib stream. Nothing in a build without libzip.
std::optional<std::vector<std::uint8_t>> deflated(std::string_view text);

}  // namespace nimbell::cli
