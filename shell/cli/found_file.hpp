// A file on disk or in a zip, before it is read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace nimbell::cli {

struct FoundFile {
  std::string name;  // in whatever encoding it came
  std::uint64_t bytes = 0;
  std::function<std::optional<std::string>()> read;
  bool is_link = false;  // reading it then gives its target
};

FoundFile unreadable(const std::filesystem::path& path);
FoundFile file_at(const std::filesystem::path& path);

}  // namespace nimbell::cli
