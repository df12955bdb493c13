#include "shell/cli/mark/gather.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/zip.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using marking::Want;

// In the order of their names. It stops once there are too many.
void find_files(const fs::path& folder, std::vector<FoundFile>& found) {
  std::vector<fs::path> paths;
  std::error_code closed;
  for (const auto& entry : fs::directory_iterator(folder, closed)) {
    paths.push_back(entry.path());
    if (paths.size() > marking::kMostFiles) break;
  }
  if (closed) found.push_back(file_at(folder));
  std::ranges::sort(paths, [](const fs::path& a, const fs::path& b) {
    return comes_before(file_name_from(a.native()), file_name_from(b.native()));
  });
  for (const fs::path& path : paths) {
    if (found.size() > marking::kMostFiles) return;
    if (fs::is_symlink(path)) {
      // It could lead to any file of the teacher's, which a compiler's errors would then quote.
      found.push_back(unreadable(path));
    } else if (fs::is_directory(path) && !is_hidden(path.filename().native())) {
      find_files(path, found);
    } else {
      found.push_back(file_at(path));
    }
  }
}

// Every size is offered before any file is read, so that a refusal comes at once.
Result<void> take(marking::Sheet& sheet, const std::vector<FoundFile>& files,
                  const std::string& zip) {
  std::vector<std::tuple<const FoundFile*, std::string, Want>> offered;
  for (const FoundFile& file : files) {
    const marking::Offer offer{zip, file_name_from(file.name), file.bytes};
    if (offer.path.ends_with('/')) continue;
    const auto want = sheet.offer(offer);
    if (!want) return std::unexpected(want.error());
    if (*want != Want::Nothing) offered.emplace_back(&file, offer.name(), *want);
  }

  for (const auto& [file, name, want] : offered) {
    std::optional<std::string> bytes = file->read();
    if (want == Want::Text || !bytes) {
      sheet.add(name, bytes);
    } else if (const auto entries = entries_of_zip(std::move(*bytes)); !entries) {
      sheet.add(name, std::nullopt);
    } else if (const auto taken = take(sheet, *entries, name); !taken) {
      return taken;
    }
  }
  return {};
}

}  // namespace

Result<marking::Sheet> gather(std::span<const std::string> paths) {
  std::vector<FoundFile> files;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = fs::is_directory(fs::status(path, error));
    if (error)
      return failure("unreadable",
                     Text(msg::cannot_read, excerpt(path, 200), Text::literal(error.message())));
    if (is_folder) {
      find_files(path, files);
    } else {
      files.push_back(file_at(path));
    }
  }
  marking::Sheet sheet;
  if (const auto taken = take(sheet, files, ""); !taken) return std::unexpected(taken.error());
  return sheet;
}

}  // namespace nimbell::cli
