// What a file or a folder among a class's is, by its name alone.
#pragma once

#include <cstdint>
#include <string_view>

namespace nimbell::marking {

enum class FileKind : std::uint8_t {
  Program,
  Notebook,
  Zip,
  Record,    // of a hand-in
  Archive,   // of a kind that cannot be opened
  Document,  // which may be all that someone has handed in
  Folder,
  Other,
};

constexpr bool holds_program(FileKind kind) {
  return kind == FileKind::Program || kind == FileKind::Notebook;
}

// A folder's path ends with a slash.
FileKind kind_of(std::string_view path);

// "main.c" of "main.c.txt", as Notepad saves it.
std::string_view without_txt(std::string_view path);

// Whether a file or folder of this name is hidden, or is made by an editor or a build.
bool is_tools(std::string_view name);

}  // namespace nimbell::marking
