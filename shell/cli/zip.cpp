#include "shell/cli/zip.hpp"

#include <sys/stat.h>
#include <zip.h>
#include <zlib.h>

#include <ctime>
#include <memory>
#include <utility>

#include "core/input/file_names.hpp"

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

// A Unix file's mode is in the upper half of its attributes.
constexpr int kModeShift = 16;

bool is_link(zip_t* archive, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> kModeShift);
}

// Unless an entry is flagged as UTF-8, libzip's strict reading converts its name from CP437.
std::string name_of(zip_t* archive, const zip_stat_t& entry) {
  const char* const strict = zip_get_name(archive, entry.index, ZIP_FL_ENC_STRICT);
  const bool is_flagged = strict != nullptr && std::string_view(strict) == entry.name;
  return is_flagged ? file_name_from(entry.name) : unflagged_name_from(entry.name);
}

std::vector<FoundFile> entries_in(const std::shared_ptr<OpenZip>& zip) {
  std::vector<FoundFile> entries;
  zip_stat_t entry{};
  for (zip_uint64_t index = 0;
       zip_stat_index(zip->archive.get(), index, ZIP_FL_ENC_RAW, &entry) == 0; ++index)
    entries.push_back({name_of(zip->archive.get(), entry), entry.size,
                       [zip, entry] { return read_entry(zip->archive.get(), entry); },
                       is_link(zip->archive.get(), index)});
  return entries;
}

}  // namespace

std::optional<std::vector<FoundFile>> entries_of_zip_at(const std::string& path) {
  const auto zip = std::make_shared<OpenZip>();
  zip->archive.reset(zip_open(path.c_str(), ZIP_RDONLY, nullptr));
  return zip->archive ? std::optional(entries_in(zip)) : std::nullopt;
}

std::optional<std::vector<FoundFile>> entries_of_zip(std::string bytes) {
  const auto zip = std::make_shared<OpenZip>(OpenZip{std::move(bytes)});
  zip_source_t* const source =
      zip_source_buffer_create(zip->bytes.data(), zip->bytes.size(), 0, nullptr);
  zip->archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip->archive) zip_source_free(source);
  // To libzip, an empty file is a zip with no entries.
  if (!zip->archive || zip->bytes.empty()) return std::nullopt;
  return entries_in(zip);
}

std::optional<std::string> zip_of(std::span<const check::PackageFile> files) {
  constexpr std::time_t kYear2000 = 946'728'000;
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(memory.get());
  zip_t* const archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  bool is_whole = true;
  for (const auto& [path, contents, is_a_link] : files) {
    zip_source_t* const source = zip_source_buffer(archive, contents.data(), contents.size(), 0);
    const auto index =
        static_cast<zip_uint64_t>(zip_file_add(archive, path.c_str(), source, ZIP_FL_ENC_UTF_8));
    const zip_uint32_t mode = (is_a_link ? S_IFLNK : S_IFREG) | 0644;
    is_whole &= zip_file_set_mtime(archive, index, kYear2000, 0) == 0;
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << kModeShift);
  }
  zip_stat_t made{};
  if (zip_close(archive) != 0 || zip_source_stat(memory.get(), &made) != 0) return std::nullopt;
  std::string bytes(made.size, '\0');
  zip_source_open(memory.get());
  is_whole &= std::cmp_equal(zip_source_read(memory.get(), bytes.data(), made.size), made.size);
  zip_source_close(memory.get());
  return is_whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::vector<std::uint8_t>> deflated(std::string_view text) {
  const std::vector<std::uint8_t> plain(text.begin(), text.end());
  uLongf size = compressBound(plain.size());
  std::vector<std::uint8_t> packed(size);
  if (compress2(packed.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION) != Z_OK)
    return std::nullopt;
  packed.resize(size);
  return packed;
}

}  // namespace nimbell::cli
