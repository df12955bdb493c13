#include "core/check/jury/jury.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/reductions.hpp"

namespace nimbell::check {
namespace {

// Without those that are said elsewhere.
std::vector<Text> joined_but(std::vector<Text> texts, const std::vector<Text>& more,
                             const std::vector<Text>& said = {}) {
  const auto in_english = [](const Text& each) { return each.in(Language::English); };
  texts.insert(texts.end(), more.begin(), more.end());
  std::erase_if(texts, [&](const Text& text) {
    return std::ranges::count(said, in_english(text), in_english) > 0;
  });
  return texts;
}

bool has_letters(std::string_view text) {
  return std::ranges::any_of(text,
                             [](unsigned char c) { return c >= 0x80 || std::isalpha(c) != 0; });
}

}  // namespace

Case* CaseIndex::find(std::string_view input) const {
  const auto found = by_input_.find(input);
  return found == by_input_.end() ? nullptr : found->second;
}

Case* CaseIndex::add(Case added) {
  Case& kept = cases_.emplace_back(std::move(added));
  return by_input_[kept.input] = &kept;
}

Case* Jury::find(std::string_view input) const {
  Case* const own = own_.find(input);
  return own != nullptr ? own : job_.trials.find(input);
}

std::vector<std::size_t> Jury::programs_to_build() const {
  std::vector<std::size_t> wanted;
  bool has_solution = false;
  for (std::size_t at = 0; at < package_.programs.size(); ++at) {
    const bool is_solution = package_.programs[at].role == JuryProgram::Role::Solution;
    if (!is_solution || !std::exchange(has_solution, true)) wanted.push_back(at);
  }
  return wanted;
}

Task Jury::rule_on(Channel& host, const Round& round, std::vector<Run>& runs) {
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Case* const test = find(round.inputs[i]);
    const std::string_view output = trimmed(runs[i].output);
    if (test != nullptr && test->answer && runs[i].end == Run::End::Finished &&
        ruling_on(*test, output) == nullptr)
      attempts.push_back({test, output});
  }
  answers_.programs.progress = round.progress;
  std::vector<Outcome> rulings = co_await answers_.judge(host, attempts);
  for (std::size_t i = 0; i < rulings.size(); ++i)
    job_.rulings[{attempts[i].test, std::string(attempts[i].output)}] = std::move(rulings[i]);

  for (std::size_t i = 0; i < runs.size(); ++i) {
    Case* const test = find(round.inputs[i]);
    if (test == nullptr || runs[i].host_limit != HostLimit::None) continue;
    const Text objection = co_await objection_to_run(host, *test, runs[i], round.build);
    if (objection.empty()) continue;
    runs[i].host_limit = HostLimit::Problem;
    const bool is_own = own_.find(test->input) != nullptr;
    if ((is_own || test == job_.users) && job_.objection.empty()) job_.objection = objection;
  }
}

// Empty if the run has passed, or if all of the problem's own that bears on its failure is sound.
TaskOf<Text> Jury::objection_to_run(Channel& host, Case& test, const Run& run, Build build) {
  const bool has_finished = run.end == Run::End::Finished;
  const Outcome* const ruling = has_finished ? ruling_on(test, trimmed(run.output)) : nullptr;
  if (ruling != nullptr && ruling->kind == Outcome::Kind::Accepted) {
    job_.passed.insert(&test);
    co_return Text();
  }

  const std::array alone{&test};
  co_await answers_.validate(host, alone);
  if (!test.why_invalid.empty()) co_return test.why_invalid;
  if (ruling != nullptr && ruling->kind == Outcome::Kind::Failed) co_return ruling->words;
  if (has_finished) {
    co_await answers_.confirm(host, test);
    co_return test.why_unanswered;
  }
  if (run.cause.kind != Cause::Kind::OutOfMemory || build == Build::Checked) co_return Text();
  // A host does not count memory just as the judge does.
  const std::optional<Outcome> solved = co_await answers_.run_solution(host, test, true);
  if (!solved || !solved->is_out_of_memory) co_return Text();
  co_return Text(msg::package::needs_memory, answers_.solutions_name(), test.origin);
}

// What the right solution prints needs no checker.
const Outcome* Jury::ruling_on(const Case& test, std::string_view output) const {
  static const Outcome kAccepted;
  const bool is_an_output = !test.is_answer_given || !package_.has_several_answers;
  if (!test.answer) return nullptr;
  if (is_an_output && output == *test.answer) return &kAccepted;
  const auto found = job_.rulings.find({&test, std::string(output)});
  return found == job_.rulings.end() ? nullptr : &found->second;
}

Task Jury::screen(Channel& host, std::string parent, std::vector<std::string>& candidates) {
  const std::hash<std::string> hash;
  const TestArguments* const arguments = find(parent)->arguments;
  std::deque<Case> guessed;
  std::vector<Case*> cases;
  for (const std::string& input : candidates) {
    ++job_.candidates;
    job_.candidate_bytes += input.size();
    if (find(input) != nullptr) {
      cases.push_back(find(input));
    } else if (job_.screened.insert(hash(input)).second) {
      guessed.push_back({input, msg::package::this_input, arguments});
      cases.push_back(&guessed.back());
    }
  }
  const double start = answers_.programs.seconds_spent();
  answers_.programs.progress = {msg::shrinking, parent.size()};
  co_await answers_.validate(host, cases);
  co_await answers_.solve(host, cases);
  job_.screening_seconds += answers_.programs.seconds_spent() - start;

  for (Case& each : guessed) {
    if (each.answer) job_.trials.add(std::move(each));
  }
  std::erase_if(candidates, [&](const std::string& input) {
    return !has_answer(input) || !find(input)->why_invalid.empty();
  });
}

