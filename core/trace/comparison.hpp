// A recording set beside the rules. A problem's model finds its state among the variables.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/messages/text.hpp"
#include "core/trace/trail/trail.hpp"

namespace nimbell::trace {

// All that is known of a recorded run.
struct RecordedRun {
  std::string input;    // valid and in the judge's form
  std::string output;   // without white space at its end
  std::string records;  // see Recording
  bool has_finished = true;
  std::string comparison{};  // for the stepper; see comparison_text.hpp
  TraceIndex opening = 0;    // where the stepper begins
};

// A recorded run that has been read. It must have a trace step.
struct Trace {
  explicit Trace(RecordedRun recorded)
      : run(std::move(recorded)), recording(Recording::parse(run.records)), graph(recording) {}
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  RecordedRun run;
  Recording recording;
  Dependences graph;
};

// A deck or a table, as the rules have it and as the program does.
struct Strip {
  Text title;
  std::string variable;  // empty if the program has none for it
  std::vector<std::string> rules{};
  std::vector<std::string> program{};
};

struct Picture {
  Text title;
  Text note{};
  std::vector<Strip> strips{};
  std::optional<std::size_t> first_index{};  // of a table
};

struct Difference {
  TraceIndex trace_step = 0;
  std::optional<std::uint64_t> step{};
  Text headline{};
  Text by_rules{};
  Text by_program{};
  Picture picture{};
  std::optional<Effect> effect{};
};

struct Comparison {
  // Where each step of the game, or each entry of the table, is made.
  std::vector<TraceIndex> steps{};

  // Null if the state was not recognised.
  std::function<Picture(TraceIndex)> picture_at{};

  // Where the picture changes, besides the steps.
  std::vector<TraceIndex> midway{};

  // Never for a run whose answer is right.
  std::optional<Difference> difference{};

  // What can be said of a wrong answer without a difference.
  Text remark{};

  // As in Failure.
  std::function<bool(const Place&, TraceIndex)> is_right{};
};

// Compares any run of one program. The trace must outlive the comparison.
using Comparer = std::function<Comparison(const Trace&)>;

}  // namespace nimbell::trace
