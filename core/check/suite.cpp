#include "core/check/suite.hpp"

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <tuple>

#include "core/check/budget.hpp"
#include "core/check/result.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {

Suite::Suite(Context& job, std::uint64_t seed) : job_(job) {
  add(job.jury != nullptr ? job.problem->tests(seed) : job.problem->kept_tests(seed));
  planned_ = tests_.size();
}

void Suite::add(std::vector<Test> tests) {
  for (Test& test : tests) {
    const std::uint64_t effort = job_.problem->effort(test.input);
    tests_.push_back({std::move(test.input), effort, test.name == kDecisive, test.name == kSpare});
    waiting_.push_back(&tests_.back());
  }
}

// A generator may be weak, so a program that has yet to fail gets as many seeds as time allows.
TaskOf<bool> Suite::add_seeds() {
  if (job_.jury == nullptr || !waiting_.empty() || has_overtime_) co_return false;
  double seconds = 0;
  for (const Passed& passed : passed_) seconds += passed.seconds;
  add(co_await job_.jury->more_tests(job_.host, seconds));
  co_return !waiting_.empty();
}

Task Suite::run_until_failure(double seconds) {
  job_.facts.score.total = tests_.size();
  while (failed_ == nullptr) {
    if (!job_.config.fixed_seconds && forecast() > seconds / 4) leave_out_spares();
    // The forecast is made anew each round, so one slow run does not cut the suite short.
    const Batch batch = take(batch_size(), !job_.config.fixed_seconds && forecast() > seconds);
    if (batch.empty()) {
      const bool has_more = co_await add_seeds();
      if (has_more) continue;
      break;
    }
    const RatedTest* const largest = std::ranges::max(batch, {}, &RatedTest::effort);
    const Round round =
        round_of(batch, has_overtime_ ? job_.patience(largest->effort) : job_.limit.seconds());
    const Reply reply = co_await job_.run(round);

    std::size_t done = 0;
    for (; done < reply.runs.size() && failed_ == nullptr && !needs_retry(reply.runs[done]); ++done)
      count(*batch[done], reply.runs[done]);
    put_back(batch, done);
    if (done < reply.runs.size() && failed_ == nullptr) {
      waiting_.pop_front();
      co_await retry_alone(batch[done]);
    }
  }
  if (failed_ == nullptr) say_what_is_unproven();
}

Task Suite::count_the_rest() {
  Facts& facts = job_.facts;
  if (is_past_plan()) co_return;
  if (facts.verdict == Verdict::TimeLimit) drop_from(failed_->effort / 2);
  Budget budget(job_, {.runs = tests_.size(),
                       .effort = 30'000'000'000,
                       .timeouts = tests_.size(),
                       .seconds_of_long_runs = 120});
  bool may_measure = job_.can_measure() && !job_.limit.is_measured();
  while (!budget.is_spent() && !waiting_.empty()) {
    const Batch batch = take(batch_size(), false);
    Round round = round_of(batch, job_.limit.seconds());
    round.progress = Text(msg::testing, facts.score.passed + facts.score.failed, tests_.size());
    round.share_done.reset();
    const Reply reply = co_await job_.run(round);
    if (may_measure && std::ranges::count(reply.runs, Run::End::TimedOut, &Run::end) > 0) {
      may_measure = false;
      put_back(batch, 0);
      co_await measure_machine(job_, test_to_time(*batch[reply.runs.size() - 1]), std::nullopt);
      continue;
    }
    put_back(batch, reply.runs.size());
    for (std::size_t i = 0; i < reply.runs.size() && !budget.is_spent(); ++i) {
      budget.spend(batch[i]->input, reply.runs[i]);
      // A late run is not tried again alone here, so it counts neither way.
      if (reply.runs[i].end == Run::End::TimedOut) {
        drop_from(batch[i]->effort / 2);
        continue;
      }
      const Verdict verdict = job_.judge(batch[i]->input, reply.runs[i]).verdict;
      if (verdict != Verdict::Inconclusive)
        ++(verdict == Verdict::Pass ? facts.score.passed : facts.score.failed);
      facts.slowest = std::max(facts.slowest, reply.runs[i].seconds);
    }
  }
}

const std::string& Suite::costliest() const {
  const auto cost = [](const RatedTest& test) {
    return std::tuple(test.effort, test.input.size(), std::string_view(test.input));
  };
  return std::ranges::max_element(tests_, {}, cost)->input;
}

const std::string& Suite::test_to_time(const RatedTest& late) const {
  return job_.jury != nullptr ? late.input : costliest();
}

std::vector<std::string> Suite::inputs() const {
  std::vector<std::string> inputs;
  inputs.reserve(planned_);
  for (const RatedTest& test : tests_ | std::views::take(planned_)) inputs.push_back(test.input);
  return inputs;
}

