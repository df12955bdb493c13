#include "shell/cli/mark/gather.hpp"

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <system_error>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/marking/messages.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/problems/yaml.hpp"
#include "shell/cli/zip.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using marking::Want;
using Entries = std::optional<std::vector<FoundFile>>;

// It stops once there are too many.
void find_files(const fs::path& folder, std::vector<FoundFile>& found) {
  std::error_code closed;
  const std::size_t before = found.size();
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, closed)) {
    if (found.size() > marking::kMostFilesOnDisk) return;
    if (entry.is_symlink()) {
      // It could lead to any file of the teacher's, which a compiler's errors would then quote.
      found.push_back(unreadable(entry.path()));
    } else if (entry.is_directory() && !marking::is_tools(entry.path().filename().native())) {
      find_files(entry.path(), found);
    } else {
      found.push_back(file_at(entry.path()));
    }
  }
  if (found.size() == before) found.push_back(unreadable(folder / ""));
}

class Gatherer {
 public:
  void offer(FoundFile file, std::uint32_t arrival, bool is_loose) {
    const marking::Offer listed{std::nullopt, file_name_from(file.name), file.bytes, arrival,
                                is_loose};
    offer(listed, {.on_disk = std::move(file)});
  }

  Result<std::vector<marking::Row>> finish(const marking::Course& course) {
    for (; !to_do_.empty(); to_do_.pop_front()) serve(to_do_.front());
    const auto wanted = batch_.to_read(course);
    if (!wanted) return std::unexpected(wanted.error());
    for (const marking::Batch::Wanted& each : *wanted) serve(each);
    return batch_.rows();
  }

 private:
  struct Place {
    FoundFile on_disk{};
    std::optional<std::size_t> zip{};
    std::size_t entry = 0;
    std::size_t depth = 0;
  };

  void offer(const marking::Offer& offer, Place place) {
    const Want want = batch_.offer(offer);
    if (want != Want::Nothing) to_do_.push_back({places_.size(), want});
    places_.push_back(std::move(place));
  }

  void serve(marking::Batch::Wanted wanted) {
    const auto [file, want] = wanted;
    if (want == Want::Entries) {
      list(file);
      return;
    }
    const std::optional<std::string> bytes = read(file);
    if (const auto cells = want == Want::Cells ? bytes.and_then(code_cells_in) : std::nullopt) {
      batch_.take_cells(file, *cells);
    } else {
      batch_.take(file, want == Want::Bytes ? bytes : std::nullopt);
    }
  }

  void list(std::size_t zip) {
    const Entries& entries = entries_of(zip);
    if (!entries) batch_.take(zip, std::nullopt);
    for (std::size_t at = 0; entries && at < entries->size(); ++at) {
      offer({.zip = zip, .path = (*entries)[at].name, .bytes = (*entries)[at].bytes},
            {.zip = zip, .entry = at, .depth = places_[zip].depth + 1});
    }
  }

  std::optional<std::string> read(std::size_t file) {
    const Place& place = places_[file];
    if (!place.zip) return place.on_disk.read();
    const Entries& entries = entries_of(*place.zip);
    if (!entries || place.entry >= entries->size()) return std::nullopt;
    const FoundFile& entry = (*entries)[place.entry];
    return entry.is_link ? std::nullopt : entry.read();
  }

  // Only one zip of each depth is held, so that a class's are never all in memory.
  const Entries& entries_of(std::size_t zip) {
    const Place& place = places_[zip];
    auto& [held, entries] = open_[place.depth];
    if (held == zip) return entries;
    held = zip;
    entries.reset();
    if (place.zip) {
      entries = read(zip).and_then(entries_of_zip);
    } else if (place.on_disk.bytes > 0) {
      entries = entries_of_zip_at(place.on_disk.name);
    }
    return entries;
  }

  marking::Batch batch_;
  std::deque<Place> places_;
  std::deque<marking::Batch::Wanted> to_do_;
  std::map<std::size_t, std::pair<std::optional<std::size_t>, Entries>> open_;
};

}  // namespace

Result<std::vector<marking::Row>> gather(std::span<const std::string> paths,
                                         const marking::Course& course) {
  Gatherer gatherer;
  std::uint32_t arrival = 0;
  bool was_program = false;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = fs::is_directory(fs::status(path, error));
    if (error)
      return failure("unreadable",
                     Text(msg::cannot_read, excerpt(path, 200), Text::literal(error.message())));
    std::vector<FoundFile> found;
    if (is_folder) {
      find_files(path, found);
    } else {
      found.push_back(file_at(path));
    }
    if (found.size() > marking::kMostFilesOnDisk)
      return failure("too_many_files",
                     Text(marking::say::too_many_files, marking::kMostFilesOnDisk));

    // A later path holds later hand-ins, but a shell's pattern gives one hand-in as many paths.
    const bool is_program = !is_folder && marking::kind_of(path) != marking::FileKind::Zip;
    if (!is_program || !was_program) ++arrival;
    was_program = is_program;
    for (FoundFile& file : found) gatherer.offer(std::move(file), arrival, !is_folder);
  }
  return gatherer.finish(course);
}

}  // namespace nimbell::cli
