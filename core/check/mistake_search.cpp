#include <algorithm>

#include "core/check/budget.hpp"
#include "core/check/mistake_matcher.hpp"
#include "core/check/nearest_mistake.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::check {
namespace {

class MistakeSearch {
 public:
  MistakeSearch(Context& job, std::uint64_t seed)
      : job_(job),
        known_(job.problem->known_mistakes()),
        seed_(seed),
        budget_(job, {.runs = 500, .effort = 20'000'000'000}),
        needs_64_bits_(needs_64_bits(job.facts.input)) {
    if (known_ == nullptr) return;
    // Where programs run slower than on the judge, a much larger input could take too long.
    const std::uint64_t most_effort =
        job.config.paces_differently
            ? std::max(kSmallEffort, 2 * job.problem->effort(job.facts.input))
            : UINT64_MAX;
    matcher_.emplace(*known_, seed, most_effort);
    for (const auto& [input, output] : job.outputs.by_input()) matcher_->observe(input, output);
  }

  Task repeat_counterexample() {
    constexpr std::size_t kRepeats = 8;
    if (is_consistent()) co_await ask(std::vector<std::string>(kRepeats, job_.facts.input));
  }

  Task match_known_mistakes() {
    while (matcher_ && is_consistent() && !is_cut_short_) {
      std::vector<std::string> inputs = matcher_->questions();
      if (inputs.empty()) break;
      co_await ask(std::move(inputs));
    }
  }

  Task survey_if_none_matches() {
    if (known_ == nullptr || !is_consistent() || match() != kNoMistakes) co_return;
    co_await ask(survey(*known_, job_.outputs, seed_));
  }

  void conclude() const {
    Facts& facts = job_.facts;
    facts.remarks = remarks_on_output(job_);
    if (const auto& printed = job_.outputs.contradiction()) {
      facts.remarks.emplace_back(msg::contradicts_itself, excerpt(printed->first),
                                 excerpt(printed->second));
    } else if (match() != kNoMistakes) {
      for (std::size_t row = 0; row < known_->mistakes().size(); ++row) {
        if (has_row(match(), row)) facts.mistakes.push_back(known_->mistakes()[row]);
      }
      facts.parting_step = known_->parsed(facts.input)->parting_step(match());
    } else if (facts.remarks.empty()) {
      facts.guesses = guesses();
    }
  }

 private:
  bool is_consistent() const { return !job_.outputs.contradiction(); }
  MistakeSet match() const { return matcher_ ? matcher_->match() : kNoMistakes; }

  Task ask(std::vector<std::string> inputs) {
    std::size_t done = 0;
    while (done < inputs.size() && !budget_.is_spent()) {
      Round round{.seconds = job_.seconds_for_similar_input(), .progress = msg::diagnosing};
      for (std::size_t i = done; i < inputs.size() && i < done + job_.config.runners; ++i)
        round.inputs.push_back(std::move(inputs[i]));
      const Reply reply = co_await job_.run(round);
      for (std::size_t i = 0; i < reply.runs.size() && !budget_.is_spent(); ++i, ++done)
        learn_from(job_.judge(round.inputs[i], reply.runs[i]));
    }
    is_cut_short_ = is_cut_short_ || done < inputs.size();
  }

  void learn_from(JudgedRun judged) {
    budget_.spend(judged.input, judged.run);
    job_.observe(judged);
    // No known mistake explains a run that does not finish.
    const bool has_finished = judged.run.end == Run::End::Finished;
    if (matcher_) matcher_->observe(judged.input, has_finished ? judged.run.output : "");
    // The search may come upon a smaller failure than shrinking did.
    if (job_.fails_alike(judged) && judged.input.size() < job_.facts.input.size())
      job_.keep(std::move(judged));
  }

  std::vector<Text> guesses() const {
    if (needs_64_bits_) return {msg::fails_beyond_32_bits};
    std::vector<Text> lines;
    if (is_cut_short_) lines.emplace_back(msg::too_slow_to_compare);
    if (known_ == nullptr) return lines;
    if (const auto row = nearest_mistake(*known_, job_.outputs, !is_cut_short_)) {
      lines.emplace_back(msg::nearest_mistake, known_->mistakes()[*row].title);
      lines.emplace_back(msg::mistake_would_be, known_->mistakes()[*row].rule);
    }
    return lines;
  }

  Context& job_;
  KnownMistakes* known_;
  std::uint64_t seed_;
  Budget budget_;
  bool needs_64_bits_;  // of the counterexample that shrinking left
  std::optional<MistakeMatcher> matcher_;
  bool is_cut_short_ = false;
};

}  // namespace

Task search_for_mistake(Context& job, std::uint64_t seed) {
  MistakeSearch search(job, seed);
  co_await search.repeat_counterexample();
  co_await search.match_known_mistakes();
  co_await search.survey_if_none_matches();
  search.conclude();
}

}  // namespace nimbell::check
