// nimbell pack: a collection as files for a static site. docs/links.md has the format.
#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <set>
#include <utility>

#include "core/messages/catalogue/command.hpp"
#include "core/problem/package/listing.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/commands.hpp"
#include "shell/cli/problems/collection.hpp"
#include "shell/cli/problems/files.hpp"
#include "shell/cli/problems/yaml.hpp"
#include "shell/cli/zip.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

constexpr int kCollectionVersion = 1;
constexpr std::size_t kLargestPiece = std::size_t{24} << 20;
constexpr std::string_view kPieceEnding = ".piece";

// Writes files under names that change with their contents, so that a cache never mixes two packs.
class Pieces {
 public:
  explicit Pieces(fs::path folder) : folder_(std::move(folder)) {}

  // The names of those that make up these bytes.
  Json write(std::string_view bytes) {
    std::vector<std::string> names;
    for (std::size_t at = 0; at < bytes.size(); at += kLargestPiece) {
      const std::string_view piece = bytes.substr(at, kLargestPiece);
      names.push_back(std::to_string(std::hash<std::string_view>()(piece)) += kPieceEnding);
      if (written_.insert(names.back()).second) write_file(folder_ / names.back(), piece);
    }
    return Json::array(names);
  }

  void remove_earlier_ones() const {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
      const fs::path& path = entry.path();
      if (path.extension() == kPieceEnding && !written_.contains(path.filename())) fs::remove(path);
    }
  }

 private:
  fs::path folder_;
  std::set<std::string> written_;
};

// In the folder, or above it within its repository.
std::optional<fs::path> licence_of(const fs::path& folder) {
  std::optional<fs::path> found;
  for (fs::path above = folder; above.has_filename(); above = above.parent_path()) {
    for (const char* name : {"LICENSE", "LICENSE.txt", "LICENSE.md", "LICENCE", "COPYING"}) {
      if (!found && fs::is_regular_file(fs::symlink_status(above / name))) found = above / name;
    }
    const bool is_top = fs::exists(above / ".git") || fs::exists(above / "third_party");
    if (found && (is_top || above == folder)) return found;
    if (is_top) break;
  }
  return std::nullopt;
}

std::string contents_of(const std::optional<fs::path>& path) {
  return path ? file_at(*path).read().value_or("") : "";
}

Result<Json> pack_problem(const Collection::Member& member, const Collection& collection,
                          Pieces& pieces) {
  auto files = files_of_problem(member.path, collection.root);
  if (!files) return std::unexpected(files.error());
  std::vector<check::PackageFile> with_testlib = *files;
  if (collection.testlib) with_testlib.insert(with_testlib.begin(), {"/testlib.h", ""});
  const auto package =
      check::read_package(name_of_problem(member.path), std::move(with_testlib), read_yaml);
  if (!package) return std::unexpected(package.error());

  std::erase_if(*files, [&](const auto& file) { return !package->paths_used.contains(file.path); });
  const auto zip = zip_of(*files);
  if (!zip) return failure("unavailable", Text(msg::built_without, Text::literal("libzip")));
  const std::string english = package->title.in(Language::English);
  const std::string korean = package->title.in(Language::Korean);
  Json entry =
      Json::object({{"id", member.id}, {"title", english}, {"pieces", pieces.write(*zip)}});
  return korean == english ? entry : entry.add("korean", korean);
}

}  // namespace

Exit Pack::run() const {
  const auto opened = open_collection(collection);
  if (!opened) return refuse(opened.error());
  // The page looks for it there.
  const fs::path out = fs::exists(fs::path(folder) / "index.html") ? fs::path(folder) / "problems"
                                                                   : fs::path(folder);
  fs::create_directories(out);

  Pieces pieces(out);
  std::vector<Json> problems;
  for (const Collection::Member& member : opened->members) {
    auto packed = pack_problem(member, *opened, pieces);
    if (packed) problems.push_back(std::move(*packed));
    if (packed) continue;
    warn(std::array{
        Diagnostic{"left_out", {msg::left_out, excerpt(member.id, 200), packed.error().cause}}});
  }
  if (problems.empty())
    return refuse({"no_problems", Text(msg::no_problems, excerpt(collection, 200))});

  const auto licence = licence_of(opened->root);
  const auto of_testlib =
      opened->testlib ? licence_of(opened->testlib->parent_path()) : std::nullopt;
  const std::string licences =
      contents_of(licence) +
      (of_testlib && of_testlib != licence ? "\n\ntestlib.h\n\n" + contents_of(of_testlib) : "");
  if (!licences.empty()) write_file(out / "LICENSE.txt", licences);
  const Json index = Json::object({{"format", "nimbell-collection"},
                                   {"version", kCollectionVersion},
                                   {"licence", !licences.empty()},
                                   {"testlib", pieces.write(contents_of(opened->testlib))},
                                   {"problems", Json::array(problems)}});
  write_file(out / "collection.json", index.text());
  pieces.remove_earlier_ones();

  print_line(say({msg::packed, problems.size(), excerpt(out.native(), 200)}));
  if (licence) print_line(say({msg::packed_licence, excerpt(licence->native(), 200)}));
  if (!licence) warn(std::array{Diagnostic{"no_licence", msg::no_licence}});
  return Exit::Fine;
}

}  // namespace nimbell::cli
