#include "shell/cli/check/program.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "core/input/source.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/problem/package/listing.hpp"
#include "core/problem/source_languages.hpp"
#include "shell/cli/check/headers.hpp"
#include "shell/cli/check/notes.hpp"
#include "shell/cli/check/precompiled.hpp"
#include "shell/cli/check/scratch.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using check::Build;

constexpr check::RunLimits kBuildLimits{.seconds = 60};

// The core reads the tools' logs in English.
const std::map<std::string, std::string> kEnvironment{
    {"LC_ALL", "C.UTF-8"},
    {"LANGUAGE", "en"},
    {"ASAN_OPTIONS",
     "handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0:"
     "new_delete_type_mismatch=0:quarantine_size_mb=16"},
    {"LSAN_OPTIONS", "detect_leaks=0"},
    {"UBSAN_OPTIONS", "print_stacktrace=1"},
};

const Toolchain& toolchain_for(std::string_view language) {
  return *std::ranges::find(toolchains(), language, &Toolchain::language);
}

// For a source of Nimbell's own.
std::string usual_name(const Toolchain& toolchain) {
  return std::string(toolchain.stem.empty() ? "main" : toolchain.stem) +
         std::string(check::source_language(toolchain.language).textbook);
}

bool is_gcc(const fs::path& compiler) {
  const std::string name = compiler.filename();
  return (name.contains("gcc") || name.contains("g++")) && !name.contains("clang");
}

// Other compilers go from left to right, and so does GCC on other processors.
bool has_judges_argument_order([[maybe_unused]] const fs::path& compiler) {
#if defined(__x86_64__) && defined(__linux__)
  return is_gcc(compiler);
#else
  return false;
#endif
}

// The run of the step that fails, if one does. The plan gains the fixes that its steps note.
std::optional<check::Run> follow(BuildPlan& plan, const fs::path& folder,
                                 const std::optional<Paths>& readable,
                                 const std::optional<check::Run>& done) {
  for (const Command& step : plan.build) {
    check::Run run =
        done ? *done
             : Runner(folder, 1).run_once({step, folder, kEnvironment, readable, kBuildLimits});
    std::ranges::move(take_notes(run.log).fixes, std::back_inserter(plan.fixes));
    if (run.end == check::Run::End::Finished) continue;
    run.log = run.output + run.log;
    run.cause = {};  // how the compiler exits is no part of its errors
    if (run.end == check::Run::End::TimedOut) run.host_limit = check::HostLimit::Slowness;
    return run;
  }
  // A confined linker cannot change a file's mode.
  if (const fs::path made = plan.run.front(); made.parent_path() == folder)
    fs::permissions(made, fs::perms::owner_exec, fs::perm_options::add);
  return std::nullopt;
}

}  // namespace

Result<Program> Program::from_source(const fs::path& source) {
  const auto bytes = read_input(source);
  if (!bytes) return std::unexpected(bytes.error());
  const auto decoded = Source::decode(*bytes);
  auto program = decoded ? from_text(source, decoded->text()) : std::unexpected(decoded.error());
  if (!program) return program;
  program->home_ = fs::absolute(source).parent_path();
  program->headers_ = headers_named_in(decoded->text(), program->home_);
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
  const auto tool = find_tool({command.front()});
  if (!tool) return std::unexpected(tool.error());
  command.front() = tool->path;

  const auto toolchain = std::ranges::find_if(toolchains(), [&](const Toolchain& each) {
    return each.is_machine != nullptr && each.is_machine(name);
  });
  Program program(toolchain == toolchains().end() ? toolchain_for("c") : *toolchain);
  // They are only for the textbook solution, without which the judge's own limit holds.
  static_cast<void>(program.find_tools());
  if (toolchain != toolchains().end()) {
    if (toolchain->compilers == toolchain->machines) program.compiler_ = *tool;
    program.machine_ = *tool;
    const auto script = std::ranges::find_if(command, [](const std::string& word) {
      return check::source_file_named(word).has_value();
    });
    if (script != command.end()) program.name_ = fs::path(*script).filename();
  }
  program.home_ = fs::current_path();
  program.built_[{Build::Plain, ""}].command = std::move(command);
  return program;
}

Result<Program> Program::from_jury(const check::JuryProgram& program) {
  auto made = from_text(program.path, program.source);
  if (!made) return made;
  made->included_ = program.headers;
  made->options_ = {"-I."};
  // Most of testlib.h goes unused, and optimising all of it would take three times as long.
  if (std::ranges::count(program.headers, check::kTestlib, &check::File::path) > 0)
    made->options_ = {"-I.", "-O1", "-fwhole-program"};
  return made;
}

