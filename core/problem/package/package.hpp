// A problem that is a folder of files, in any of its forms. docs/any-problem.md describes them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/messages/diagnostic.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::check {

// One of the problem's own programs.
struct JuryProgram {
  enum class Role : std::uint8_t { Solution, Generator, SingleGenerator, Validator, Checker };

  Role role = Role::Solution;
  std::string path;
  std::string language;  // an id of kSourceLanguages
  std::string source;
  std::vector<File> headers{};          // by the names that the source includes them by
  std::optional<std::string> answer{};  // to a single generator's input, if one is given
};

// What a Kattis package passes to its programs for one test.
struct TestArguments {
  std::map<std::string, std::vector<std::string>> validators{};  // by name, or "" for any
  std::vector<std::string> checker{};
};

struct GivenTest {
  std::string path;
  std::string input;
  std::optional<std::string> answer;
  bool is_sample = false;  // it then has an answer
  TestArguments arguments{};
};

struct Statement {
  enum class Format : std::uint8_t { Plain, Markdown, Latex };

  Format format = Format::Plain;
  std::string text;
  std::string folder;  // among the files as they were given, which its pictures are named from
};

struct Package {
  // Pairs of files are the first with no programs.
  enum class Form : std::uint8_t { TestcaseAc, Kattis };

  Form form = Form::TestcaseAc;
  Text title{};
  std::map<Language, Statement> statements{};  // in both, or in neither
  std::string link{};                          // to where it was set
  Limits limits{};

  std::vector<GivenTest> tests{};       // the samples first, and then from the shortest
  std::vector<JuryProgram> programs{};  // right solutions in the order in which to try them
  bool has_several_answers = false;
  bool has_every_validator = true;

  // What cannot be used, and why. The gaps are of tests that then go unmade, so they bar a pass.
  std::vector<Text> notes{};
  std::vector<Text> gaps{};

  // With these files alone it is the same problem, so no other need be passed on.
  std::set<std::string> paths_used{};
  std::string digest{};  // of those files, which stored problems go by, so it must never change

  bool has_generator() const {
    return std::ranges::count(programs, JuryProgram::Role::Generator, &JuryProgram::role) > 0;
  }
};

// The scalars of a YAML file, each under its keys joined by '/'. A list's items share their keys.
using Settings = std::vector<std::pair<std::string, std::string>>;

// Each host has a library for this. It gives the library's words for an error.
using YamlReader = std::function<std::expected<Settings, std::string>(const std::string& text)>;

struct PackageFile {
  std::string path;      // as file_name_from() gives it
  std::string contents;  // any bytes; empty unless is_wanted() holds
  bool is_link = false;  // the contents are then its target
};

// `name` is that of the folder or the zip, for want of a title.
Result<Package> read_package(std::string_view name, std::vector<PackageFile> files,
                             const YamlReader& read_yaml);

// Whether a host should look for one elsewhere, and add it.
bool lacks_testlib(std::span<const PackageFile> files);

// As a judge sends it: in UTF-8, with a line feed after each line.
std::string as_input(std::string_view bytes);

}  // namespace nimbell::check
