// A problem's files by their paths from its own folder, and what both forms read alike.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem/package/package.hpp"

namespace nimbell::check {

// For a problem that states none.
inline constexpr double kAssumedSeconds = 2;

struct SettingsFile {
  std::string path;
  Settings settings;

  std::vector<std::string> all(std::string_view key) const;
  std::string first(std::string_view key) const;  // or else empty

  // Nothing if it is not given or is 0, and an error if it is not within the bounds.
  Result<std::optional<double>> number(std::string_view key, unsigned least, unsigned most) const;
};

class Folder {
 public:
  Folder(std::vector<PackageFile> files, std::string_view root, const YamlReader& read_yaml);

  // In the order of their names.
  std::vector<std::string> paths_under(std::string_view folder) const;
  bool has(const std::string& path) const { return files_.contains(path); }

  // By their paths as they were given. Reading a file uses it.
  const std::set<std::string>& paths_used() const { return used_; }
  bool is_used(const std::string& path) const { return used_.contains(root_ + path); }
  void use(const std::string& path) const { used_.insert(root_ + path); }

  // In UTF-8, with line feeds.
  std::string text(const std::string& path) const;

  // Tests may be large, so each is moved out, and can be taken only once.
  std::string take_input(const std::string& path);
  std::string take_answer(const std::string& path);

  // A file that is not there has none.
  Result<SettingsFile> settings(const std::string& path) const;

  // Or else why it cannot be run.
  std::expected<JuryProgram, Text> program(JuryProgram::Role role, const std::string& path) const;

  // Of these, the best for each language, going by tags as in problem.ko.md.
  std::map<Language, Statement> statements_among(const std::vector<std::string>& paths) const;

  const std::vector<std::string>& broken_links() const { return broken_links_; }

 private:
  void add_headers(const std::string& text, std::string_view folder,
                   std::vector<File>& headers) const;

  std::string root_;
  std::map<std::string, std::string> files_;
  mutable std::set<std::string> used_;
  std::string testlib_path_;
  std::optional<std::string> testlib_;
  std::vector<std::string> broken_links_;
  const YamlReader& read_yaml_;
};

// Adds a sentence on these files, unless there are none.
void note_files(std::vector<Text>& notes, const Message& sentence,
                const std::vector<std::string>& paths);

// Each leaves to read_package() what needs no knowledge of its form.
Result<Package> read_testcase_ac(Folder& folder);
Result<Package> read_kattis(Folder& folder);

}  // namespace nimbell::check