// The problem's own inputs come first, from the shortest.
Candidates Jury::smaller_than(const std::string& input) {
  constexpr std::size_t kMostCandidates = 5000;
  constexpr std::size_t kMostBytes = std::size_t{200} << 20;
  constexpr double kMostSeconds = 15;
  constexpr std::size_t kLongestToReduce = std::size_t{4} << 20;

  std::vector<Case*> shorter = planned_;
  for (const Batch& batch : batches_)
    shorter.insert(shorter.end(), batch.cases.begin(), batch.cases.end());
  std::erase_if(shorter, [&](const Case* each) {
    return each->input.size() >= input.size() || job_.passed.contains(each);
  });
  std::ranges::stable_sort(shorter, std::greater(),
                           [](const Case* each) { return each->input.size(); });
  Candidates reduced;
  if (answers_.can_try_any_input() && input.size() <= kLongestToReduce)
    reduced = reductions_of(input, std::exchange(job_.reduced, input));

  return [this, shorter, reduced]() mutable -> std::optional<std::string> {
    if (job_.candidates > kMostCandidates || job_.candidate_bytes > kMostBytes ||
        job_.screening_seconds > kMostSeconds)
      return std::nullopt;
    if (shorter.empty()) return reduced ? reduced() : std::nullopt;
    const Case* const next = shorter.back();
    shorter.pop_back();
    return next->input;
  };
}

// They are yet to be screened.
std::vector<std::string> Jury::first_sizes(std::size_t count) {
  std::vector<std::string> inputs;
  while (inputs.size() < count && answers_.can_try_any_input())
    inputs.push_back(std::to_string(inputs.size() + 1) + '\n');
  return inputs;
}

TaskOf<Jury::Timing> Jury::time_solution(Channel& host, std::string input) {
  Case& test = *find(input);
  co_await answers_.run_solution(host, test, false);
  job_.slowest_solution = std::max(job_.slowest_solution, test.solution_seconds.value_or(0));
  co_return Timing{job_.slowest_solution, answers_.seconds_in_c(test)};
}

std::size_t Jury::output_limit(std::span<const std::string> inputs) const {
  std::size_t limit = std::size_t{8} << 20;  // Kattis's usual one
  for (const std::string& input : inputs) {
    const Case* const test = find(input);
    if (test != nullptr && test->answer) limit = std::max(limit, 3 * test->answer->size());
  }
  return limit;
}

bool Jury::has_answer(std::string_view input) const {
  const Case* const test = find(input);
  return test != nullptr && test->answer;
}

std::string Jury::answer(std::string_view input) {
  const Case* const test = find(input);
  return test != nullptr ? test->answer.value_or("") : "";
}

bool Jury::accepts(std::string_view input, std::string_view /*answer*/, std::string_view output) {
  const Outcome* const ruling = ruling_on(*find(input), trimmed(output));
  return ruling != nullptr && ruling->kind == Outcome::Kind::Accepted;
}

std::vector<Text> Jury::remarks_on(std::string_view input, std::string_view output) {
  const Outcome* const ruling = ruling_on(*find(input), trimmed(output));
  return ruling != nullptr ? std::vector{ruling->words} : std::vector<Text>();
}

// A textbook solution reads a byte in some steps, and takes some hundred million in a second.
std::uint64_t Jury::effort(std::string_view input) {
  const Case* const test = find(input);
  const double seconds = test != nullptr ? answers_.seconds_in_c(*test) : 0;
  return 20 * std::uint64_t{input.size()} + static_cast<std::uint64_t>(seconds * 2e8);
}

// Words before a right answer may as well be a wrong answer, unless they read like a prompt.
std::string_view Jury::extra_in(std::string_view output, std::string_view answer) {
  const std::string_view extra = before_last_word(output, answer);
  const bool is_prompt = extra.ends_with(':') || extra.ends_with('?') || extra.ends_with('=') ||
                         (!has_letters(answer) && extra.contains(' '));
  return is_prompt && has_letters(extra) ? extra : "";
}

std::vector<Text> Jury::gaps() const {
  return joined_but(package_.gaps, gaps_.all());
}

std::vector<Text> Jury::objections(bool is_on_tests) const {
  const std::vector<Text> unmade = is_on_tests ? gaps() : std::vector<Text>();
  std::vector<Text> of_runs;
  if (!job_.objection.empty()) of_runs.push_back(job_.objection);
  return joined_but(joined_but(of_runs, {}, unmade), unmade);
}

std::vector<Text> Jury::notes() const {
  return joined_but(package_.notes, answers_.notes.all(), objections(true));
}

}  // namespace nimbell::check
