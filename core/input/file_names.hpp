// The names of files, as folders and zips from any system have them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace nimbell {

// From CP949, Windows' slashes, and the separate letters in which macOS stores Hangul.
std::string file_name_from(std::string_view bytes);

// For an entry that its zip does not flag as UTF-8. Such a name is Korean Windows' if it can be,
// though some of those are valid UTF-8 too. A Mac writes UTF-8 without the flag.
std::string unflagged_name_from(std::string_view bytes);

// By name, with 2 before 10.
bool comes_before(std::string_view path, std::string_view other);

// In any letter case. The endings are in lower case.
bool has_ending(std::string_view path, std::initializer_list<std::string_view> endings);

// The path up to the first file or folder whose name passes the test, or nothing.
std::string_view path_up_to(std::string_view path, bool (*test)(std::string_view name));

// Whether any part of the path is. macOS puts a second file of each name into its zips, under
// __MACOSX.
bool is_hidden(std::string_view path);

// "a/b/" of "a/b/c.txt". It is empty at the top.
inline std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

// "c.txt" of "a/b/c.txt".
inline std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

}  // namespace nimbell
