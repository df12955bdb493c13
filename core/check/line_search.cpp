#include <algorithm>

#include "core/check/budget.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::check {
namespace {

constexpr std::size_t kMostRecordings = 8;

// A recording ends after so many records, but a short loop goes on without making any. One that may
// give the line is worth a longer wait than one that is only to be stepped through.
constexpr double kSecondsToStepThrough = 10;
constexpr double kSecondsForLine = 30;

// How much a recording has shown.
enum class Insight : std::uint8_t { None, State, Difference, FaultyLine };

Insight insight_of(const trace::Comparison& comparison) {
  if (!comparison.difference) return comparison.picture_at ? Insight::State : Insight::None;
  return comparison.difference->lines.empty() ? Insight::Difference : Insight::FaultyLine;
}

class LineSearch {
 public:
  LineSearch(Context& job, std::string source, SearchMode mode,
             std::optional<trace::RecordedRun>& kept)
      : job_(job),
        model_(mode == SearchMode::NoComparison ? nullptr : job.problem->state_model()),
        source_(std::move(source)),
        kept_(kept) {}

  // A program that has passed is shown on any small input.
  Task record_counterexample() {
    JudgedRun plain{job_.facts.input, job_.facts.expected, job_.facts.run, job_.facts.verdict};
    if (plain.input.empty()) {
      plain.input = model_ != nullptr ? model_->telling_inputs()[0] : first_test();
      const auto& printed = job_.outputs.by_input();
      plain.run.output = printed.contains(plain.input) ? printed.at(plain.input)
                                                       : job_.problem->answer(plain.input);
    }
    co_await record(std::move(plain));
  }

  Task try_telling_inputs() {
    if (model_ == nullptr || !goes_on()) co_return;
    Budget budget(job_, {.runs = 500, .effort = 4'000'000'000});
    const auto may_try_more = [&] { return goes_on() && !budget.is_spent(); };
    std::vector<std::string> telling = model_->telling_inputs();
    for (std::size_t done = 0; done < telling.size() && may_try_more();) {
      Round round{.seconds = job_.seconds_for_similar_input(),
                  .progress = msg::recorded::recording};
      while (done < telling.size() && round.inputs.size() < job_.config.runners)
        round.inputs.push_back(std::move(telling[done++]));
      const Reply reply = co_await job_.run(round);
      for (std::size_t i = 0; i < reply.runs.size() && may_try_more(); ++i) {
        budget.spend(round.inputs[i], reply.runs[i]);
        JudgedRun plain = job_.judge(round.inputs[i], reply.runs[i]);
        if (job_.fails_alike(plain)) co_await record(std::move(plain));
      }
    }
  }

 private:
  std::string first_test() const {
    return job_.jury != nullptr ? job_.jury->first_test() : job_.problem->tests(1)[0].input;
  }

  // A fault that has a line of its own says more than a difference could.
  bool seeks_a_line() const {
    const Facts& facts = job_.facts;
    return facts.has_wrong_output() && facts.faults.empty() && facts.lines.empty();
  }

  bool goes_on() const { return !is_in_vain_ && recordings_ < kMostRecordings && seeks_a_line(); }

  // Whether the recorded run went as the plain one did.
  bool is_faithful(const Run& recorded, const Run& plain, bool is_cut_short) const {
    if (recorded.host_limit != HostLimit::None) return false;
    // A fault that the plain build survives stops the recorded one, which has the checks.
    if (is_cut_short || (!job_.facts.faults.empty() && recorded.end == Run::End::Crashed))
      return true;
    return recorded.end == plain.end && trimmed(recorded.output) == plain.output;
  }

  Task record(JudgedRun plain) {
    const Round round{.inputs = {plain.input},
                      .seconds = seeks_a_line() ? kSecondsForLine : kSecondsToStepThrough,
                      .build = Build::Recorded,
                      .progress = msg::recorded::recording};
    const Reply reply = co_await job_.run(round);
    ++recordings_;
    is_in_vain_ = reply.runs.empty();
    if (!reply.runs.empty()) study(std::move(plain), reply.runs[0]);
  }

  void study(JudgedRun plain, const Run& run) {
    const auto recorded = trace::Recording::parse(run.log);
    // If even a telling input is too much to record, the work is of a kind that any input causes.
    is_in_vain_ = recorded.is_cut_short && recordings_ > 1;
    if (recorded.trace_steps.empty() || !is_faithful(run, plain.run, recorded.is_cut_short)) return;

    const trace::RecordedRun recorded_run{source_, plain.input, plain.run.output, run.log,
                                          run.end == Run::End::Finished};
    trace::Comparison comparison;
    if (model_ != nullptr) {
      comparison = model_->compare(recorded_run, recorded);
    } else if (job_.jury == nullptr) {
      comparison.remark = msg::recorded::unrecognised;
    }
    if (recordings_ > 1) {
      if (insight_of(comparison) <= insight_) return;
      // What is said is of the recorded input, so that becomes the counterexample.
      job_.keep(std::move(plain));
      job_.facts.parting_step.reset();
      job_.facts.has_new_input = true;
    }
    insight_ = insight_of(comparison);
    kept_.emplace(recorded_run).comparison = as_text(comparison);
    if (job_.jury == nullptr && seeks_a_line()) report(comparison);
  }

  void report(const trace::Comparison& comparison) {
    Facts& facts = job_.facts;
    facts.comparison = {comparison.remark};
    if (!comparison.difference) return;
    const trace::Difference& difference = *comparison.difference;
    facts.parting_step = difference.step;
    facts.has_difference = true;
    facts.lines = difference.lines;

    std::vector<Text> place{difference.headline};
    if (difference.lines.size() > 1) {
      place.emplace_back(msg::recorded::called_from,
                         Text::literal(std::to_string(difference.lines[1])));
    }
    facts.comparison = {Text::join(std::move(place), " "),
                        Text::join({difference.by_rules, difference.by_program}, " ")};
  }

  Context& job_;
  StateModel* model_;
  std::string source_;
  std::optional<trace::RecordedRun>& kept_;
  std::size_t recordings_ = 0;
  bool is_in_vain_ = false;  // to record more
  Insight insight_ = Insight::None;
};

}  // namespace

Task search_for_line(Context& job, std::string source, SearchMode mode,
                     std::optional<trace::RecordedRun>& recorded) {
  // An input of the user's own that only lacks an answer can still be stepped through.
  const bool has_run = job.facts.is_users_input && job.facts.run.host_limit == HostLimit::Problem;
  if (job.facts.verdict == Verdict::Inconclusive && !has_run) co_return;
  LineSearch search(job, std::move(source), mode, recorded);
  co_await search.record_counterexample();
  if (mode == SearchMode::OtherInputs) co_await search.try_telling_inputs();
  if (!recorded && job.facts.faults.empty()) job.facts.caveats.emplace_back(msg::recorded::failed);
}

}  // namespace nimbell::check
