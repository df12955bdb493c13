// Takes the place of zip.cpp in a build without libzip, where every zip is a file that cannot be
// read.
#include "shell/cli/zip.hpp"

namespace nimbell::cli {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps them.
std::optional<std::vector<FoundFile>> entries_of_zip(std::string /*bytes*/) {
  return std::nullopt;
}

std::optional<std::vector<FoundFile>> entries_of_zip_at(const std::string& /*path*/) {
  return std::nullopt;
}

std::optional<std::string> zip_of(std::span<const check::PackageFile> /*files*/) {
  return std::nullopt;
}

std::optional<std::vector<std::uint8_t>> deflated(std::string_view /*text*/) {
  return std::nullopt;
}

}  // namespace nimbell::cli
