#include "core/problem/package/listing.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/source_languages.hpp"
#include "core/support/characters.hpp"

namespace nimbell::check {
namespace {

constexpr std::string_view kKoreanInput = "\uC785\uB825";
constexpr std::string_view kKoreanOutput = "\uCD9C\uB825";
constexpr std::string_view kKoreanAnswer = "\uC815\uB2F5";

bool is_number(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, is_digit);
}

bool is_program(std::string_view path) {
  return source_file_named(path) || has_ending(path, {".rs", ".go", ".kt", ".cs", ".rb", ".swift"});
}

bool is_document(std::string_view path) {
  return is_picture(path) || has_ending(path, {".h", ".hh", ".hpp", ".yaml", ".md", ".tex"});
}

bool is_settings(std::string_view path) {
  return base_name(path) == "problem.yaml" || base_name(path) == "metadata.yaml";
}

// The folder that holds them all.
std::string_view common_folder(std::span<const std::string> paths) {
  std::optional<std::string_view> common;
  for (const std::string& path : paths) {
    if (base_name(path) == kTestlib) continue;
    const std::string_view before = common.value_or(path);
    common = folder_of({before.begin(), std::ranges::mismatch(before, path).in1});
  }
  return common.value_or("");
}

// The letters that a path begins with, or one of the Korean words, or else its first byte.
std::string_view first_word(std::string_view path) {
  for (const std::string_view word : {kKoreanInput, kKoreanOutput, kKoreanAnswer}) {
    const bool goes_on =
        path.size() > word.size() && static_cast<unsigned char>(path[word.size()]) >= 0x80;
    if (path.starts_with(word) && !goes_on) return word;
  }
  return path.substr(
      0, std::max<std::size_t>(path.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), 1));
}

// Polygon has 01 and 01.a. A longer number is more likely a program that has been built.
std::optional<TestPart> part_of_polygon(std::string_view path) {
  const bool is_input = !path.ends_with(".a");
  path.remove_suffix(is_input ? 0 : 2);
  if (base_name(path).size() > 3 || !is_number(base_name(path))) return std::nullopt;
  return TestPart{is_input, std::string(path)};
}

// A contest's problems go by letters, and a judge's by long numbers.
std::set<std::string_view> folders_of_problems(std::span<const std::string> paths,
                                               std::string_view root) {
  std::set<std::string_view> folders;
  for (const std::string_view path : paths) {
    const std::size_t end = path.find('/', root.size());
    if (end == std::string_view::npos || !test_part(path)) continue;
    const std::string_view name = path.substr(root.size(), end - root.size());
    if (is_number(name) ? name.size() >= 4 && name[0] != '0' : name.size() == 1)
      folders.insert(path.substr(0, end + 1));
  }
  return folders;
}

std::size_t count_of_pairs(std::span<const std::string> paths) {
  std::array<std::set<std::string>, 2> keys;
  for (const std::string& path : paths) {
    if (auto part = test_part(path)) keys.at(part->is_input ? 1 : 0).insert(std::move(part->key));
  }
  return static_cast<std::size_t>(
      std::ranges::count_if(keys[0], [&](const auto& key) { return keys[1].contains(key); }));
}

}  // namespace

bool is_picture(std::string_view path) {
  return has_ending(path, {".png", ".jpg", ".jpeg", ".gif"});
}

bool is_wanted(std::string_view path) {
  return !is_hidden(path) &&
         (source_file_named(path) || is_document(path) || test_part(path) || may_hold_test(path));
}

bool may_hold_test(std::string_view path) {
  return has_ending(path, {".txt", ".dat"}) || is_number(path.substr(path.find_last_of("./") + 1));
}

Result<void> require_within_limits(std::span<const ListedFile> files) {
  namespace say = msg::package;
  if (files.size() > kMostPackageFiles)
    return failure("too_many_files", Text(say::too_many_files, kMostPackageFiles));
  std::uint64_t total = 0;
  for (const auto& [path, bytes] : files) {
    if (!is_wanted(path)) continue;
    if (bytes > kMostFileMegabytes << 20)
      return failure("too_many_bytes",
                     Text(say::file_too_large, kMostFileMegabytes, excerpt(path, 80)));
    total += bytes;
  }
  if (total <= kMostPackageMegabytes << 20) return {};
  return failure("too_many_bytes", Text(say::too_large, kMostPackageMegabytes));
}

