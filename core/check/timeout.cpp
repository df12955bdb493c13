// Why a program runs out of time, and where.
#include <algorithm>

#include "core/check/context.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

// Says whether the run has shown a fault with a line.
bool note_cause(Context& job, const Run& run) {
  for (Fault& fault : faults_in(run, job.logged_program())) {
    if (fault.kind == Fault::Kind::Misuse || fault.kind == Fault::Kind::Interrupted ||
        (fault.kind == Fault::Kind::OpensFile && !job.outputs.follow_input())) {
      job.facts.faults = {std::move(fault)};
      return job.facts.faults[0].line.has_value();
    }
  }
  return false;
}

}  // namespace

Task look_at_timeout(Context& job) {
  if (note_cause(job, job.facts.run)) co_return;
  // Long enough to get past reading the input and filling a table, to where the time really goes.
  Round round{.inputs = {job.facts.input},
              .seconds = std::max(2.0, 2 * job.limit.seconds()),
              .build = Build::Checked,
              .progress = msg::inspecting};
  Reply reply = co_await job.host.run(round);
  if (reply.runs.empty() || note_cause(job, reply.runs[0])) co_return;

  // A program that is only a little too slow has to be stopped sooner, to see where it is.
  if (reply.runs[0].end == Run::End::Finished) {
    round.seconds = reply.runs[0].seconds / 2;
    reply = co_await job.host.run(round);
    note_cause(job, reply.runs[0]);
  }
}

}  // namespace nimbell::check
