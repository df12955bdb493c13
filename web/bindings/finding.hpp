// A finding, which the referee's module gives and the group's module takes.
#pragma once

#include "core/check/wording.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

using check::Verdict;

template <>
inline constexpr auto kNames<Verdict> = std::to_array<Named<Verdict>>({
    {Verdict::Pass, "pass"},
    {Verdict::WrongAnswer, "wrong_answer"},
    {Verdict::Crash, "crash"},
    {Verdict::TimeLimit, "time_limit"},
    {Verdict::CompileError, "compile_error"},
    {Verdict::Inconclusive, "inconclusive"},
});

inline void declare_finding() {
  using check::Mark;
  using check::Score;
  using check::WordedFinding;
  Record<Mark>("Mark").field<&Mark::line>("line").field<&Mark::message>("message");
  Record<Score>("Score")
      .field<&Score::passed>("passed")
      .field<&Score::failed>("failed")
      .field<&Score::total>("total");
  // Named as in the command's JSON, which window.nimbell.check() must match.
  Record<WordedFinding>("Finding")
      .field<&WordedFinding::verdict>("verdict")
      .field<&WordedFinding::input>("input")
      .field<&WordedFinding::expected>("expected")
      .field<&WordedFinding::actual>("actual")
      .field<&WordedFinding::mistake>("mistake")
      .field<&WordedFinding::link>("link")
      .field<&WordedFinding::step>("step")
      .field<&WordedFinding::message>("message")
      .field<&WordedFinding::diagnosis>("diagnosis")
      .field<&WordedFinding::log>("log")
      .field<&WordedFinding::tests>("tests")
      .field<&WordedFinding::slowest_ms>("slowest_ms")
      .field<&WordedFinding::skipped>("skipped")
      .field<&WordedFinding::caveats>("caveats")
      .field<&WordedFinding::line>("line")
      .field<&WordedFinding::callers>("callers")
      .field<&WordedFinding::marks>("marks")
      .field<&WordedFinding::limits>("limits")
      .field<&WordedFinding::mistake_title>("mistakeTitle")
      .field<&WordedFinding::score>("score");
}

}  // namespace nimbell::js
