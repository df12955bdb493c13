// Reads a zip in memory. Nothing of it is ever written to disk under its own name.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace nimbell::cli {

// A file on disk or in a zip, before it is read.
struct FoundFile {
  std::string name;  // in whatever encoding it came
  std::uint64_t bytes = 0;
  std::function<std::optional<std::string>()> read;
};

// Nothing if it is no zip. An entry that is not of the size and checksum that it claims cannot be
// read.
std::optional<std::vector<FoundFile>> entries_of_zip(std::string bytes);

}  // namespace nimbell::cli
