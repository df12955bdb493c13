#include "core/check/checked_program.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/catalogue/faults.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::check {
namespace {

using c_source::UnsetVariable;

// The checks make a program many times slower. This only ends a run that is hopeless.
constexpr double kCheckedSeconds = 15;

bool end_alike(const Run& one, const Run& other) {
  if (one.end != other.end) return false;
  return one.end != Run::End::Finished || trimmed(one.output) == trimmed(other.output);
}

// A difference may also come of the host, or of a run that is only just in time.
bool differ_by_fill(const Run& one, const Run& other) {
  const auto is_unclear = [](const Run& run, const Run& beside) {
    return run.host_limit != HostLimit::None ||
           (run.end == Run::End::TimedOut && beside.seconds > kCheckedSeconds / 30);
  };
  return !end_alike(one, other) && !is_unclear(one, other) && !is_unclear(other, one);
}

Fault use_before_setting(const UnsetVariable& variable) {
  const bool is_number = variable.kind == UnsetVariable::Kind::Number;
  return {Fault::Kind::Unset,
          {is_number ? msg::fault::unset_number : msg::fault::unset_part, excerpt(variable.name)},
          variable.line};
}

}  // namespace

std::string first_checked_source(std::string_view language, std::string_view source) {
  const c_source::Alterations alterations(language, source);
  return alterations.uses_chance() ? "" : alterations.source_with({.zeroed = 0});
}

CheckedProgram::CheckedProgram(Context& job)
    : job_(job),
      keeps_order_(job.stand_in.has_value()),
      variables_(job.alterations.uses_chance() ? 0 : job.alterations.variables().size()) {}

// In the plain build an array has mostly started as zeros, but a number as the compiler pleased.
std::vector<std::size_t> CheckedProgram::fills() const {
  const bool has_number = std::ranges::count(job_.alterations.variables(),
                                             UnsetVariable::Kind::Number, &UnsetVariable::kind) > 0;
  std::vector<std::size_t> counts{0};
  if (variables_ > 0 && has_number) counts.push_back(variables_);
  return counts;
}

StandIn CheckedProgram::as_stand_in() const {
  c_source::Alteration alteration;
  if (variables_ > 0) alteration.zeroed = zeroed_;
  if (keeps_order_) alteration.left_to_right = 0;
  return {Build::Checked, job_.alterations.source_with(alteration),
          std::max(kCheckedSeconds, job_.limit.seconds())};
}

Task CheckedProgram::run(std::vector<std::string> inputs, std::vector<Run>& runs) {
  StandIn build = as_stand_in();
  Round round{.inputs = std::move(inputs),
              .seconds = build.least_seconds,
              .build = build.build,
              .source = std::move(build.source),
              .progress = msg::inspecting};
  Reply reply = co_await job_.run(round);
  // The filling may be what does not build.
  if (reply.runs.empty() && std::exchange(variables_, 0) > 0) {
    round.source = as_stand_in().source;
    reply = co_await job_.run(round);
  }
  runs = std::move(reply.runs);
}

// Without a line of the program's, it may be the sanitizer itself that has failed.
std::optional<Fault> CheckedProgram::misuse_in(const Run& run) const {
  for (Fault& fault : job_.faults_of(run)) {
    if (fault.kind == Fault::Kind::Misuse && fault.line && run.host_limit == HostLimit::None)
      return std::move(fault);
  }
  return std::nullopt;
}

Task CheckedProgram::blame_unset_variable(JudgedRun first) {
  if (variables_ == 0) co_return;
  const std::vector<std::string> input{first.input};
  const std::size_t first_fill = zeroed_;
  const std::size_t second_fill = first_fill == 0 ? variables_ : 0;
  std::vector<Run> runs;
  zeroed_ = second_fill;
  co_await run(input, runs);
  zeroed_ = first_fill;
  if (runs.empty() || !differ_by_fill(first.run, runs[0])) co_return;
  JudgedRun second = first;
  second.run = job_.excused(std::move(runs[0]), false);
  second.verdict = job_.verdict_on(second.input, second.expected, second.run);
  const bool first_fails = first.verdict != Verdict::Pass;
  if (!first_fails && second.verdict == Verdict::Pass) co_return;

  // Two fills whose results differ are brought together, until one variable is all that parts them.
  std::size_t alike = first_fill;
  std::size_t unlike = second_fill;
  while (std::max(alike, unlike) - std::min(alike, unlike) > 1) {
    zeroed_ = (alike + unlike) / 2;
    co_await run(input, runs);
    (!runs.empty() && end_alike(first.run, runs[0]) ? alike : unlike) = zeroed_;
  }
  zeroed_ = first_fails ? first_fill : second_fill;
  job_.keep(first_fails ? std::move(first) : std::move(second));
  job_.facts.blame(use_before_setting(job_.alterations.variables()[std::min(alike, unlike)]));
}

}  // namespace nimbell::check