Result<void> Program::find_tools() {
  const auto compiler = find_tool(toolchain_->compilers);
  if (!compiler) return std::unexpected(compiler.error());
  const auto machine =
      toolchain_->machines == ToolNames{} ? Tool{} : find_tool(toolchain_->machines);
  if (!machine) return std::unexpected(machine.error());
  compiler_ = *compiler;
  machine_ = *machine;
  return {};
}

void Program::confine() {
  if (!text_) return;
  is_confined_ = true;
  compiler_ = for_sandbox(compiler_, toolchain_->compiler_query);
  if (!machine_.path.empty()) machine_ = for_sandbox(machine_, toolchain_->machine_query);
}

Result<void> Program::try_tools() const {
  static std::set<const Toolchain*> working;
  if (!is_confined_ || working.contains(toolchain_)) return {};

  const Scratch scratch;
  const Sources sources =
      placed(scratch.path() / "build", usual_name(*toolchain_), toolchain_->smallest_program);
  const auto plan = first_that_builds(toolchain_->plans(sources), sources.folder);
  const check::Run run = plan ? Runner(scratch.path(), 1)
                                    .run_once({plan->run, std::nullopt, kEnvironment,
                                               readable({sources.folder}), kBuildLimits})
                              : plan.error();
  if (run.end != check::Run::End::Finished) {
    return failure("broken_tool",
                   Text(msg::broken_tool, excerpt(compiler_.path, 200), excerpt(run.log, 300)));
  }
  working.insert(toolchain_);
  return {};
}

check::HostConfig Program::host_config() const {
  return {.language = std::string(toolchain_->language),
          .source_name = name_,
          .paces_differently = !machine_.path.empty(),
          .has_judges_argument_order = has_judges_argument_order(compiler_.path),
          .is_pypy = fs::path(machine_.path).filename().string().starts_with("pypy"),
          .source = text_.value_or("")};
}

std::expected<std::vector<check::SourceFix>, check::Run> Program::build(
    const fs::path& scratch, const std::optional<std::string>& checked_source) {
  if (built_.contains({Build::Plain, ""})) return {};
  const Sources sources = placed(scratch / "build-0", name_, text_.value_or(""));
  const std::vector<BuildPlan> plans = toolchain_->plans(sources);
  std::optional<check::Run> first_run;
  if (checked_source && toolchain_->checked_plans != nullptr)
    first_run = build_both(plans.front(), sources.folder, *checked_source);
  auto plan = first_that_builds(plans, sources.folder, std::move(first_run));
  if (!plan) return std::unexpected(std::move(plan.error()));
  built_[{Build::Plain, ""}] = {sources.folder, std::move(plan->run)};
  return std::move(plan->fixes);
}

// If the checked build fails here, it is tried in the usual way when it is asked for.
check::Run Program::build_both(const BuildPlan& plain, const fs::path& folder,
                               const std::string& checked_source) {
  const Sources sources = placed(folder.parent_path() / "build-checked", name_,
                                 checked_source.empty() ? text_.value_or("") : checked_source);
  BuildPlan checked = toolchain_->checked_plans(sources).front();
  const std::array<Launch, 2> launches{
      Launch{plain.build.front(), folder, kEnvironment, readable(headers_), kBuildLimits},
      Launch{checked.build.front(), sources.folder, kEnvironment, readable(headers_),
             kBuildLimits}};
  const auto runs = Runner(folder, 2).run(std::array{Order{launches[0]}, Order{launches[1]}});
  if (!follow(checked, sources.folder, std::nullopt, runs[1]))
    built_[{Build::Checked, checked_source}] = {sources.folder, std::move(checked.run)};
  return runs[0];
}

void Program::use_precompiled_header() {
  const bool includes_it =
      toolchain_->language == "cpp" && text_ && text_->contains("bits/stdc++.h");
  if (!includes_it || !is_gcc(compiler_.path)) return;
  if (const std::optional<fs::path> folder = precompiled_header(compiler_.path)) {
    options_.insert(options_.end(), {"-isystem", *folder});
    headers_.push_back(*folder);
  }
}

std::optional<Program::FirstTry> Program::first_try(const fs::path& scratch) const {
  if (!machine_.path.empty()) return std::nullopt;
  const Sources sources = placed(scratch / "first-try", name_, text_.value_or(""));
  const BuildPlan plan = toolchain_->plans(sources).front();
  return FirstTry{
      {plan.build.front(), sources.folder, kEnvironment, readable(headers_), kBuildLimits},
      plan.run.front()};
}

void Program::adopt(const fs::path& executable) {
  fs::permissions(executable, fs::perms::owner_exec, fs::perm_options::add);
  built_[{Build::Plain, ""}] = {executable.parent_path(), Command{executable}};
}

