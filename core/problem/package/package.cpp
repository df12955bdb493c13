#include "core/problem/package/package.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/folder.hpp"
#include "core/problem/package/listing.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

bool has_role(const Package& package, JuryProgram::Role role) {
  return std::ranges::count(package.programs, role, &JuryProgram::role) > 0;
}

// Takes a first line that is a title out of the statement.
std::string take_heading(Statement& statement) {
  constexpr std::string_view kMark = "# ";
  std::string& text = statement.text;
  if (statement.format != Statement::Format::Markdown || !text.starts_with(kMark)) return "";
  const std::size_t end = std::min(text.find('\n'), text.size());
  std::string heading(trimmed(std::string_view(text).substr(kMark.size(), end - kMark.size())));
  text.erase(0, end);
  return heading;
}

void settle_title(Package& package, std::string_view name) {
  constexpr int kLongest = 120;
  std::array<std::string, 2> titles;
  for (const Language language : {Language::English, Language::Korean}) {
    std::string title = package.title.in(language);
    if (const auto found = package.statements.find(language); found != package.statements.end()) {
      Statement rest = found->second;
      const std::string heading = take_heading(rest);
      if (title.empty()) title = heading;
      if (title == heading) found->second = std::move(rest);
    }
    titles.at(static_cast<std::size_t>(language)) =
        excerpt(title.empty() ? name : title, kLongest).in(language);
  }
  package.title = Text::translated(titles[0], titles[1]);
}

// A problem that names no sample shows its shortest test.
void order_tests(std::vector<GivenTest>& tests) {
  constexpr std::size_t kLongestSample = 2000;
  std::ranges::stable_sort(tests, {}, [](const GivenTest& test) {
    return std::tuple(!test.is_sample, test.is_sample ? 0 : test.input.size());
  });
  if (tests.empty() || !tests[0].answer) return;
  tests[0].is_sample |=
      tests[0].input.size() + tests[0].answer.value_or("").size() <= kLongestSample;
}

// Without a right solution, only what has an answer of its own is a test.
void drop_unanswered(Package& package) {
  std::vector<std::string> paths;
  for (const GivenTest& test : package.tests) {
    if (!test.answer) paths.push_back(test.path);
  }
  note_files(package.notes, msg::package::no_answer_file, paths);
  std::erase_if(package.tests, [](const GivenTest& test) { return !test.answer; });

  const auto makes_unanswered = [](const JuryProgram& program) {
    return program.role == JuryProgram::Role::Generator ||
           (program.role == JuryProgram::Role::SingleGenerator && !program.answer);
  };
  if (std::erase_if(package.programs, makes_unanswered) > 0)
    package.gaps.emplace_back(msg::package::no_solution);
}

std::uint64_t fnv1a(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

// It is the same in any wrapping folder, and with any copy of testlib.h.
std::string digest_of(const std::set<std::string>& paths,
                      const std::map<std::string, std::uint64_t>& hashes, std::string_view root) {
  std::string listing;
  for (const std::string& path : paths) {
    if (path.starts_with(root) && base_name(path) != kTestlib)
      listing += path.substr(root.size()) + ' ' + std::to_string(hashes.at(path)) + '\n';
  }
  return std::to_string(fnv1a(listing));
}

Result<Package> completed(Package package, std::string_view name) {
  using enum JuryProgram::Role;
  namespace say = msg::package;
  settle_title(package, name);
  // The fastest solution is tried first.
  std::ranges::stable_sort(package.programs, {}, [](const JuryProgram& program) {
    return source_language(program.language).slowness;
  });
  if (!has_role(package, Solution)) drop_unanswered(package);
  order_tests(package.tests);
  if (package.has_several_answers && !has_role(package, Checker))
    package.notes.emplace_back(say::no_checker);
  if (!package.has_every_validator) package.notes.emplace_back(say::not_shrunk);
  if (!package.link.starts_with("https://") && !package.link.starts_with("http://"))
    package.link.clear();

  if (!package.tests.empty() || has_role(package, Generator) || has_role(package, SingleGenerator))
    return package;
  std::vector<Text> causes{say::no_tests};
  for (const auto* more : {&package.notes, &package.gaps})
    causes.insert(causes.end(), more->begin(), more->end());
  return failure("no_tests", Text::join(std::move(causes), " "));
}

}  // namespace

bool lacks_testlib(std::span<const PackageFile> files) {
  const auto is_it = [](const auto& file) {
    return base_name(file.path) == kTestlib && !file.is_link;
  };
  const auto names_it = [](const PackageFile& file) {
    return !test_part(file.path) && file.contents.contains(kTestlib);
  };
  return std::ranges::none_of(files, is_it) && std::ranges::any_of(files, names_it);
}

Result<Package> read_package(std::string_view name, std::vector<PackageFile> files,
                             const YamlReader& read_yaml) {
  std::erase_if(files, [](const PackageFile& file) { return is_hidden(file.path); });
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const PackageFile& file : files) paths.push_back(file.path);
  const auto root = root_of(paths);
  if (!root) return std::unexpected(root.error());

  std::map<std::string, std::uint64_t> hashes;
  for (const PackageFile& file : files) hashes[file.path] = fnv1a(file.contents);
  Folder folder(std::move(files), *root, read_yaml);
  auto package = folder.has("problem.yaml") ? read_kattis(folder) : read_testcase_ac(folder);
  if (!package) return package;
  note_files(package->gaps, msg::package::leads_outside, folder.broken_links());
  package->paths_used = folder.paths_used();
  package->digest = digest_of(package->paths_used, hashes, *root);
  const std::string top = root->substr(0, root->find('/'));
  return completed(std::move(*package), name.empty() ? top : name);
}

}  // namespace nimbell::check
