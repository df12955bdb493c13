// A result, which the checker's module gives and the module for marking takes.
#pragma once

#include "core/check/result.hpp"
#include "web/bindings/marshal.hpp"
#include "web/bindings/trail.hpp"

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

inline void declare_result() {
  using check::CheckResult;
  using check::Mark;
  using check::Score;
  using check::Size;
  Record<Mark>("Mark").field<&Mark::line>("line").field<&Mark::message>("message");
  Record<Score>("Score")
      .field<&Score::passed>("passed")
      .field<&Score::failed>("failed")
      .field<&Score::total>("total");
  declare_step();
  Record<Size>("Size")
      .field<&Size::input>("input")
      .field<&Size::expected>("expected")
      .field<&Size::actual>("actual")
      .field<&Size::is_right>("right");
  // Named as in the command's JSON, which window.nimbell.check() must match.
  Record<CheckResult>("CheckResult")
      .field<&CheckResult::verdict>("verdict")
      .field<&CheckResult::input>("input")
      .field<&CheckResult::expected>("expected")
      .field<&CheckResult::actual>("actual")
      .field<&CheckResult::mistake>("mistake")
      .field<&CheckResult::link>("link")
      .field<&CheckResult::step>("step")
      .field<&CheckResult::message>("message")
      .field<&CheckResult::diagnosis>("diagnosis")
      .field<&CheckResult::log>("log")
      .field<&CheckResult::tests>("tests")
      .field<&CheckResult::slowest_ms>("slowest_ms")
      .field<&CheckResult::skipped>("skipped")
      .field<&CheckResult::caveats>("caveats")
      .field<&CheckResult::before_submit>("before_submit")
      .field<&CheckResult::line>("line")
      .field<&CheckResult::callers>("callers")
      .field<&CheckResult::marks>("marks")
      .field<&CheckResult::limits>("limits")
      .field<&CheckResult::reason>("reason")
      .field<&CheckResult::trail>("trail")
      .field<&CheckResult::sizes>("sizes")
      .field<&CheckResult::title>("title")
      .field<&CheckResult::summary>("summary")
      .field<&CheckResult::mistake_title>("mistakeTitle")
      .field<&CheckResult::score>("score");
}

}  // namespace nimbell::js
