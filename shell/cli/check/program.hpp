// A source file or a command line, and the builds of it that a job may ask for.
#pragma once

#include <expected>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "core/check/job.hpp"
#include "core/messages/diagnostic.hpp"
#include "shell/cli/check/runner.hpp"
#include "shell/cli/check/toolchains.hpp"

namespace nimbell::cli {

class Program {
 public:
  // The language goes by the file's ending, and its tools are found on PATH.
  static Result<Program> from_source(const std::filesystem::path& source);

  // As a judge has it: with no headers of its own beside it.
  static Result<Program> from_text(const std::filesystem::path& source, std::string_view text);
  static Result<Program> from_command(Command command);
  static Result<Program> from_jury(const check::JuryProgram& program);

  // From now on its builds and runs are in a sandbox. A command's never are.
  void confine();

  // Fails if the tools cannot build and run the smallest of programs in their sandbox.
  Result<void> try_tools() const;

  // Less the number of runners and any limit of the user's.
  check::HostConfig host_config() const;

  // For its builds, if it includes that header. It is compiled first if it is not in the cache.
  void use_precompiled_header();

  // Gives the fixes that it took, or the compiler's failed run. Throws if `scratch` is too full.
  // With a round's source for it, the checked build is made at the same time.
  std::expected<std::vector<check::SourceFix>, check::Run> build(
      const std::filesystem::path& scratch,
      const std::optional<std::string>& checked_source = std::nullopt);

  // For C and C++, the compiler's run that build() would try first, so that several can go at once.
  // If its `executable` comes to be, by that or otherwise, adopt() takes the place of build().
  struct FirstTry {
    Launch compiler;
    std::filesystem::path executable;
  };
  std::optional<FirstTry> first_try(const std::filesystem::path& scratch) const;
  void adopt(const std::filesystem::path& executable);

  // The job's round, with its build made if need be. It gives no runs if there is no such build.
  std::vector<check::Run> run(const std::filesystem::path& scratch, const check::CheckJob& job,
                              Runner& runner);

 private:
  explicit Program(const Toolchain& toolchain) : toolchain_(&toolchain) {}

  Result<void> find_tools();
  std::optional<Launch> launch_for(const std::filesystem::path& scratch,
                                   const check::CheckJob& job);

  // Moves what the helpers have noted from a run's log to its fields.
  void read_notes(check::Run& run) const;

  std::optional<Command> build_other(const std::filesystem::path& folder,
                                     const check::Round& round);

  // Gives the compiler's run for the plain plan.
  check::Run build_both(const BuildPlan& plain, const std::filesystem::path& folder,
                        const std::string& checked_source);

  // The first plan that works, or else how the first of all has failed. `first_run` is that of the
  // first plan's one step, if it has been run already.
  std::expected<BuildPlan, check::Run> first_that_builds(
      const std::vector<BuildPlan>& plans, const std::filesystem::path& folder,
      std::optional<check::Run> first_run = std::nullopt) const;

  // What a build or a run may read: the tools and these. Nothing if it is not confined.
  std::optional<Paths> readable(Paths own) const;

  // Writes a text to a new folder.
  Sources placed(const std::filesystem::path& folder, const std::string& name,
                 std::string_view text) const;

  const Toolchain* toolchain_;
  Tool compiler_;
  Tool machine_;
  bool is_confined_ = false;
  std::string name_;                 // of the source, as its logs have it
  std::optional<std::string> text_;  // none for a command
  std::filesystem::path home_;
  Paths headers_;
  std::vector<check::File> included_;  // to be written beside the source
  Command options_;

  // Each build has a folder of its own, which its runs may read and not write.
  struct Built {
    std::filesystem::path folder;
    std::optional<Command> command;  // none if it has failed
  };
  std::map<std::pair<check::Build, std::string>, Built> built_;  // by its kind and a round's source
};

}  // namespace nimbell::cli
