#include "shell/cli/check/program.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <expected>
#include <sstream>

#include "core/check/source_languages.hpp"
#include "core/text/catalogue/checking.hpp"
#include "core/text/source.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using check::Build;

constexpr double kBuildSeconds = 60;

// The core reads the tools' logs in English.
const std::map<std::string, std::string> kEnvironment{
    {"LC_ALL", "C.UTF-8"},
    {"LANGUAGE", "en"},
    {"ASAN_OPTIONS",
     "handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0:"
     "new_delete_type_mismatch=0:quarantine_size_mb=16"},
    {"UBSAN_OPTIONS", "print_stacktrace=1"},
};

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

// The path of the first of these that is there.
Result<std::string> find_program(const ToolNames& names) {
  const char* const path = std::getenv("PATH");
  for (const std::string_view name : names) {
    if (name.contains('/') && is_program(name)) return fs::absolute(name);
    std::istringstream folders(path == nullptr || name.contains('/') ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
      if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
  }
  return failure("missing_tool", Text(msg::missing_tool, excerpt(names.front(), 200)));
}

const Toolchain& toolchain_for(std::string_view language) {
  return *std::ranges::find(toolchains(), language, &Toolchain::language);
}

// The run of the step that fails, if one does.
std::optional<check::Run> follow(const Recipe& recipe, const fs::path& folder) {
  for (const Command& step : recipe.build) {
    const Launch launch{step, folder, kEnvironment, kBuildSeconds};
    check::Run run = Runner(folder, 1).run(launch, std::array<std::string, 1>{}).front();
    if (run.end == check::Run::End::Finished) continue;
    // The first line of a crashed run's log is its exit status, which is not the compiler's word.
    run.log = run.output + run.log.substr(run.log.find('\n') + 1);
    if (run.end == check::Run::End::TimedOut) run.obstacle = check::Obstacle::Slowness;
    return run;
  }
  return std::nullopt;
}

// The first recipe that works, or else how the first of all has failed.
std::expected<Recipe, check::Run> first_that_builds(const std::vector<Recipe>& recipes,
                                                    const fs::path& folder) {
  std::optional<check::Run> first_failure;
  for (const Recipe& recipe : recipes) {
    if (first_failure && !first_failure->log.contains(recipe.only_after)) continue;
    std::optional<check::Run> failure = follow(recipe, folder);
    if (!failure) return recipe;
    require_room(folder);
    if (!first_failure) first_failure = std::move(failure);
  }
  return std::unexpected(first_failure.value_or(check::Run{}));
}

}  // namespace

Result<Program> Program::from_source(const fs::path& source) {
  const auto bytes = read_input(source);
  if (!bytes) return std::unexpected(bytes.error());
  const auto decoded = Source::decode(*bytes);
  auto program = decoded ? from_text(source, decoded->text()) : std::unexpected(decoded.error());
  if (program) program->home_ = fs::absolute(source).parent_path();
  return program;
}

Result<Program> Program::from_text(const fs::path& source, std::string_view text) {
  const auto file = check::source_file_named(source.native());
  if (!file)
    return failure("unknown_language", Text(msg::unknown_language, excerpt(source.string(), 200)));

  Program program(toolchain_for(file->language));
  if (const auto found = program.find_tools(); !found) return std::unexpected(found.error());
  const std::string stem(program.toolchain_->stem);
  program.name_ = stem.empty() ? source.filename().string() : stem + std::string(file->ending);
  program.text_ = text;
  program.home_ = ".";
  return program;
}

