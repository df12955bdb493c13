#include "core/check/single_run.hpp"

#include "core/check/problem_examiner.hpp"
#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {

SingleRun::SingleRun(const Intake& intake, Terms terms) : Job(intake.instance->problem(), terms) {
  finding_.input = intake.instance->text();
  finding_.expected = intake.instance->solve(Detail::Answer).answer;
  round_.inputs = {finding_.input};

  for (const Diagnostic& warning : intake.warnings) caveats_.push_back(warning.cause);
  if (!intake.instance->variant().empty()) caveats_.emplace_back(msg::other_moves);
  is_large_ = !caveats_.empty() || examiner_of(problem())->effort(finding_.input) > kSmallEffort;
}

Text SingleRun::progress() const {
  return msg::running;
}

WordedFinding SingleRun::worded(Language language) const {
  WordedFinding words = in_words(finding_, language);
  words.input = printable(finding_.input);
  words.actual = trimmed(finding_.run.output);
  words.caveats = in_words(caveats_, language);
  if (finding_.run.end == Run::End::Finished && finding_.verdict != Verdict::Inconclusive) {
    const bool same = finding_.verdict == Verdict::Pass;
    words.message = Text(same ? msg::same_answer : msg::other_answer).in(language);
    words.diagnosis.clear();
  }
  return words;
}

void SingleRun::judge(std::span<const Run> runs, double /*seconds*/) {
  finding_.run = excused(runs.front(), is_large_);
  finding_.verdict = verdict_on(finding_.run, finding_.expected);
  finish();
}

}  // namespace nimbell::check