std::vector<std::string> Suite::sample() const {
  constexpr std::size_t kFirstOnes = 4;
  constexpr std::size_t kSmallOnes = 48;
  // A suite is short where right programs fill a large table on every input, however small.
  constexpr std::size_t kShortSuite = 80;
  const auto is_small = [](const RatedTest& test) { return test.effort <= kSmallEffort; };
  const auto stride =
      static_cast<std::size_t>(std::ranges::count_if(tests_, is_small)) / kSmallOnes + 1;
  const bool spreads = job_.jury != nullptr || tests_.size() > kShortSuite;
  std::vector<std::string> inputs;
  for (std::size_t i = 0; i < tests_.size(); ++i) {
    const RatedTest& test = tests_[i];
    if (failed_ == nullptr && std::ranges::count(passed_, &test, &Passed::test) == 0) continue;
    const bool is_spread = spreads && is_small(test) && i % stride == 0;
    if (i < kFirstOnes || is_spread || test.is_decisive || i + 1 == planned_)
      inputs.push_back(test.input);
  }
  return inputs;
}

// Each round waits for its last run, which costs much where all runs are short. The rounds grow
// with the tests that are behind, so an early failure is not waited past.
std::size_t Suite::batch_size() const {
  constexpr double kShortSeconds = 0.25;
  constexpr std::size_t kMostEach = 16;
  const std::size_t runners = job_.config.runners;
  if (job_.facts.slowest > kShortSeconds) return runners;
  const std::size_t most = std::min((tests_.size() - waiting_.size()) / 4, kMostEach * runners);
  std::size_t small = 0;
  while (small < std::min(most, waiting_.size()) && waiting_[small]->effort <= kSmallEffort)
    ++small;
  return std::max(small, runners);
}

void Suite::put_back(const Batch& batch, std::size_t from) {
  waiting_.insert(waiting_.begin(), batch.begin() + static_cast<std::ptrdiff_t>(from), batch.end());
}

Suite::Batch Suite::take(std::size_t count, bool only_decisive) {
  Batch batch;
  for (auto test = waiting_.begin(); test != waiting_.end() && batch.size() < count;) {
    if (only_decisive && !(*test)->is_decisive) {
      ++test;
    } else {
      batch.push_back(*test);
      test = waiting_.erase(test);
    }
  }
  return batch;
}

// After a late run, tests of about its size would each wait out the limit too.
std::size_t Suite::drop_from(std::uint64_t effort) {
  return std::erase_if(waiting_, [&](const RatedTest* test) { return test->effort >= effort; });
}

Round Suite::round_of(const Batch& batch, double seconds) const {
  const std::size_t behind = tests_.size() - waiting_.size() - batch.size();
  Round round{.seconds = seconds,
              .stops_at_failure = true,
              .progress = Text(msg::testing, behind, tests_.size()),
              .share_done = static_cast<double>(behind) / static_cast<double>(tests_.size())};
  if (is_past_plan()) {
    round.progress = Text(msg::package::more_seeds, behind);
    round.share_done.reset();
  }
  for (const RatedTest* test : batch) round.inputs.push_back(test->input);
  return round;
}

// Of the whole suite, in seconds by the clock. Short runs are left out, so that a busy machine does
// not cost an ordinary program its pass.
double Suite::forecast() const {
  double seconds = seconds_spent_;
  for (const RatedTest* test : waiting_)
    seconds += if_long(job_.pace.forecast(test->effort).value_or(0) - snapshot_seconds_);
  return seconds / static_cast<double>(job_.config.runners);
}

bool Suite::needs_retry(const Run& run) const {
  const bool is_late = run.end == Run::End::TimedOut || (job_.is_overtime(run) && !has_overtime_);
  return is_late && !job_.limit.is_beyond_measure();
}

void Suite::leave_out_spares() {
  const std::size_t count =
      std::erase_if(waiting_, [](const RatedTest* test) { return test->is_spare; });
  job_.facts.score.total -= count;
  if (count > 0) job_.facts.caveats.emplace_back(msg::spared, count);
}

// The run may have been slowed by its neighbours, or by the machine.
Task Suite::retry_alone(const RatedTest* test) {
  // So that a run which is stopped seldom needs repeating once the limit is measured.
  constexpr double kForEstimate = 1.25;
  const std::optional<double> share_done = round_of({test}, 0).share_done;
  std::optional<Run> run;
  const bool is_estimated = co_await estimate_machine(share_done);
  if (is_estimated) run = co_await run_alone(test, kForEstimate * job_.patience(test->effort));

  // An estimate is enough to pass a run, but not to fail one.
  if (!run || run->end == Run::End::TimedOut || job_.is_overtime(*run)) {
    if (job_.can_measure()) co_await measure_machine(job_, test_to_time(*test), share_done);
    const double patience = job_.patience(test->effort);
    if (!run || (run->end == Run::End::TimedOut && run->seconds < patience))
      run = co_await run_alone(test, patience);
  }
  count(*test, *run);
}

