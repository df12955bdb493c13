#include "shell/cli/found_file.hpp"

#include <fstream>
#include <system_error>

namespace nimbell::cli {

namespace fs = std::filesystem;

FoundFile unreadable(const fs::path& path) {
  return {path.string(), 0, [] { return std::nullopt; }};
}

// Only a regular file is opened, since a pipe would never end.
FoundFile file_at(const fs::path& path) {
  std::error_code not_regular;
  const std::uint64_t size = fs::file_size(path, not_regular);
  if (not_regular) return unreadable(path);
  return {path.string(), size, [=]() -> std::optional<std::string> {
            std::string bytes(size, '\0');
            std::ifstream file(path, std::ios::binary);
            if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) return std::nullopt;
            return bytes;
          }};
}

}  // namespace nimbell::cli
