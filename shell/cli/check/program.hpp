// A source file or a command line, and the builds of it that a job may ask for.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "core/check/job.hpp"
#include "core/text/diagnostic.hpp"
#include "shell/cli/check/toolchains.hpp"

namespace nimbell::cli {

class Program {
 public:
  // The language goes by the file's ending, and its tools are found on PATH.
  static Result<Program> from_source(const std::filesystem::path& source);

  // As a judge has it: with no headers of its own beside it.
  static Result<Program> from_text(const std::filesystem::path& source, std::string_view text);
  static Result<Program> from_command(Command command);

  // Less the lanes and any limit of the user's.
  check::Terms terms() const;

  // Tells the job if that fails, or alters the source. Throws if `scratch` is too full.
  void build(const std::filesystem::path& scratch, check::Job& job);

  // For the job's round, building it if need be. Nothing if there is no such build.
  std::optional<Launch> launch_for(const std::filesystem::path& scratch, const check::Job& job);

 private:
  explicit Program(const Toolchain& toolchain) : toolchain_(&toolchain) {}

  Result<void> find_tools();
  std::optional<Command> build_other(const std::filesystem::path& scratch,
                                     const check::Round& round);

  // Writes a text to a new folder.
  Sources placed(const std::filesystem::path& folder, const std::string& name,
                 std::string_view text) const;

  const Toolchain* toolchain_;
  std::string compiler_;
  std::string machine_;
  std::string name_;                 // of the source, as its logs have it
  std::optional<std::string> text_;  // none for a command
  std::filesystem::path home_;
  std::map<check::Build, std::optional<Command>> built_;
};

}  // namespace nimbell::cli
