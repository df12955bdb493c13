// The problem package format of Kattis and the ICPC, in its legacy version and those since 2023.
#include <algorithm>
#include <ranges>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/folder.hpp"
#include "core/problem/package/tokens.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

using Role = JuryProgram::Role;

// The format leaves it to the judge.
constexpr unsigned kUsualMegabytes = 1024;

std::vector<std::string> words_in(const std::vector<std::string>& texts) {
  std::vector<std::string> words;
  for (const std::string& text : texts) {
    for (const auto word : std::views::split(text, ' ')) {
      if (!word.empty()) words.emplace_back(word.begin(), word.end());
    }
  }
  return words;
}

std::unexpected<Diagnostic> needs(std::string_view feature) {
  return failure("unsupported_problem", Text(msg::package::unsupported, excerpt(feature, 80)));
}

Result<void> require_pass_or_fail(const Folder& folder, const SettingsFile& problem) {
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : words_in(problem.all(key))) {
      if (word == "interactive") return failure("unsupported_problem", msg::package::interactive);
      if (word.starts_with("scor")) return failure("unsupported_problem", msg::package::scored);
      if (word != "pass-fail" && word != "default" && word != "custom") return needs(word);
    }
  }
  for (const std::string& path : folder.paths_under("")) {
    if (path.starts_with("include/") || path.contains(".files/")) return needs(path);
  }
  return {};
}

// Without a time limit, the judge derives one from the accepted solutions, in slow languages too.
Result<Limits> limits_in(const SettingsFile& problem) {
  const auto seconds = problem.number("limits/time_limit", 0, 600);
  const auto megabytes = problem.number("limits/memory", 1, 16'384);
  if (!seconds) return std::unexpected(seconds.error());
  if (!megabytes) return std::unexpected(megabytes.error());
  return Limits{.seconds = seconds->value_or(kAssumedSeconds),
                .megabytes = static_cast<unsigned>(megabytes->value_or(kUsualMegabytes)),
                .stretches_time = !seconds->has_value(),
                .is_stated = seconds->has_value()};
}

Text name_in(const SettingsFile& problem) {
  std::string english = problem.first("name/en");
  for (const auto& [key, value] : problem.settings) {
    if (english.empty() && (key == "name" || key.starts_with("name/"))) english = value;
  }
  const std::string korean = problem.first("name/ko");
  return english.empty() ? Text() : Text::translated(english, korean.empty() ? english : korean);
}

void put_in_constants(const SettingsFile& problem, std::string& text) {
  constexpr std::string_view kStart = "constants/";
  for (const auto& [key, value] : problem.settings) {
    if (!key.starts_with(kStart)) continue;
    std::string name = key.substr(kStart.size());
    if (name.ends_with("/value")) name.resize(name.rfind('/'));
    std::ranges::replace(name, '/', '.');
    const std::string mark = "{{" + name + "}}";
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += value.size())
      text.replace(at, mark.size(), value);
  }
}

// What one file of settings says takes the place of what the groups above it have said.
Result<void> apply_settings(const SettingsFile& file, TestArguments& arguments) {
  if (!file.first("args").empty()) return needs(file.path + ": args");
  for (const std::string suffix : {"_flags", "_args"}) {
    const std::string of_input = "input_validator" + suffix;
    const std::string of_output = "output_validator" + suffix;
    const std::string named = file.first(of_input + "/name");
    for (const auto& [key, value] : file.settings) {
      const std::vector<std::string> words = words_in(file.all(key));
      if (key == of_output || key == of_output + "/flags") arguments.checker = words;
      if (key == of_input) arguments.validators[""] = words;
      if (key.starts_with(of_input + '/'))
        arguments.validators[key == of_input + "/flags" ? named : std::string(base_name(key))] =
            words;
    }
  }
  return {};
}

// `stem` is a test's path without its ending.
Result<TestArguments> arguments_of(const Folder& folder, const std::string& stem) {
  std::vector<std::string> paths;
  for (std::size_t end = 0; (end = stem.find('/', end)) != std::string::npos;) {
    const std::string group = stem.substr(0, ++end);
    paths.insert(paths.end(), {group + "testdata.yaml", group + "test_group.yaml"});
  }
  paths.push_back(stem + ".yaml");
  TestArguments arguments;
  for (const std::string& path : paths) {
    const auto file = folder.settings(path);
    if (!file) return std::unexpected(file.error());
    if (const auto applied = apply_settings(*file, arguments); !applied)
      return std::unexpected(applied.error());
  }
  return arguments;
}

