// Text files that the build has compiled in. See tools/cmake/embed.cmake.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace nimbell {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

// Empty if there is no such file.
inline std::string_view text_of(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  return found == files.end() ? "" : found->text;
}

}  // namespace nimbell
