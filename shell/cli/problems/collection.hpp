// A folder of problems' folders, at any depth.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/problem/package/package.hpp"

namespace nimbell::cli {

struct Collection {
  struct Member {
    std::string id;  // its folder's name, or its whole path where that name is not its alone
    std::filesystem::path path;
  };

  std::filesystem::path root{};
  std::vector<Member> members{};  // in the order of their paths
  std::optional<std::filesystem::path> testlib{};
};

Result<Collection> open_collection(const std::filesystem::path& folder);

// The one that NIMBELL_PROBLEMS names, or else an empty one.
Result<Collection> users_collection();

// The files of a problem anywhere, with a testlib.h from near it or from the collection.
Result<std::vector<check::PackageFile>> files_with_testlib(const std::filesystem::path& problem,
                                                           const Collection& collection);

struct Titled {
  std::string id;
  Text title;
};

// Of those that can be opened. It reads them all.
std::vector<Titled> titles_in(const Collection& collection);

}  // namespace nimbell::cli
