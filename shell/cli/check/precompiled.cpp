#include "shell/cli/check/precompiled.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <system_error>
#include <utility>

#include "shell/cli/check/build_cache.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/check/toolchains.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

// It takes 300 MB, and should not be what fills a disk.
constexpr std::uintmax_t kRoomNeeded = std::uintmax_t{2} << 30;

// An update of the compiler changes it.
std::string key_of(const fs::path& gcc) {
  std::string key = fs::canonical(gcc);
  key +=
      std::to_string(static_cast<long long>(fs::last_write_time(gcc).time_since_epoch().count()));
  for (const Command& options : cpp_options()) {
    for (const std::string& option : options) key += option;
  }
  return std::to_string(std::hash<std::string>()(key));
}

// GCC takes whichever file of NAME.gch/ fits its options and what came before the include. If none
// does, it reads NAME, so a program means the same either way.
bool compile(const fs::path& gcc, const fs::path& folder) {
  fs::create_directories(folder / "bits/stdc++.h.gch");
  write_file(folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
  write_file(folder / "precompiled.h", "#include <bits/stdc++.h>\n");

  std::array<Launch, 2> launches;
  for (std::size_t at = 0; Command options : cpp_options()) {
    options.insert(options.begin(), {gcc, "-x", "c++-header"});
    options.insert(options.end(),
                   {"precompiled.h", "-o", "bits/stdc++.h.gch/" + std::to_string(at)});
    launches.at(at++) = {.command = std::move(options), .folder = folder, .limits = {120}};
  }
  const auto runs = Runner(folder, 2).run(std::array{Order{launches[0]}, Order{launches[1]}});
  return std::ranges::count(runs, check::Run::End::Finished, &check::Run::end) == 2;
}

std::optional<fs::path> find_or_compile(const fs::path& gcc) {
  const fs::path cache = cache_folder("headers");
  if (cache.empty()) return std::nullopt;
  fs::path kept = cache / key_of(gcc);
  // This throws if the folder is another user's.
  if (fs::exists(kept / "precompiled.h")) return kept;

  fs::create_directories(cache);
  if (fs::space(cache).available < kRoomNeeded) return std::nullopt;
  const Scratch draft(cache);
  if (!compile(gcc, draft.path())) return std::nullopt;
  // Another command then finds all of it or nothing.
  fs::rename(draft.path(), kept);
  drop_oldest(cache, 2);
  return kept;
}

}  // namespace

std::optional<fs::path> precompiled_header(const fs::path& gcc) {
  static std::map<fs::path, std::optional<fs::path>> known;  // `mark` asks for each program
  const auto [entry, is_new] = known.try_emplace(gcc);
  try {
    if (is_new) entry->second = find_or_compile(gcc);
  } catch (const std::system_error&) {
    return std::nullopt;  // The builds are only slower.
  }
  return entry->second;
}

}  // namespace nimbell::cli
