#include "shell/cli/check/build_cache.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>
#include <system_error>
#include <utility>
#include <vector>

#include "shell/cli/check/scratch.hpp"
#include "shell/cli/found_file.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostBuildsKept = 100;

fs::path entry_for(const std::string& key) {
  const fs::path cache = cache_folder("programs");
  return cache.empty() ? cache : cache / std::to_string(std::hash<std::string>()(key));
}

}  // namespace

fs::path cache_folder(std::string_view name) {
  const auto variable = [](const char* which) {
    const char* const value = std::getenv(which);
    return fs::path(value == nullptr ? "" : value);
  };
  fs::path caches = variable("XDG_CACHE_HOME");
  if (!caches.is_absolute()) caches = variable("HOME") / ".cache";
  return caches.is_absolute() ? caches / "nimbell" / name : fs::path();
}

void drop_oldest(const fs::path& cache, std::size_t most_kept) {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const auto& entry : fs::directory_iterator(cache))
    entries.emplace_back(entry.last_write_time(), entry.path());
  std::ranges::sort(entries, std::greater());
  for (const auto& [time, path] : entries | std::views::drop(most_kept)) fs::remove_all(path);
}

bool restore_build(const std::string& key, const fs::path& executable) {
  const fs::path entry = entry_for(key);
  std::error_code missing;
  return !entry.empty() && file_at(entry / "key").read() == key &&
         fs::copy_file(entry / "program", executable, missing);
}

void keep_build(const std::string& key, const fs::path& executable) {
  const fs::path entry = entry_for(key);
  if (entry.empty()) return;
  // Another command then finds all of it or nothing.
  const fs::path draft = entry.native() + '.' + std::to_string(getpid());
  try {
    fs::create_directories(draft);
    fs::permissions(entry.parent_path(), fs::perms::owner_all);
    fs::copy_file(executable, draft / "program");
    write_file(draft / "key", key);
    fs::rename(draft, entry);
    drop_oldest(entry.parent_path(), kMostBuildsKept);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove_all(draft, ignored);
  }
}

}  // namespace nimbell::cli
