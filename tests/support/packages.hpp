// Problems that are folders, from texts.
#pragma once

#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "core/problem/package/package.hpp"

namespace nimbell::testing {

using Texts = std::map<std::string, std::string>;

// The hosts' libraries have tests of their own. Here a line is "keys/joined: value".
inline std::expected<check::Settings, std::string> read_flat_yaml(const std::string& text) {
  check::Settings settings;
  for (const auto piece : std::views::split(text, '\n')) {
    const std::string line(piece.begin(), piece.end());
    const std::size_t colon = line.find(": ");
    if (line.empty()) continue;
    if (colon == std::string::npos) return std::unexpected("no colon");
    settings.emplace_back(line.substr(0, colon), line.substr(colon + 2));
  }
  return settings;
}

inline Result<check::Package> package_of(const Texts& texts, std::string_view name = "") {
  std::vector<check::PackageFile> files;
  for (const auto& [path, contents] : texts) files.push_back({path, contents});
  return check::read_package(name, std::move(files), read_flat_yaml);
}

inline std::string in_english(const std::vector<Text>& texts) {
  return Text::join(texts, "\n").in(Language::English);
}

}  // namespace nimbell::testing
