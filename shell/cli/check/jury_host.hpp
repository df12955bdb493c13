// Builds and runs a problem's own programs, for one job after another.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>

#include "shell/cli/check/program.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {

class JuryHost {
 public:
  // Builds those that are sure to be needed, several at once. The jury must outlive it.
  JuryHost(const check::Jury& jury, bool confines, Runner& runner);

  // Runs the job's round.
  void answer(check::CheckJob& job, Runner& runner);

 private:
  Result<Program>& program_at(std::size_t index);
  std::filesystem::path folder_for(std::size_t index) const;

  const check::Package& package_;
  bool confines_;
  Scratch scratch_;
  std::map<std::size_t, Result<Program>> programs_;  // an error is for a tool that is missing
};

}  // namespace nimbell::cli
