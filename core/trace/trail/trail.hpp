// The trail: a few steps of a dynamic backward slice, from a wrong effect towards its cause. Each
// is a recorded fact.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/messages/text.hpp"
#include "core/trace/trail/links.hpp"

namespace nimbell::trace {

struct Step {
  Line line = 0;
  Text words{};  // with code and values emphasised
  TraceIndex trace_step = 0;
  ExecutionId execution = 0;
};

// In one language.
struct WordedStep {
  Line line = 0;
  std::string text;  // with code between backquotes

  // For the page. Every second part is code.
  std::vector<std::string> parts{};
  TraceIndex trace_step = 0;
  ExecutionId execution = 0;
};

WordedStep in_words(const Step& step, Language language);

// Where a program's state first leaves the rules.
struct Effect {
  std::vector<Place> places{};

  // Nothing that should have changed them has done so between these two.
  TraceIndex since = 0;
  TraceIndex until = 0;
  bool is_written = false;  // wrongly, at `since`
  bool is_overdue = false;  // when the run should have ended already

  // What is said of a number that was written in this stretch, and is still in use at the effect.
  TraceIndex stale_from = 0;
  TraceIndex stale_until = 0;
  Text stale_note{};
};

// What is known of a failed run, besides its recording.
struct Failure {
  std::string input{};
  std::string output{};
  std::string answer{};

  // It stopped at its last statement. Otherwise its output is wrong.
  bool has_crashed = false;

  std::optional<Effect> effect{};

  // Whether the rules vouch for what a variable held at a trace step.
  std::function<bool(const Place&, TraceIndex)> is_right{};
};

struct Trail {
  std::vector<Step> steps;

  // The one statement that can have caused the effect, if there is just one.
  std::optional<TraceIndex> suspect{};
};

// So many steps are shown at first.
inline constexpr std::size_t kFirstSteps = 5;

Trail trail_of(const Dependences& graph, const Failure& failure);

// A value that an execution read, or the decision that it ran under, with the step behind that.
struct Lead {
  Text label;
  Step step;
};

std::vector<Lead> leads_from(const Dependences& graph, ExecutionId id, std::string_view input);

}  // namespace nimbell::trace