std::vector<check::Run> Program::run(const fs::path& scratch, const check::CheckJob& job,
                                     Runner& runner) {
  const std::optional<Launch> launch = launch_for(scratch, job);
  auto runs = launch ? runner.run(*launch, job.round()) : std::vector<check::Run>();
  for (check::Run& run : runs) read_notes(run);
  return runs;
}

std::optional<Launch> Program::launch_for(const fs::path& scratch, const check::CheckJob& job) {
  const check::Round& round = job.round();
  const Build build = round.build == Build::Jury ? Build::Plain : round.build;
  const auto [entry, is_new] = built_.try_emplace({build, round.source});
  auto& [folder, command] = entry->second;
  if (is_new) {
    folder = scratch / ("build-" + std::to_string(built_.size()));
    command = build_other(folder, round);
  }
  if (!command) return std::nullopt;

  Launch launch{.command = *command,
                .environment = kEnvironment,
                .readable = readable({folder}),
                .limits = job.run_limits()};
  if (!text_ && round.build == Build::Plain) {
    launch.folder = home_;
    launch.environment.clear();
  }
  if (toolchain_->machine_options != nullptr) {
    const Command options = toolchain_->machine_options(launch.limits.megabytes);
    launch.command.insert(launch.command.begin() + 1, options.begin(), options.end());
  }
  const bool is_checked = round.build == Build::Checked;
  launch.limits.megabytes += toolchain_->machine_megabytes;
  if (is_checked) launch.limits.megabytes *= 2;
  if (toolchain_->checked_plans == nullptr ? round.build == Build::Plain : is_checked)
    launch.question = toolchain_->question;
  launch.missing_feature = toolchain_->missing_feature;
  return launch;
}

void Program::read_notes(check::Run& run) const {
  if (!text_ || !toolchain_->notes_uncaught) return;
  Notes notes = take_notes(run.log);
  run.fixes = std::move(notes.fixes);
  run.chose_status = run.cause.kind == check::Cause::Kind::ExitStatus && !notes.has_uncaught;
}

std::optional<Command> Program::build_other(const fs::path& folder, const check::Round& round) {
  std::expected<BuildPlan, check::Run> plan = std::unexpected(check::Run{});
  if (round.build == Build::Textbook && !compiler_.path.empty()) {
    const Sources sources = placed(folder, usual_name(*toolchain_), round.source);
    plan = first_that_builds(toolchain_->plans(sources), sources.folder);
  } else if (round.build == Build::Altered) {
    const Sources sources = placed(folder, name_, round.source);
    plan = first_that_builds(toolchain_->plans(sources), sources.folder);
  } else if (round.build == Build::Checked && text_ && toolchain_->checked_plans != nullptr) {
    const Sources sources = placed(folder, name_, round.source.empty() ? *text_ : round.source);
    plan = first_that_builds(toolchain_->checked_plans(sources), sources.folder);
  } else if (round.build == Build::Profiled && text_) {
    const Sources sources = placed(folder, name_, *text_);
    plan = first_that_builds(toolchain_->profiled_plans(sources), sources.folder);
  }
  return plan ? std::optional(std::move(plan->run)) : std::nullopt;
}

std::expected<BuildPlan, check::Run> Program::first_that_builds(
    const std::vector<BuildPlan>& plans, const fs::path& folder,
    std::optional<check::Run> first_run) const {
  std::optional<check::Run> first_failure;
  for (BuildPlan plan : plans) {
    if (first_failure && !first_failure->log.contains(plan.only_after)) continue;
    if (first_failure &&
        std::erase(plan.fixes, check::SourceFix{check::SourceFix::Kind::OlderStandard}) > 0)
      plan.fixes = ambiguous_names(first_failure->log);
    std::optional<check::Run> failure =
        follow(plan, folder, readable(headers_), std::exchange(first_run, std::nullopt));
    if (!failure) return plan;
    require_room(folder);
    if (!first_failure) first_failure = std::move(failure);
  }
  return std::unexpected(first_failure.value_or(check::Run{}));
}

std::optional<Paths> Program::readable(Paths own) const {
  if (!is_confined_) return std::nullopt;
  for (const Tool* tool : {&compiler_, &machine_})
    own.insert(own.end(), tool->installation.begin(), tool->installation.end());
  return own;
}

// A copy keeps caches out of the user's folder, and its package.json out of the run.
Sources Program::placed(const fs::path& folder, const std::string& name,
                        std::string_view text) const {
  fs::create_directory(folder);
  write_file(folder / name, text);
  for (const auto& [path, contents] : included_) {
    fs::create_directories((folder / path).parent_path());
    write_file(folder / path, contents);
  }
  return {folder, name, home_, compiler_.path, machine_.path, options_};
}

}  // namespace nimbell::cli