// A student may hand in a generator or some tests too, so what decides is how many other programs
// there are, and in how many places.
bool is_problem(std::span<const std::string> paths) {
  constexpr std::size_t kMostOtherPrograms = 4;
  if (std::ranges::any_of(paths, is_settings)) return true;
  std::set<JuryProgram::Role> roles;
  std::set<std::string_view> folders;
  std::size_t others = 0;
  for (const std::string& path : paths) {
    if (const auto role = role_of(path)) {
      roles.insert(*role);
    } else if (is_program(path) && !base_name(path).starts_with("rejected")) {
      folders.insert(folder_of(path));
      ++others;
    }
  }
  const std::size_t pairs = count_of_pairs(paths);
  const bool has_inputs = roles.size() > 1 || std::ranges::any_of(paths, [](const auto& path) {
                            return test_part(path).has_value();
                          });
  const bool has_tests = (roles.contains(JuryProgram::Role::Solution) && has_inputs) ||
                         pairs >= std::max<std::size_t>(others, 1);
  return has_tests && others <= kMostOtherPrograms && folders.size() <= 1;
}

bool marks_problem(std::string_view path) {
  return is_settings(path) || role_of(path) == JuryProgram::Role::Solution;
}

Result<std::string> root_of(std::span<const std::string> paths) {
  std::set<std::string_view> marked;
  for (const std::string& path : paths) {
    if (marks_problem(path)) marked.insert(folder_of(path));
  }
  if (marked.empty()) {
    marked = folders_of_problems(paths, common_folder(paths));
    if (marked.size() < 2) return std::string(common_folder(paths));
  }

  const std::string_view root = *marked.begin();
  const auto is_outside = [&](std::string_view path) { return !path.starts_with(root); };
  if (const auto other = std::ranges::find_if(marked, is_outside); other != marked.end())
    return failure("several_problems",
                   Text(msg::package::several, excerpt(root, 80), excerpt(*other, 80)));
  // A solution may lie in a folder beside that of the tests.
  const auto is_test_outside = [&](const auto& path) {
    return is_outside(path) && test_part(path);
  };
  const bool is_whole =
      std::ranges::any_of(paths, is_settings) || std::ranges::none_of(paths, is_test_outside);
  return std::string(is_whole ? root : common_folder(paths));
}

std::optional<JuryProgram::Role> role_of(std::string_view path) {
  using enum JuryProgram::Role;
  constexpr auto kStarts =
      std::to_array<std::pair<std::string_view, JuryProgram::Role>>({{"correct", Solution},
                                                                     {"generator", Generator},
                                                                     {"singlegen", SingleGenerator},
                                                                     {"validator", Validator},
                                                                     {"checker", Checker}});
  const std::string name = in_lower_case(base_name(path));
  for (const auto& [start, role] : kStarts) {
    if (name.starts_with(start) && is_program(name)) return role;
  }
  return std::nullopt;
}

// The last word for "input" or "output" decides, as in 1.in, 1.out.txt, input1.txt and out/1.txt.
std::optional<TestPart> test_part(std::string_view path) {
  constexpr auto kOfInput =
      std::to_array<std::string_view>({"in", "inp", "input", "inputs", kKoreanInput});
  constexpr auto kOfAnswer =
      std::to_array<std::string_view>({"out", "output", "outputs", "ans", "answer", "answers",
                                       "expected", "sol", kKoreanOutput, kKoreanAnswer});
  if (is_program(path) || is_document(path)) return std::nullopt;

  const std::string lower = in_lower_case(path);
  std::optional<bool> is_input;
  std::string key;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = first_word(rest);
    const bool is_of_input = std::ranges::count(kOfInput, word) > 0;
    const bool tells = is_of_input || std::ranges::count(kOfAnswer, word) > 0;
    if (tells) is_input = is_of_input;
    key += tells ? "*" : word;
    rest.remove_prefix(word.size());
  }
  if (!is_input && base_name(lower).starts_with("testcase")) is_input = true;
  if (!is_input) return part_of_polygon(lower);
  // Notepad adds this ending to one file, and perhaps not to the other.
  if (key.ends_with(".txt")) key.resize(key.rfind('.'));
  return TestPart{*is_input, std::move(key)};
}

}  // namespace nimbell::check
