#include <algorithm>
#include <deque>
#include <functional>
#include <iterator>
#include <set>

#include "core/check/budget.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell::check {
namespace {

// The inputs that are smaller than the counterexample, and have yet to be tried.
class SmallerInputs {
 public:
  explicit SmallerInputs(Context& job) : job_(job) { start_again(); }

  void start_again() {
    next_ = job_.problem->smaller_than(job_.facts.input);
    ready_.clear();
  }

  // Gives whether it is the first time.
  bool mark_tried(const std::string& input) { return tried_.insert(hash_(input)).second; }

  TaskOf<std::vector<std::string>> take(std::size_t count) {
    // A jury's programs are as quick on several inputs as on one.
    constexpr std::size_t kScreenedAtOnce = 8;
    while (ready_.size() < count) {
      std::vector<std::string> batch = untried(job_.jury != nullptr ? kScreenedAtOnce : 1);
      if (batch.empty()) break;
      if (job_.jury != nullptr) co_await job_.jury->screen(job_.host, job_.facts.input, batch);
      std::ranges::move(batch, std::back_inserter(ready_));
    }
    std::vector<std::string> inputs;
    for (; !ready_.empty() && inputs.size() < count; ready_.pop_front())
      inputs.push_back(std::move(ready_.front()));
    co_return inputs;
  }

 private:
  std::vector<std::string> untried(std::size_t count) {
    std::vector<std::string> inputs;
    for (std::optional<std::string> input; inputs.size() < count && (input = next_());) {
      if (!tried_.contains(hash_(*input))) inputs.push_back(std::move(*input));
    }
    return inputs;
  }

  Context& job_;
  Candidates next_;
  std::deque<std::string> ready_;
  std::hash<std::string> hash_;
  std::set<std::size_t> tried_;
};

}  // namespace

Task shrink(Context& job) {
  // Neighbours could make a smaller input look too slow.
  const std::size_t at_once = job.facts.verdict == Verdict::TimeLimit ? 1 : job.config.runners;
  Budget budget(job, {.runs = 500, .effort = 4'000'000'000});
  if (job.jury != nullptr) co_await job.jury->gather_shorter(job.host);
  SmallerInputs smaller_inputs(job);

  while (!budget.is_spent()) {
    Round round{.seconds = job.seconds_for_similar_input(),
                .progress = Text(msg::shrinking, job.facts.input.size())};
    round.inputs = co_await smaller_inputs.take(at_once);
    if (round.inputs.empty()) break;

    const Reply reply = co_await job.run(round);
    for (std::size_t i = 0; i < reply.runs.size() && !budget.is_spent(); ++i) {
      if (!smaller_inputs.mark_tried(round.inputs[i])) continue;
      budget.spend(round.inputs[i], reply.runs[i]);
      JudgedRun smaller = job.judge(round.inputs[i], reply.runs[i]);
      job.observe(smaller);
      if (!job.fails_alike(smaller)) continue;
      job.keep(std::move(smaller));
      smaller_inputs.start_again();
      break;
    }
  }
}

}  // namespace nimbell::check
