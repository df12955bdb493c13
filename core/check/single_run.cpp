#include "core/check/single_run.hpp"

#include <utility>

#include "core/check/numbers.hpp"
#include "core/check/outputs.hpp"
#include "core/check/schedule.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

SingleRun::SingleRun(const Intake& intake, Terms terms, bool retries_alone)
    : Job(Variant::of(intake.instance->problem(), intake.instance->variant()).value(),
          std::move(terms)),
      may_retry_(retries_alone) {
  Finding& found = assessment_.finding;
  found.input = intake.instance->text();
  found.expected = intake.instance->solve(Detail::Answer).answer;
  run_plainly({found.input}, limit().seconds());

  std::vector<Text>& caveats = assessment_.caveats;
  for (const Diagnostic& warning : intake.warnings) caveats.push_back(warning.cause);
  judge_would_ask_ = caveats.empty() && examiner().parse(found.input)->judge_may_send();
  if (own_rules() != nullptr) caveats.emplace_back(msg::other_moves);
  if (judge_would_ask_) effort_ = examiner().effort(found.input);
}

Text SingleRun::plain_progress() const {
  return msg::running;
}

std::string SingleRun::costliest_input() const {
  return costliest(rated_suite(examiner(), 1)).input;
}

LineSearch::Leeway SingleRun::leeway() const {
  return judge_would_ask_ ? LineSearch::Leeway::ThisInput : LineSearch::Leeway::NoComparison;
}

WordedFinding SingleRun::worded(Language language) const {
  const Finding& found = finding();
  WordedFinding words = Job::worded(language);
  if (found.input.empty()) return words;  // it did not build
  words.input = printable(found.input);
  words.actual = found.run.output;
  if (found.run.end == Run::End::Finished && found.verdict != Verdict::Inconclusive) {
    const bool same = found.verdict == Verdict::Pass;
    words.message = Text(same ? msg::same_answer : msg::other_answer).in(language);
    words.diagnosis =
        in_words(with_comparison(observations_in(assessment_), assessment_), language);
  }
  return words;
}

void SingleRun::judge(std::span<const Run> runs, double /*seconds*/) {
  Finding& found = assessment_.finding;
  if (std::exchange(may_retry_, false) && runs[0].end == Run::End::TimedOut) {
    retry_alone(found.input, effort_);
    return;
  }
  found.run = excused(runs[0], effort_ > kSmallEffort);
  // The limit is for the judge's inputs.
  if (found.run.end == Run::End::TimedOut && !judge_would_ask_ && terms().paces_differently)
    found.run.obstacle = Obstacle::Slowness;
  found.verdict = verdict_on(found.run, found.expected);

  if (found.verdict == Verdict::TimeLimit && judge_would_ask_ && effort_ <= kSmallEffort)
    assessment_.remarks = {why_late_on_little_work(problem(), found.input)};
  if (found.verdict == Verdict::WrongAnswer && found.run.end == Run::End::Finished)
    assessment_.remarks = remarks_on_output(found.run.output, found.expected, problem().answers);
  if (is_overtime(found.run))
    assessment_.caveats.emplace_back(msg::overtime, in_seconds(found.run.seconds),
                                     in_seconds(limit().seconds()));
  finish(false, {found.input});
}

}  // namespace nimbell::check
