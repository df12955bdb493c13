// Slips of C that a run alone does not explain.
#include "core/check/context.hpp"
#include "core/messages/catalogue/faults.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

using c_source::Span;
using c_source::Tokens;

std::optional<Line> line_of_void_main(const Tokens& tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "void" && tokens[at + 1] == "main") return tokens.line(at);
  }
  return std::nullopt;
}

// Only an array for a text is rightly given by its name.
bool lacks_address(const Tokens& tokens, std::size_t call) {
  const Span inside{call + 2, tokens.partner(call + 1)};
  if (inside.first >= inside.end) return false;
  const std::string_view format = tokens[inside.first];
  return format.starts_with('"') && format.find_first_of("s[") == std::string_view::npos &&
         !tokens.has(inside, {"&", "+"});
}

}  // namespace

Task blame_void_main(Context& job, std::string input) {
  Facts& facts = job.facts;
  const Tokens& tokens = job.alterations.tokens();
  const std::optional<Line> line = line_of_void_main(tokens);
  if (!line || tokens.has(tokens.all(), {"exit"})) co_return;
  if (facts.verdict == Verdict::Pass && !facts.is_users_input) {
    const Round round{.inputs = {std::move(input)},
                      .seconds = job.seconds_for_similar_input(),
                      .progress = msg::inspecting};
    Reply reply = co_await job.run(round);
    job.keep(job.judge(round.inputs[0], std::move(reply.runs[0])));
  } else if (facts.verdict != Verdict::Pass && facts.run.cause.kind != Cause::Kind::ExitStatus) {
    co_return;
  }
  facts.verdict = Verdict::Crash;
  facts.blame({Fault::Kind::Misuse, msg::fault::void_main, line});
}

void remark_on_scanf(Context& job) {
  Facts& facts = job.facts;
  const Tokens& tokens = job.alterations.tokens();
  if (!facts.blames(Fault::Kind::Misuse)) return;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at] == "scanf" && tokens.line(at) == facts.faults.back().line &&
        lacks_address(tokens, at)) {
      facts.remarks = {msg::fault::scanf_without_address};
    }
  }
}

}  // namespace nimbell::check
