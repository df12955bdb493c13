#include "core/check/examination.hpp"

#include <algorithm>
#include <utility>

#include "core/link/codec.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

Examination::Examination(Variant variant, Terms terms, ExaminationPlan plan)
    : Job(std::move(variant), std::move(terms)),
      plan_(std::move(plan)),
      suite_(rated_suite(examiner(), plan_.seed)),
      schedule_(suite_),
      coverage_(examiner(), suite_.size()),
      shrinking_left_(plan_.shrinking_seconds),
      inquiry_(examiner(), plan_.seed) {
  if (const OwnRules* own = own_rules())
    assessment_.caveats.emplace_back(msg::checked_by_own_rules, own->rules, own->format);
  plan_round();
}

Text Examination::plain_progress() const {
  if (tally_) return {msg::testing, passed_ + failed_, suite_.size()};
  if (phase_ == Phase::Shrinking) return {msg::shrinking, finding().input.size()};
  if (phase_ != Phase::Testing) return msg::diagnosing;
  if (alone_) return {msg::testing_alone, in_seconds(round().seconds)};
  return {msg::testing, tests_behind(), suite_.size()};
}

std::optional<double> Examination::share_done() const {
  if (phase_ != Phase::Testing) return std::nullopt;
  return static_cast<double>(tests_behind()) / static_cast<double>(suite_.size());
}

WordedFinding Examination::worded(Language language) const {
  WordedFinding words = Job::worded(language);
  words.score = {.passed = passed_, .failed = failed_, .total = suite_.size()};
  return words;
}

std::size_t Examination::tests_behind() const {
  return suite_.size() - schedule_.waiting() - running_.size();
}

void Examination::judge(std::span<const Run> runs, double seconds) {
  if (tally_) {
    take_tally(*tally_, runs, seconds);
  } else if (phase_ == Phase::Testing) {
    take_tests(runs);
  } else if (phase_ == Phase::Shrinking) {
    take_smaller(runs, seconds);
  } else {
    take_answers(runs);
  }
  // The next round is taken to last as long as the slowest run of this one.
  const auto outlasts_budget = [&](const Run& run) { return run.seconds >= shrinking_left_; };
  if (phase_ == Phase::Shrinking && std::ranges::any_of(runs, outlasts_budget)) stop_shrinking();
  plan_round();
}

Examination::Judged Examination::judged(const std::string& input, const Run& run) {
  const std::unique_ptr<Case> parsed = examiner().parse(input);
  const std::string_view expected = parsed->answer(kNoMistakes);
  // The effort can cost as much as the answer, and matters only for a run that is late.
  Run seen = excused(run, run.end == Run::End::TimedOut && parsed->effort() > kSmallEffort);
  const Verdict verdict = verdict_on(seen, expected);
  if (seen.end == Run::End::Finished) inquiry_.observe(input, seen.output);
  return {input, expected, std::move(seen), verdict};
}

bool Examination::needs_retry(const Run& run) const {
  const bool late = run.end == Run::End::TimedOut || (is_overtime(run) && !coverage_.overtime());
  return late && plan_.retries_alone && !limit().is_beyond_measure();
}

void Examination::take_tests(std::span<const Run> runs) {
  const Schedule::Tests tests = std::exchange(running_, {});
  const bool was_alone = std::exchange(alone_, false);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const RatedTest& test = *tests[i];
    if (!was_alone && needs_retry(runs[i])) {
      schedule_.put_back(std::span(tests).subspan(i));
      alone_ = true;
      return;
    }
    const Judged result = judged(test.input, runs[i]);
    seconds_tested_ += result.run.seconds;
    if (result.verdict == Verdict::Inconclusive) {
      skip(test, result);
      continue;
    }
    Finding& found = assessment_.finding;
    ++found.tests;
    found.slowest = std::max(found.slowest, result.run.seconds);
    if (result.run.end == Run::End::Finished) pace_.observe(test.effort, result.run.seconds);
    if (result.verdict == Verdict::Pass) {
      ++passed_;
      coverage_.add(test, result.run.seconds, is_overtime(result.run));
      continue;
    }
    ++failed_;
    keep(result);
    schedule_.put_back(std::span(tests).subspan(i + 1));
    if (result.verdict == Verdict::TimeLimit) schedule_.drop_from(test.effort / 2);
    phase_ = Phase::Shrinking;
    shrinker_ = std::make_unique<Shrinker>(problem().layout, examiner(), test.input);
    return;
  }
}

void Examination::take_smaller(std::span<const Run> runs, double seconds) {
  shrinking_left_ -= seconds;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Judged smaller = judged(round().inputs[i], runs[i]);
    if (!fails_alike(smaller)) continue;
    keep(smaller);
    shrinker_->accept(smaller.input);
    return;
  }
}

void Examination::take_answers(std::span<const Run> runs) {
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Judged answer = judged(round().inputs[i], runs[i]);
    if (answer.run.end != Run::End::Finished) inquiry_.observe_failure(answer.input);
    // The inquiry may come upon a smaller failure than shrinking did.
    if (fails_alike(answer) && answer.input.size() < finding().input.size()) keep(answer);
  }
}