TaskOf<Run> Suite::run_alone(const RatedTest* test, double seconds) {
  Round round = round_of({test}, seconds);
  round.progress = Text(msg::testing_alone, in_seconds(seconds));
  Reply reply = co_await job_.run(round);
  co_return std::move(reply.runs[0]);
}

// Where the textbook solution would need half a minute, a tenth of its work is timed. Gives whether
// it was.
TaskOf<bool> Suite::estimate_machine(std::optional<double> share_done) {
  constexpr std::uint64_t kLongWork = 2'000'000'000;
  if (job_.textbook().empty() || job_.limit.is_measured()) co_return false;
  const std::uint64_t most = std::ranges::max_element(tests_, {}, &RatedTest::effort)->effort;
  if (most * source_language(job_.config.language).slowness < kLongWork) co_return false;
  const auto within_a_tenth = [&](const RatedTest& test) {
    return test.effort <= most / 10 ? test.effort : 0;
  };
  const RatedTest& part = *std::ranges::max_element(tests_, {}, within_a_tenth);
  co_await measure_machine(job_, part.input, share_done,
                           static_cast<double>(most) / static_cast<double>(part.effort));
  co_return job_.limit.is_measured();
}

void Suite::count(const RatedTest& test, const Run& run) {
  JudgedRun judged = job_.judge(test.input, run);
  job_.observe(judged);
  seconds_spent_ += if_long(run.seconds_to_repeat());
  snapshot_seconds_ = run.snapshot_seconds;
  if (judged.verdict == Verdict::Inconclusive) {
    skip(test, std::move(judged));
    return;
  }

  Facts& facts = job_.facts;
  ++facts.tests;
  facts.slowest = std::max(facts.slowest, run.seconds);
  if (run.end == Run::End::Finished) job_.pace.observe(test.effort, run.seconds);
  if (judged.verdict == Verdict::Pass) {
    if (!is_past_plan()) ++facts.score.passed;
    passed_.push_back({&test, run.seconds});
    has_overtime_ = has_overtime_ || job_.is_overtime(run);
  } else {
    // A further seed takes the place of a test that was passed.
    if (is_past_plan() && facts.score.passed > 0) --facts.score.passed;
    ++facts.score.failed;
    failed_ = &test;
    job_.keep(std::move(judged));
  }
}

// Testing goes on, since a later test may still show a real fault.
void Suite::skip(const RatedTest& test, JudgedRun judged) {
  constexpr std::size_t kMostInVain = 8;
  std::size_t& skipped = job_.facts.skipped[judged.run.host_limit];
  ++skipped;
  if (judged.run.host_limit == HostLimit::Slowness) skipped += drop_from(test.effort / 2);
  // If no run gets past the host's limit, none is likely to.
  if (job_.facts.tests == 0 && skipped >= kMostInVain) skipped += drop_from(0);
  if (job_.facts.verdict == Verdict::Pass) job_.keep(std::move(judged));
}

// A program that has failed no test has passed only if all of them ran, and in time.
void Suite::say_what_is_unproven() {
  Facts& facts = job_.facts;
  if (facts.verdict == Verdict::Pass) {
    const bool is_late = !waiting_.empty() || has_overtime_;
    if (!is_late && (job_.jury == nullptr || job_.jury->gaps().empty())) return;
    facts.verdict = Verdict::Inconclusive;
    facts.run.host_limit = is_late ? HostLimit::Slowness : HostLimit::Problem;
  }
  if (const std::optional<Text> largest = largest_passed()) {
    facts.remarks.emplace_back(msg::right_so_far, passed_.size(), tests_.size(), *largest);
  } else if (facts.run.host_limit != HostLimit::Problem) {
    facts.remarks.emplace_back(msg::nothing_shown, tests_.size());
  }
  if (!waiting_.empty()) {
    facts.skipped[HostLimit::Slowness] += waiting_.size();
    facts.remarks.emplace_back(msg::only_decisive, waiting_.size());
  }
  if (has_overtime_) {
    facts.remarks.emplace_back(msg::overtime, in_seconds(facts.slowest),
                               in_seconds(job_.limit.seconds()));
  }
}

std::optional<Text> Suite::largest_passed() const {
  if (passed_.empty()) return std::nullopt;
  const auto described = [&](const Passed& passed) {
    return Text(msg::size_and_time, job_.problem->size_in_words(passed.test->input),
                in_seconds(passed.seconds));
  };
  const auto by_work = std::ranges::max_element(
      passed_, {}, [](const Passed& passed) { return passed.test->effort; });
  const auto by_length = std::ranges::max_element(
      passed_, {}, [](const Passed& passed) { return passed.test->input.size(); });
  if (by_length->test->input.size() < 2 * by_work->test->input.size()) return described(*by_work);
  return Text::join({described(*by_work), described(*by_length)}, "; ");
}

}  // namespace nimbell::check
