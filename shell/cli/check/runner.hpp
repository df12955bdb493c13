// Runs a program as a judge would: input from a file, a large stack, limits on time and output.
// It is no sandbox: the program has all of the user's rights.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/check/finding.hpp"

namespace nimbell::cli {

using Command = std::vector<std::string>;

struct Launch {
  Command command;               // its first word is a path
  std::filesystem::path folder;  // to run in
  double seconds;
};

class Runner {
 public:
  static constexpr std::size_t kMostOutputBytes = std::size_t{1} << 20;

  // Its files go to `scratch`.
  Runner(std::filesystem::path scratch, std::size_t at_once);

  // A run for each input. No process that they started is left when this returns or throws.
  std::vector<check::Run> run(const Launch& launch, std::span<const std::string> inputs);

  // Whether any program has left a process of its own running.
  bool met_strays() const { return met_strays_; }

 private:
  std::filesystem::path scratch_;
  std::size_t at_once_;
  bool met_strays_ = false;
};

}  // namespace nimbell::cli
