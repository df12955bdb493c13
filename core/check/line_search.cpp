#include <algorithm>

#include "core/check/context.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::check {
namespace {

constexpr double kSecondsARecording = 10;
constexpr std::size_t kMostRecordings = 8;
constexpr std::size_t kInputsARound = 8;

// For the runs after the first recording, which may have had to wait for a compiler.
constexpr double kSearchSeconds = 6;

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
        kept_(kept),
        seconds_a_run_(job.facts.run.seconds) {}

  // A program that has passed is shown on any small input.
  Task record_counterexample() {
    JudgedRun plain{job_.facts.input, job_.facts.expected, job_.facts.run, job_.facts.verdict};
    if (plain.input.empty()) {
      plain.input =
          model_ != nullptr ? model_->telling_inputs()[0] : job_.problem->tests(1)[0].input;
      plain.run.output = job_.problem->answer(plain.input);
    }
    co_await record(std::move(plain));
    seconds_left_ = kSearchSeconds;
  }

  Task try_telling_inputs() {
    if (model_ == nullptr || !goes_on()) co_return;
    std::vector<std::string> telling = model_->telling_inputs();
    for (std::size_t done = 0; done < telling.size() && goes_on() && has_time_for_round();) {
      Round round{.seconds = std::max(seconds_left_, 1.0), .progress = msg::recorded::recording};
      while (done < telling.size() && round.inputs.size() < kInputsARound)
        round.inputs.push_back(std::move(telling[done++]));
      const Reply reply = co_await job_.host.run(round);
      seconds_left_ -= reply.seconds;
      for (std::size_t i = 0; i < reply.runs.size() && goes_on(); ++i) {
        JudgedRun plain = job_.judge(round.inputs[i], reply.runs[i]);
        if (job_.fails_alike(plain)) co_await record(std::move(plain));
      }
    }
  }

 private:
  // A fault that has a line of its own says more than a difference could.
  bool seeks_a_line() const {
    const Facts& facts = job_.facts;
    return facts.has_wrong_output() && facts.faults.empty() && facts.lines.empty();
  }

  bool goes_on() const {
    return recordings_ < kMostRecordings && seconds_left_ > 0 && seeks_a_line();
  }
  bool has_time_for_round() const { return seconds_a_run_ * kInputsARound < seconds_left_; }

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
                      .seconds = kSecondsARecording,
                      .build = Build::Recorded,
                      .progress = msg::recorded::recording};
    const Reply reply = co_await job_.host.run(round);
    seconds_left_ -= reply.seconds;
    recordings_ = reply.runs.empty() ? kMostRecordings : recordings_ + 1;
    if (!reply.runs.empty()) study(std::move(plain), reply.runs[0]);
  }

  void study(JudgedRun plain, const Run& run) {
    const auto recorded = trace::Recording::parse(run.log);
    // The counterexample's run may have been the first of a runtime that was still starting.
    if (!recorded.is_cut_short) seconds_a_run_ = std::min(seconds_a_run_, run.seconds);
    if (recorded.trace_steps.empty() || !is_faithful(run, plain.run, recorded.is_cut_short)) return;

    const trace::RecordedRun recorded_run{source_, plain.input, plain.run.output, run.log,
                                          run.end == Run::End::Finished};
    const trace::Comparison comparison =
        model_ != nullptr ? model_->compare(recorded_run, recorded)
                          : trace::Comparison{.remark = msg::recorded::unrecognised};
    if (recordings_ > 1) {
      if (insight_of(comparison) <= insight_) return;
      // What is said is of the recorded input, so that becomes the counterexample.
      job_.keep(std::move(plain));
      job_.facts.parting_step.reset();
      job_.facts.has_new_input = true;
    }
    insight_ = insight_of(comparison);
    kept_.emplace(recorded_run).comparison = as_text(comparison);
    if (seeks_a_line()) report(comparison);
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
  double seconds_left_ = 0;
  double seconds_a_run_;
  Insight insight_ = Insight::None;
};

}  // namespace

Task search_for_line(Context& job, std::string source, SearchMode mode,
                     std::optional<trace::RecordedRun>& recorded) {
  if (job.facts.verdict == Verdict::Inconclusive) co_return;
  LineSearch search(job, std::move(source), mode, recorded);
  co_await search.record_counterexample();
  if (mode == SearchMode::OtherInputs) co_await search.try_telling_inputs();
  if (!recorded) job.facts.caveats.emplace_back(msg::recorded::failed);
}

}  // namespace nimbell::check
