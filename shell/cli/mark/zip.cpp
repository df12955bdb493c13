#include "shell/cli/mark/zip.hpp"

#include <zip.h>

#include <memory>
#include <utility>

namespace nimbell::cli {
namespace {

struct OpenZip {
  std::string bytes;
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, zip_discard};
};

std::optional<std::string> read_entry(zip_t* archive, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive, entry.index, 0), zip_fclose);
  if (!file) return std::nullopt;
  std::string contents(entry.size, '\0');
  char beyond = 0;
  // libzip compares the checksum only once it is asked for more than there is.
  const bool is_whole =
      std::cmp_equal(zip_fread(file.get(), contents.data(), entry.size), entry.size) &&
      zip_fread(file.get(), &beyond, 1) == 0;
  return is_whole ? std::optional(std::move(contents)) : std::nullopt;
}

}  // namespace

std::optional<std::vector<FoundFile>> entries_of_zip(std::string bytes) {
  const auto zip = std::make_shared<OpenZip>(OpenZip{std::move(bytes)});
  zip_source_t* const source =
      zip_source_buffer_create(zip->bytes.data(), zip->bytes.size(), 0, nullptr);
  zip->archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip->archive) zip_source_free(source);
  // To libzip, an empty file is a zip with no entries.
  if (!zip->archive || zip->bytes.empty()) return std::nullopt;

  std::vector<FoundFile> entries;
  zip_stat_t entry{};
  for (zip_uint64_t index = 0;
       zip_stat_index(zip->archive.get(), index, ZIP_FL_ENC_RAW, &entry) == 0; ++index)
    entries.push_back(
        {entry.name, entry.size, [zip, entry] { return read_entry(zip->archive.get(), entry); }});
  return entries;
}

}  // namespace nimbell::cli
