#include "shell/cli/check/headers.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <string>

#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto kHeaderEndings = std::to_array<std::string_view>(
    {".h", ".H", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tcc", ".tpp"});

bool has_header_ending(std::string_view name) {
  return std::ranges::any_of(kHeaderEndings, [&](auto ending) { return name.ends_with(ending); });
}

// A link may lead out of the folder, but only to another header.
bool is_header_in(const fs::path& home, const fs::path& path) {
  std::error_code missing;
  return *path.lexically_relative(home).begin() != ".." && fs::is_regular_file(path, missing) &&
         has_header_ending(fs::canonical(path, missing).native());
}

// A compiler looks beside the file that has the #include, and then in the source's folder.
void collect(std::string_view text, const fs::path& beside, const fs::path& home,
             std::set<fs::path>& found) {
  for (const auto piece : std::views::split(text, '"')) {
    const std::string_view name(piece.begin(), piece.end());
    if (!has_header_ending(name)) continue;
    for (const fs::path& folder : {beside, home}) {
      const fs::path path = (folder / name).lexically_normal();
      if (!is_header_in(home, path) || !found.insert(fs::canonical(path)).second) continue;
      collect(read_input(path).value_or(""), path.parent_path(), home, found);
    }
  }
}

}  // namespace

Paths headers_named_in(std::string_view source, const fs::path& folder) {
  const fs::path home = fs::canonical(folder);
  std::set<fs::path> found;
  collect(source, home, home, found);
  return {found.begin(), found.end()};
}

}  // namespace nimbell::cli