// Unlike judged(), it tells the inquiry nothing, so the finding is the same as without a tally.
void Examination::take_tally(Tally& tally, std::span<const Run> runs, double seconds) {
  const Schedule::Tests tests = std::exchange(running_, {});
  tally.spend(seconds);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].end == Run::End::TimedOut) {
      tally.give_up_on(*tests[i]);
      continue;
    }
    const Verdict verdict =
        verdict_on(excused(runs[i], false), examiner().parse(tests[i]->input)->answer(kNoMistakes));
    if (verdict != Verdict::Inconclusive) ++(verdict == Verdict::Pass ? passed_ : failed_);
    assessment_.finding.slowest = std::max(finding().slowest, runs[i].seconds);
  }
}

bool Examination::fails_alike(const Judged& result) const {
  return result.verdict == finding().verdict && result.run.end == finding().run.end;
}

// Testing goes on, since a later test may still show a real fault.
void Examination::skip(const RatedTest& test, const Judged& result) {
  std::size_t& skipped = assessment_.finding.skipped[result.run.obstacle];
  ++skipped;
  // Tests of about this size would each wait out the limit too.
  if (result.run.obstacle == Obstacle::Slowness) skipped += schedule_.drop_from(test.effort / 2);
  // So would all, if no run gets past the obstacle.
  constexpr std::size_t kMostInVain = 8;
  if (finding().tests == 0 && skipped >= kMostInVain) skipped += schedule_.drop_from(0);
  if (finding().verdict == Verdict::Pass) keep(result);
}

void Examination::keep(const Judged& failure) {
  Finding& found = assessment_.finding;
  found.verdict = failure.verdict;
  found.input = failure.input;
  found.expected = failure.expected;
  found.run = failure.run;
}

void Examination::plan_round() {
  if (phase_ == Phase::Testing && plan_tests()) return;
  if (!tally_ && phase_ == Phase::Shrinking && plan_smaller()) return;
  if (!tally_ && plan_questions()) return;
  if (plan_tally()) return;
  conclude();
}

bool Examination::plan_tests() {
  if (alone_) {
    running_ = schedule_.next(1, false);
    retry_alone(running_[0]->input, running_[0]->effort);
    return true;
  }
  // The forecast is made anew each round, so one slow run does not cut the suite short.
  const double seconds = (seconds_tested_ + schedule_.forecast(pace_)) / terms().lanes;
  running_ = schedule_.next(terms().lanes, !terms().fixed_seconds && seconds > plan_.suite_seconds);
  if (running_.empty()) return false;

  std::vector<std::string> inputs;
  std::uint64_t effort = 0;
  for (const RatedTest* test : running_) {
    inputs.push_back(test->input);
    effort = std::max(effort, test->effort);
  }
  run_plainly(std::move(inputs), coverage_.overtime() ? patience(effort) : limit().seconds());
  return true;
}

bool Examination::plan_smaller() {
  // Neighbours could make a smaller input look too slow.
  const std::size_t lanes = finding().verdict == Verdict::TimeLimit ? 1 : terms().lanes;
  std::vector<std::string> inputs;
  while (shrinking_left_ > 0 && inputs.size() < lanes) {
    std::optional<std::string> smaller = shrinker_->propose();
    if (!smaller) break;
    if (examiner().parse(*smaller)->judge_may_send()) inputs.push_back(std::move(*smaller));
  }
  run_plainly(std::move(inputs), seconds_for_inputs_like_the_failure());
  return !round().inputs.empty();
}

bool Examination::plan_questions() {
  if (finding().verdict != Verdict::WrongAnswer || finding().run.end != Run::End::Finished)
    return false;
  if (std::exchange(phase_, Phase::Diagnosing) != Phase::Diagnosing)
    inquiry_.begin(finding(), terms().paces_differently);
  run_plainly(inquiry_.questions(pace_, plan_.inquiry_seconds * terms().lanes),
              seconds_for_inputs_like_the_failure());
  return !round().inputs.empty();
}

bool Examination::plan_tally() {
  if (failed_ == 0) return false;
  if (!tally_) tally_.emplace(schedule_, plan_.tally_seconds);
  running_ = tally_->next(terms().lanes);
  std::vector<std::string> inputs;
  for (const RatedTest* test : running_) inputs.push_back(test->input);
  run_plainly(std::move(inputs), limit().seconds());
  return !running_.empty();
}

double Examination::seconds_for_inputs_like_the_failure() const {
  return std::max(limit().seconds(), finding().run.seconds);
}

void Examination::conclude() {
  Finding& found = assessment_.finding;
  if (std::exchange(phase_, Phase::Done) == Phase::Testing) {
    coverage_.conclude(schedule_.waiting(), limit().seconds(), assessment_);
  } else if (found.verdict == Verdict::TimeLimit) {
    assessment_.remarks = coverage_.remarks_on_timeout(found.input);
  } else {
    inquiry_.conclude(assessment_);
  }
  if (!found.input.empty()) found.link = link_to_failure();
  finish(inquiry_.reads_input(), sample_of(suite_));
}

std::string Examination::link_to_failure() const {
  const auto parsed = problem().engine.read(problem(), *Source::decode(finding().input), {}, false);
  const auto fragment = encode_link(*parsed.value().input, {.step = finding().parting_step}, false);
  return fragment ? url_of(plan_.base, *fragment) : "";
}

}  // namespace nimbell::check
