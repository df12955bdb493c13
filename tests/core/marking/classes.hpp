// Classes for the tests of marking, from paths alone.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/games/labels.hpp"
#include "core/marking/batch.hpp"
#include "core/marking/sheet.hpp"

namespace nimbell::marking {

// Paths, each with its contents. A folder's name may end in .zip.
using Contents = std::vector<std::pair<std::string, std::string>>;

inline Sheet sheet_for(const std::vector<std::string>& problems) {
  std::vector<Label> labels;
  labels.reserve(problems.size());
  for (const std::string& name : problems) labels.push_back(label_of(**find_game(name, kGames)));
  return {labels, 1};
}

// As the entries of all.zip.
inline Result<void> bring(Sheet& sheet, const Contents& files) {
  Batch batch;
  batch.offer({std::nullopt, "all.zip"});
  for (std::size_t at = 0; const auto& [path, contents] : files) {
    ++at;
    if (batch.offer({0, path, contents.size()}) == Want::Bytes) batch.take(at, contents);
  }
  const auto wanted = batch.to_read({sheet.problems(), labels_of_games(), sheet.students()});
  if (!wanted) return std::unexpected(wanted.error());
  for (const auto& [file, want] : *wanted) batch.take(file, files[file - 1].second);
  sheet.add(batch.rows());
  return {};
}

}  // namespace nimbell::marking
