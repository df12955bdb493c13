// Takes the place of zip.cpp in a build without libzip, where every zip is a file that cannot be
// read.
#include "shell/cli/mark/zip.hpp"

namespace nimbell::cli {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps them.
std::optional<std::vector<FoundFile>> entries_of_zip(std::string /*bytes*/) {
  return std::nullopt;
}

}  // namespace nimbell::cli
