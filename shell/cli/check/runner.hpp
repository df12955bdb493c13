// Runs a program on many inputs, several at once.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "shell/cli/check/process.hpp"

namespace nimbell::cli {

class Runner {
 public:
  // Its files go to `scratch`.
  Runner(std::filesystem::path scratch, std::size_t at_once);

  // A run for each order. No process that they started is left when this returns or throws.
  std::vector<check::Run> run(std::span<const Order> orders, bool stops_at_failure = false);
  std::vector<check::Run> run(const Launch& launch, const check::Round& round);

  // With no input.
  check::Run run_once(const Launch& launch);

  // Whether any program has left a process of its own running.
  bool met_strays() const { return met_strays_; }

 private:
  std::filesystem::path scratch_;
  std::size_t at_once_;
  bool met_strays_ = false;
};

}  // namespace nimbell::cli
