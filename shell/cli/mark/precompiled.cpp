#include "shell/cli/mark/precompiled.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <utility>

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

// It takes about as long as five builds, and 300 MB.
constexpr std::ptrdiff_t kFewestPrograms = 8;
constexpr std::uintmax_t kRoomNeeded = std::uintmax_t{2} << 30;

bool includes_it(const marking::Row& row) {
  return row.language == "cpp" && row.source.contains("bits/stdc++.h");
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(const marking::Sheet& sheet)
    : is_due_(std::ranges::count_if(sheet.rows(), includes_it) >= kFewestPrograms) {}

void PrecompiledHeader::offer_to(Program& program, const marking::Row& row) {
  if (!includes_it(row)) return;
  if (std::exchange(is_due_, false)) compile();
  if (folder_) program.use_headers(folder_->path());
}

// GCC takes whichever file of NAME.gch/ fits its options and what came before the include. If none
// does, it reads NAME, so a program means the same either way.
void PrecompiledHeader::compile() {
  const auto gcc = find_tool({"g++"});
  if (!gcc || fs::space(fs::temp_directory_path()).available < kRoomNeeded) return;
  const fs::path folder = folder_.emplace().path();
  fs::create_directories(folder / "bits/stdc++.h.gch");
  write_file(folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
  write_file(folder / "all.h", "#include <bits/stdc++.h>\n");

  std::array<Launch, 2> launches;
  for (std::size_t at = 0; Command options : cpp_options()) {
    options.insert(options.begin(), {gcc->path, "-x", "c++-header"});
    options.insert(options.end(), {"all.h", "-o", "bits/stdc++.h.gch/" + std::to_string(at)});
    launches.at(at++) = {.command = std::move(options), .folder = folder, .limits = {120}};
  }
  const auto runs = Runner(folder, 2).run(std::array{Order{launches[0]}, Order{launches[1]}});
  if (std::ranges::count(runs, check::Run::End::Finished, &check::Run::end) < 2) folder_.reset();
}

}  // namespace nimbell::cli
