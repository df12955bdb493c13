#include "core/marking/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "core/input/file_names.hpp"
#include "core/marking/hand_in.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::marking {

std::string_view without_txt(std::string_view path) {
  const std::string_view rest = path.substr(0, path.rfind('.'));
  return has_ending(path, {".txt"}) && check::source_file_named(rest) ? rest : path;
}

FileKind kind_of(std::string_view path) {
  if (path.ends_with('/')) return FileKind::Folder;
  if (base_name(path) == kRecordName) return FileKind::Record;
  if (check::source_file_named(without_txt(path))) return FileKind::Program;
  // The second is a copy, as Colab names it in Korean.
  if (has_ending(path, {".ipynb", ".ipynb\uC758 \uC0AC\uBCF8"})) return FileKind::Notebook;
  if (has_ending(path, {".zip"})) return FileKind::Zip;
  if (has_ending(path, {".7z", ".alz", ".egg", ".gz", ".rar", ".tar", ".tgz"}))
    return FileKind::Archive;
  const bool is_document =
      has_ending(path, {".cs", ".doc", ".docx", ".exe", ".go", ".heic", ".hwp", ".hwpx", ".jpeg",
                        ".jpg", ".kt", ".pdf", ".png", ".rb", ".rs", ".sln", ".swift", ".ts"});
  return is_document ? FileKind::Document : FileKind::Other;
}

bool is_tools(std::string_view name) {
  constexpr auto kFolders =
      std::to_array<std::string_view>({"__pycache__", "CMakeFiles", "Debug", "Release",
                                       "node_modules", "site-packages", "venv", "x64"});
  return is_hidden(name) || name.starts_with("cmake-build-") ||
         std::ranges::count(kFolders, name) > 0;
}

}  // namespace nimbell::marking
