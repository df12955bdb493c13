#include "shell/cli/problems/files.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/command.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/listing.hpp"
#include "core/support/characters.hpp"
#include "shell/cli/zip.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

struct Bounds {
  fs::path problem;
  fs::path collection;

  // Nothing if the link leads nowhere, out of bounds, or to a folder that it is in itself.
  std::optional<fs::path> target_of(const fs::path& link) const {
    std::error_code broken;
    fs::path target = fs::canonical(link, broken);
    const bool is_allowed = lies_in(target, problem) || lies_in(target, collection) ||
                            target.filename() == check::kTestlib;
    if (broken || !is_allowed || lies_in(link, target)) return std::nullopt;
    return target;
  }
};

// It stops once there are too many.
void list_folder(const fs::path& folder, const std::string& prefix, const Bounds& bounds,
                 std::vector<FoundFile>& found) {
  constexpr std::size_t kLongestPath = 1000;
  std::error_code closed;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, closed)) {
    const std::string name = prefix + entry.path().filename().native();
    if (found.size() > check::kMostPackageFiles) return;
    if (is_hidden(name)) continue;
    const auto target = entry.is_symlink() ? bounds.target_of(entry.path()) : entry.path();
    if (!target || name.size() > kLongestPath) {
      found.push_back({name, 0, [] { return std::string(); }, true});
    } else if (fs::is_directory(*target)) {
      list_folder(*target, name + '/', bounds, found);
    } else {
      found.emplace_back(file_at(*target)).name = name;
    }
  }
  if (closed) found.emplace_back(unreadable(folder)).name = prefix + "*.in";
}

Result<std::vector<FoundFile>> list_problem(const fs::path& path, const fs::path& collection) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  const Text shown = excerpt(path.native(), 200);
  if (error)
    return failure("unreadable", Text(msg::cannot_read, shown, Text::literal(error.message())));
  if (fs::is_directory(real)) {
    std::vector<FoundFile> found;
    list_folder(real, "", {real, collection}, found);
    return found;
  }
  if (!is_zip(path)) return failure("unreadable", Text(msg::not_a_problem, shown));
  const FoundFile zip = file_at(real);
  if (zip.bytes > check::kMostPackageMegabytes << 20)
    return failure("too_many_bytes", Text(msg::package::too_large, check::kMostPackageMegabytes));
  auto entries = zip.read().and_then(entries_of_zip);
  if (!entries) return failure("unreadable", Text(msg::package::unreadable, shown));
  return std::move(*entries);
}

}  // namespace

bool is_zip(const fs::path& path) {
  const std::string ending = in_lower_case(path.extension().native());
  return ending == ".zip" || ending == ".kpp";
}

std::string name_of_problem(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  const fs::path last = whole.has_filename() ? whole.filename() : whole.parent_path().filename();
  return file_name_from((is_zip(last) ? last.stem() : last).native());
}

Result<std::vector<check::PackageFile>> files_of_problem(const fs::path& path,
                                                         const fs::path& collection) {
  auto found = list_problem(path, collection);
  if (!found) return std::unexpected(found.error());
  for (FoundFile& file : *found) file.name = file_name_from(file.name);
  std::erase_if(*found,
                [](const auto& file) { return file.name.ends_with('/') || is_hidden(file.name); });
  std::ranges::sort(*found, {}, &FoundFile::name);

  std::vector<check::ListedFile> listed;
  for (const FoundFile& file : *found) listed.push_back({file.name, file.bytes});
  if (const auto fits = check::require_within_limits(listed); !fits)
    return std::unexpected(fits.error());

  std::vector<check::PackageFile> files;
  for (const FoundFile& file : *found) {
    auto contents = check::is_wanted(file.name) ? file.read() : "";
    if (!contents)
      return failure("unreadable", Text(msg::package::unreadable, excerpt(file.name, 200)));
    files.push_back({file.name, std::move(*contents), file.is_link});
  }
  return files;
}

std::optional<fs::path> testlib_near(const fs::path& folder) {
  std::error_code missing;
  for (fs::path above = fs::canonical(folder, missing); above.has_filename();
       above = above.parent_path()) {
    for (const char* place : {"", "testlib", "third_party/testlib"}) {
      if (fs::path path = above / place / check::kTestlib; fs::is_regular_file(path, missing))
        return path;
    }
  }
  return std::nullopt;
}

}  // namespace nimbell::cli
