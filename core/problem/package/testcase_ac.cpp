// testcase.ac's form. A folder of inputs and answers is the same with no programs.
#include <algorithm>
#include <array>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/folder.hpp"
#include "core/problem/package/listing.hpp"
#include "core/problem/source_languages.hpp"
#include "core/support/characters.hpp"

namespace nimbell::check {
namespace {

constexpr unsigned kAssumedMegabytes = 512;

// In Korean too.
constexpr std::array kWordsForSample{"sample", "example", "\uC608\uC81C"};
constexpr std::array kWordsForStatement{"description", "statement", "problem", "\uBB38\uC81C",
                                        "readme"};

Result<void> read_metadata(const Folder& folder, Package& package) {
  const auto metadata = folder.settings("metadata.yaml");
  if (!metadata) return std::unexpected(metadata.error());
  const auto milliseconds = metadata->number("timeLimitMs", 10, 600'000);
  const auto megabytes = metadata->number("memoryLimitMb", 1, 16'384);
  if (!milliseconds) return std::unexpected(milliseconds.error());
  if (!megabytes) return std::unexpected(megabytes.error());

  package.limits = {.seconds = milliseconds->value_or(1000 * kAssumedSeconds) / 1000,
                    .megabytes = static_cast<unsigned>(megabytes->value_or(kAssumedMegabytes)),
                    .is_stated = milliseconds->has_value()};
  package.title = Text::literal(metadata->first("title"));
  package.link = metadata->first("externalLink");
  package.has_several_answers = in_lower_case(metadata->first("isSpecialJudge")) == "true";
  if (in_lower_case(metadata->first("outputOnly")) == "true")
    package.tests.push_back({"outputOnly", as_input(""), std::nullopt});
  return {};
}

void read_programs(Folder& folder, Package& package) {
  using enum JuryProgram::Role;
  std::vector<std::string> unknown;
  for (const std::string& path : folder.paths_under("")) {
    const auto role = role_of(path);
    if (!role) {
      if (source_file_named(path) && !base_name(path).starts_with("rejected"))
        unknown.push_back(path);
      continue;
    }
    package.has_several_answers |= role == Checker;
    auto program = folder.program(*role, path);
    if (!program) {
      const bool makes_tests = role == Generator || role == SingleGenerator;
      (makes_tests ? package.gaps : package.notes).push_back(program.error());
      package.has_every_validator &= role != Validator;
      continue;
    }
    if (folder.has(path + ".out")) program->answer = folder.take_answer(path + ".out");
    package.programs.push_back(std::move(*program));
  }
  note_files(package.notes, msg::package::unknown_program, unknown);
}

void read_pairs(Folder& folder, Package& package) {
  std::vector<std::pair<std::string, std::string>> inputs;  // with their keys
  std::map<std::string, std::string> answers;               // by key
  for (const std::string& path : folder.paths_under("")) {
    const auto part = test_part(path);
    const bool is_of_program = role_of(path.substr(0, path.rfind('.'))).has_value();
    if (!part || is_of_program) continue;
    if (part->is_input) {
      inputs.emplace_back(path, part->key);
    } else if (!answers.contains(part->key) || path.ends_with(".ans")) {
      // Where there are both, the other is usually what somebody's program printed.
      answers[part->key] = path;
    }
  }

  for (const auto& [path, key] : inputs) {
    GivenTest test{path, folder.take_input(path), std::nullopt};
    if (const auto answer = answers.extract(key)) test.answer = folder.take_answer(answer.mapped());
    const std::string lower = in_lower_case(path);
    test.is_sample = test.answer && std::ranges::any_of(kWordsForSample, [&](const char* word) {
                       return lower.contains(word);
                     });
    package.tests.push_back(std::move(test));
  }
  std::vector<std::string> unpaired;
  unpaired.reserve(answers.size());
  for (const auto& [key, path] : answers) unpaired.push_back(path);
  note_files(package.notes, msg::package::no_input_file, unpaired);
}

// Those with the most telling name, or else any Markdown.
std::vector<std::string> statement_paths(const Folder& folder) {
  const auto all_that = [&](std::string_view start, bool may_be_plain) {
    std::vector<std::string> paths = folder.paths_under("");
    std::erase_if(paths, [&](const std::string& path) {
      const std::string lower = in_lower_case(path);
      const bool is_plain = may_be_plain && lower.ends_with(".txt") && !test_part(path);
      return !lower.starts_with(start) || !(lower.ends_with(".md") || is_plain);
    });
    return paths;
  };
  for (const char* word : kWordsForStatement) {
    if (std::vector<std::string> paths = all_that(word, true); !paths.empty()) return paths;
  }
  return all_that("", false);
}

}  // namespace

Result<Package> read_testcase_ac(Folder& folder) {
  Package package;
  if (const auto read = read_metadata(folder, package); !read) return std::unexpected(read.error());
  package.statements = folder.statements_among(statement_paths(folder));
  read_programs(folder, package);
  read_pairs(folder, package);
  std::vector<std::string> unread = folder.paths_under("");
  std::erase_if(unread, [&](const std::string& path) {
    return !may_hold_test(path) || test_part(path) || folder.is_used(path);
  });
  note_files(package.notes, msg::package::unknown_file, unread);
  return package;
}

}  // namespace nimbell::check