Result<Program> Program::from_command(Command command) {
  const std::string name = fs::path(command.front()).filename();
  const auto path = find_program({command.front()});
  if (!path) return std::unexpected(path.error());
  command.front() = *path;

  const auto toolchain = std::ranges::find_if(toolchains(), [&](const Toolchain& each) {
    return each.is_machine != nullptr && each.is_machine(name);
  });
  Program program(toolchain == toolchains().end() ? toolchain_for("c") : *toolchain);
  // They are only for the textbook solution, without which the judge's own limit holds.
  static_cast<void>(program.find_tools());
  if (toolchain != toolchains().end()) {
    if (toolchain->compilers == toolchain->machines) program.compiler_ = *path;
    program.machine_ = *path;
    const auto script = std::ranges::find_if(command, [](const std::string& word) {
      return check::source_file_named(word).has_value();
    });
    if (script != command.end()) program.name_ = fs::path(*script).filename();
  }
  program.home_ = fs::current_path();
  program.built_[Build::Plain] = std::move(command);
  return program;
}

Result<void> Program::find_tools() {
  const auto compiler = find_program(toolchain_->compilers);
  if (!compiler) return std::unexpected(compiler.error());
  const auto machine =
      toolchain_->machines == ToolNames{} ? "" : find_program(toolchain_->machines);
  if (!machine) return std::unexpected(machine.error());
  compiler_ = *compiler;
  machine_ = *machine;
  return {};
}

check::Terms Program::terms() const {
  return {.language = std::string(toolchain_->language),
          .source_name = name_,
          .paces_differently = !machine_.empty()};
}

void Program::build(const fs::path& scratch, check::Job& job) {
  if (!text_) return;
  const Sources sources = placed(scratch / "plain", name_, *text_);
  auto recipe = first_that_builds(toolchain_->recipes(sources), sources.folder);
  if (!recipe) {
    job.take_failed_build(std::move(recipe.error()));
    return;
  }
  if (recipe->alteration) job.note(*recipe->alteration);
  built_[Build::Plain] = std::move(recipe->run);
}

std::optional<Launch> Program::launch_for(const fs::path& scratch, const check::Job& job) {
  const check::Round& round = job.round();
  if (!built_.contains(round.build)) built_[round.build] = build_other(scratch, round);
  const std::optional<Command>& command = built_[round.build];
  if (!command) return std::nullopt;

  Launch launch{.command = *command, .environment = kEnvironment, .seconds = round.seconds};
  if (!text_ && round.build == Build::Plain) {
    launch.folder = home_;
    launch.environment.clear();
  }
  if (toolchain_->machine_options != nullptr) {
    const Command options = toolchain_->machine_options(job.megabytes());
    launch.command.insert(launch.command.begin() + 1, options.begin(), options.end());
  }
  const bool is_checked = round.build == Build::Checked;
  const std::size_t megabytes = job.megabytes() + toolchain_->machine_megabytes;
  launch.most_bytes = (is_checked ? 2 * megabytes : megabytes) << 20;
  if (is_checked || toolchain_->checked_recipes == nullptr) launch.question = toolchain_->question;
  return launch;
}

std::optional<Command> Program::build_other(const fs::path& scratch, const check::Round& round) {
  std::expected<Recipe, check::Run> recipe = std::unexpected(check::Run{});
  if (round.build == Build::Textbook && !compiler_.empty()) {
    const std::string stem(toolchain_->stem.empty() ? "main" : toolchain_->stem);
    const std::string ending(check::source_language(toolchain_->language).textbook);
    const Sources sources = placed(scratch / "textbook", stem + ending, round.source);
    recipe = first_that_builds(toolchain_->recipes(sources), sources.folder);
  } else if (round.build == Build::Checked && text_ && toolchain_->checked_recipes != nullptr) {
    const Sources sources = placed(scratch / "checked", name_, *text_);
    recipe = first_that_builds(toolchain_->checked_recipes(sources), sources.folder);
  }
  return recipe ? std::optional(std::move(recipe->run)) : std::nullopt;
}

// A copy keeps caches out of the user's folder, and its package.json out of the run.
Sources Program::placed(const fs::path& folder, const std::string& name,
                        std::string_view text) const {
  fs::create_directory(folder);
  write_file(folder / name, text);
  return {folder, name, home_, compiler_, machine_};
}

}  // namespace nimbell::cli
