#include "shell/cli/problems/collection.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <system_error>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/command.hpp"
#include "core/problem/package/listing.hpp"
#include "shell/cli/found_file.hpp"
#include "shell/cli/problems/files.hpp"
#include "shell/cli/problems/yaml.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> visible_entries(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code closed;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, closed)) {
    if (!is_hidden(entry.path().filename().native())) entries.push_back(entry);
  }
  return entries;
}

bool has_inputs(const fs::path& folder) {
  return std::ranges::any_of(visible_entries(folder), [&](const fs::directory_entry& entry) {
    const auto part = check::test_part((folder.filename() / entry.path().filename()).native());
    return entry.is_regular_file() && part && part->is_input;
  });
}

// By a file of its own, or by tests that lie in it or in a folder that is named for them.
bool is_problems_folder(const fs::path& folder, const std::vector<fs::directory_entry>& entries) {
  constexpr std::array kOfTests{"test",    "tests", "testcases", "data",  "sample",
                                "samples", "in",    "input",     "inputs"};
  const auto tells = [&](const fs::directory_entry& entry) {
    const std::string name = entry.path().filename();
    if (!entry.is_directory()) return check::marks_problem(name);
    return std::ranges::count(kOfTests, name) > 0 && has_inputs(entry.path());
  };
  return std::ranges::any_of(entries, tells) || has_inputs(folder);
}

// A link may stand for a problem of the collection, and is otherwise not followed.
void find_members(const fs::path& folder, Collection& collection) {
  for (const fs::directory_entry& entry : visible_entries(folder)) {
    const fs::path& path = entry.path();
    std::error_code broken;
    if (path.filename() == check::kTestlib && !collection.testlib) collection.testlib = path;
    if (entry.is_symlink() && *fs::relative(path, collection.root, broken).begin() == "..")
      continue;
    if (!entry.is_directory(broken)) {
      if (is_zip(path)) collection.members.push_back({"", path});
    } else if (is_problems_folder(path, visible_entries(path))) {
      collection.members.push_back({"", path});
    } else if (!entry.is_symlink()) {
      find_members(path, collection);
    }
  }
}

}  // namespace

Result<Collection> open_collection(const fs::path& folder) {
  std::error_code error;
  Collection collection{fs::canonical(folder, error)};
  const Text shown = excerpt(folder.native(), 200);
  if (error)
    return failure("unreadable", Text(msg::cannot_read, shown, Text::literal(error.message())));
  find_members(collection.root, collection);
  if (collection.members.empty()) return failure("no_problems", Text(msg::no_problems, shown));
  if (!collection.testlib) collection.testlib = testlib_near(collection.root);

  std::map<std::string, int> uses;
  for (const auto& member : collection.members) ++uses[name_of_problem(member.path)];
  std::ranges::sort(collection.members, comes_before,
                    [](const auto& member) -> const std::string& { return member.path.native(); });
  for (auto& [id, path] : collection.members) {
    id = name_of_problem(path);
    if (uses[id] > 1) id = file_name_from(path.lexically_relative(collection.root).native());
  }
  return collection;
}

Result<Collection> users_collection() {
  const char* const folder = std::getenv("NIMBELL_PROBLEMS");
  return folder == nullptr || *folder == '\0' ? Collection() : open_collection(folder);
}

Result<std::vector<check::PackageFile>> files_with_testlib(const fs::path& problem,
                                                           const Collection& collection) {
  auto files = files_of_problem(problem, collection.root);
  if (!files || !check::lacks_testlib(*files)) return files;
  const auto near = testlib_near(problem);
  const auto path = near ? near : collection.testlib;
  if (auto contents = path ? file_at(*path).read() : std::nullopt)
    files->push_back({std::string(check::kTestlib), std::move(*contents)});
  return files;
}

std::vector<Titled> titles_in(const Collection& collection) {
  std::vector<Titled> titles;
  for (const auto& [id, path] : collection.members) {
    auto files = files_of_problem(path, collection.root);
    if (!files) continue;
    files->push_back({std::string(check::kTestlib), ""});
    if (const auto package =
            check::read_package(name_of_problem(path), std::move(*files), read_yaml))
      titles.push_back({id, package->title});
  }
  return titles;
}

}  // namespace nimbell::cli
