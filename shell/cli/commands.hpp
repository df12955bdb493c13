// What each subcommand takes and does. main.cpp fills these from the command line.
#pragma once

#include <string>

#include "core/game.hpp"
#include "core/halli_galli/trace.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {

struct Solve {
  std::string file;
  Options options;
  bool json = false;
  bool explain = false;

  Exit run() const;
};

struct Trace {
  std::string file;
  halli_galli::StepRange range;

  Exit run() const;
};

}  // namespace nimbell::cli
