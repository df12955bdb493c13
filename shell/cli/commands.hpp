// What each subcommand takes and does. main.cpp fills these from the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/games/halli_galli/trace.hpp"
#include "core/link/link.hpp"
#include "core/playground/report.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {

// --moves and --misere.
struct ChosenRules {
  std::string moves;
  bool misere = false;

  std::string variant() const { return moves + (misere ? "/misere" : ""); }
};

struct ListProblems {
  bool json = false;

  Exit run() const;
};

struct Solve {
  std::string file;
  ChosenRules rules;
  Options options;
  bool json = false;
  bool explain = false;

  Exit run() const;
};

struct Trace {
  std::string file;
  halli_galli::StepRange range;
  bool decks = false;

  Exit run() const;
};

struct Generate {
  std::string game;
  Order order;

  Exit run() const;
};

struct MakeLink {
  std::string file;
  ChosenRules rules;
  LinkOptions options;

  Exit run() const;
};

struct Show {
  std::string link;
  bool json = false;

  Exit run() const;
};

// What `check` and `mark` both take, and `tests` in part.
struct CheckSettings {
  std::uint64_t seed = 1;
  std::optional<double> time_limit;
  std::string base;
  bool no_sandbox = false;
};

struct Check {
  std::string game;
  ChosenRules rules;
  std::string source;
  std::vector<std::string> command;
  CheckSettings settings;
  bool json = false;

  Exit run() const;
};

struct Mark {
  std::string problems;  // with commas between
  ChosenRules rules;
  std::vector<std::string> paths;
  CheckSettings settings;
  bool json = false;
  bool csv = false;

  Exit run() const;
};

struct WriteTests {
  std::string game;
  ChosenRules rules;
  std::string folder;
  CheckSettings settings;

  Exit run() const;
};

struct Pack {
  std::string collection;
  std::string folder;

  Exit run() const;
};

}  // namespace nimbell::cli