Result<void> read_data(Folder& folder, const SettingsFile& problem, Package& package) {
  const std::vector<std::string> flags = words_in(problem.all("validator_flags"));
  for (const std::string& path : folder.paths_under("data/")) {
    const bool is_sample = path.starts_with("data/sample/");
    if (!path.ends_with(".in") || !(is_sample || path.starts_with("data/secret/"))) continue;
    const std::string stem = path.substr(0, path.rfind('.'));
    auto arguments = arguments_of(folder, stem);
    if (!arguments) return std::unexpected(arguments.error());
    arguments->checker.insert(arguments->checker.begin(), flags.begin(), flags.end());
    const auto rule = TokenRule::of_kattis(arguments->checker);
    if (!rule && !package.has_several_answers) return std::unexpected(rule.error());

    GivenTest test{path, folder.take_input(path), std::nullopt, false, std::move(*arguments)};
    if (folder.has(stem + ".ans")) test.answer = folder.take_answer(stem + ".ans");
    test.is_sample = is_sample && test.answer;
    package.tests.push_back(std::move(test));
  }
  return {};
}

// Each program's files. A program is a file or a folder, or the whole of `place`.
std::map<std::string, std::vector<std::string>> programs_in(const Folder& folder,
                                                            const std::string& place) {
  std::map<std::string, std::vector<std::string>> programs;
  const bool is_one = place == "output_validator/";
  for (const std::string& path : folder.paths_under(place))
    programs[is_one ? place : path.substr(0, path.find('/', place.size()))].push_back(path);
  return programs;
}

// Gives why any cannot be run.
std::vector<Text> add_programs(const Folder& folder, const std::string& place, Role role,
                               Package& package) {
  std::vector<Text> objections;
  for (auto& [name, paths] : programs_in(folder, place)) {
    if (role != Role::Solution) std::ranges::for_each(paths, [&](auto& path) { folder.use(path); });
    std::erase_if(paths, [](const std::string& path) { return !source_file_named(path); });
    auto program = paths.size() == 1
                       ? folder.program(role, paths[0])
                       : std::unexpected(Text(msg::package::other_language, excerpt(name, 80)));
    if (program) {
      package.programs.push_back(std::move(*program));
    } else {
      objections.push_back(std::move(program.error()));
    }
  }
  return objections;
}

void read_kattis_programs(const Folder& folder, Package& package) {
  const auto note = [&](const std::vector<Text>& objections) {
    package.notes.insert(package.notes.end(), objections.begin(), objections.end());
    return !objections.empty();
  };
  // One right solution is enough, so the others go unmentioned.
  const auto unused = add_programs(folder, "submissions/accepted/", Role::Solution, package);
  if (package.programs.empty()) note(unused);
  for (const char* place : {"input_validators/", "input_format_validators/"}) {
    if (note(add_programs(folder, place, Role::Validator, package)))
      package.has_every_validator = false;
  }
  if (!package.has_several_answers) return;
  for (const char* place : {"output_validator/", "output_validators/"}) {
    // An output must satisfy them all.
    if (note(add_programs(folder, place, Role::Checker, package)))
      std::erase_if(package.programs, [](const auto& each) { return each.role == Role::Checker; });
  }
}

void read_kattis_statements(const Folder& folder, Package& package) {
  std::vector<std::string> texts;
  std::vector<std::string> pdfs;
  for (const char* start : {"statement/problem.", "problem_statement/problem."}) {
    for (const std::string& path : folder.paths_under(start)) {
      if (path.ends_with(".md") || path.ends_with(".tex")) texts.push_back(path);
      if (path.ends_with(".pdf")) pdfs.push_back(path);
    }
  }
  package.statements = folder.statements_among(texts);
  if (texts.empty()) note_files(package.notes, msg::package::pdf_statement, pdfs);
}

}  // namespace

Result<Package> read_kattis(Folder& folder) {
  const auto problem = folder.settings("problem.yaml");
  if (!problem) return std::unexpected(problem.error());
  if (const auto usable = require_pass_or_fail(folder, *problem); !usable)
    return std::unexpected(usable.error());
  const auto limits = limits_in(*problem);
  if (!limits) return std::unexpected(limits.error());

  Package package{.form = Package::Form::Kattis,
                  .title = name_in(*problem),
                  .link = problem->first("source_url"),
                  .limits = *limits};
  const std::string version = problem->first("problem_format_version");
  const bool is_legacy = version.empty() || version.starts_with("legacy");
  package.has_several_answers =
      problem->first("validation").starts_with("custom") ||
      !folder.paths_under(is_legacy ? "output_validator/" : "output_validator").empty();
  if (const auto read = read_data(folder, *problem, package); !read)
    return std::unexpected(read.error());
  read_kattis_programs(folder, package);
  read_kattis_statements(folder, package);
  for (JuryProgram& program : package.programs) put_in_constants(*problem, program.source);
  for (auto& [language, statement] : package.statements) put_in_constants(*problem, statement.text);
  return package;
}

}  // namespace nimbell::check
