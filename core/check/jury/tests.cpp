// How a jury comes by its tests.
#include <algorithm>
#include <array>
#include <cassert>
#include <ranges>

#include "core/check/jury/jury.hpp"
#include "core/messages/catalogue/packages.hpp"

namespace nimbell::check {
namespace {

// These make the tests that are planned, counted and written to files.
constexpr std::size_t kFirstSeeds = 30;
constexpr std::size_t kSeedsABatch = 50;
constexpr std::size_t kMostSeeds = 1000;
constexpr std::size_t kMostGeneratedBytes = std::size_t{100} << 20;

// The time of all runs. A fault that one seed in a hundred shows is seldom missed by 400.
double seconds_allowed_after(std::size_t seeds) {
  return seeds < 400 ? 12 : 3;
}

std::vector<Test> tests_of(std::span<Case* const> cases) {
  std::vector<Test> tests;
  for (const Case* each : cases)
    tests.push_back({each->is_answer_given ? "given" : "solved", each->input});
  return tests;
}

void sort_by_size(std::span<Case*> cases) {
  std::ranges::stable_sort(cases, {}, [](const Case* each) { return each->input.size(); });
}

}  // namespace

Task Jury::begin_job(Channel& host) {
  job_ = {};
  answers_.programs.progress = msg::package::preparing;
  if (!std::exchange(has_begun_, true)) co_await take_given_tests(host);
}

Task Jury::take_given_tests(Channel& host) {
  constexpr std::size_t kMostTried = 5;
  std::deque<Case> cases;
  std::vector<Case*> samples;
  for (GivenTest& test : package_.tests) {
    const bool is_given = test.answer.has_value();
    cases.push_back({std::move(test.input), excerpt(test.path, 60), &test.arguments,
                     std::move(test.answer), is_given});
    const bool stands_in = is_given && samples.empty();
    if ((test.is_sample || stands_in) && samples.size() < kMostTried)
      samples.push_back(&cases.back());
    usual_arguments_ = test.arguments;
  }
  co_await answers_.try_programs(host, samples);
  // The others are validated only if a program fails on them, since they may be large.
  for (Case& each : cases) co_await answers_.tidy(host, each);
  co_await answers_.validate(host, samples);
  for (Case& each : cases) {
    if (own_.find(each.input) == nullptr) given_.push_back(own_.add(std::move(each)));
  }
}

Task Jury::prepare_tests(Channel& host, std::uint64_t seed) {
  co_await begin_job(host);
  assert(seed_.value_or(seed) == seed);
  if (seed_) co_return;
  seed_ = seed;
  co_await make_fixed_tests(host);
  planned_ = fixed_;
  const bool has_seeds = co_await add_batch(host, kFirstSeeds);
  if (has_seeds) {
    Batch& first = batches_.front();
    co_await make_ready(host, first);
    planned_.insert(planned_.end(), first.cases.begin(), first.cases.end());
  }
  if (planned_.empty() && gaps().empty()) gaps_.add(Trouble::Generator, msg::package::no_tests);
}

Task Jury::make_fixed_tests(Channel& host) {
  fixed_ = given_;
  for (const std::size_t program :
       answers_.programs.with_role(JuryProgram::Role::SingleGenerator)) {
    const std::vector<Outcome> made = co_await answers_.programs.generate(host, program, {});
    const std::string input = as_input(made[0].output);
    const std::optional<std::string>& answer = package_.programs[program].answer;
    if (made[0].kind != Outcome::Kind::Accepted) {
      gaps_.add(Trouble::Generator, made[0].words);
    } else if (own_.find(input) == nullptr) {
      fixed_.push_back(own_.add({input, answers_.programs.name_of(program), &usual_arguments_,
                                 answer, answer.has_value()}));
    }
  }
  std::vector<Case*> unanswered = fixed_;
  std::erase_if(unanswered, [](const Case* each) { return each->is_answer_given; });
  co_await answers_.validate(host, unanswered);
  co_await answers_.solve(host, unanswered);
  keep_usable(fixed_);
  const auto samples = std::ranges::count_if(package_.tests, &GivenTest::is_sample);
  sort_by_size(std::span(fixed_).subspan(std::min<std::size_t>(fixed_.size(), samples)));
}

// Gives whether there was room for one, and a generator to make it.
TaskOf<bool> Jury::add_batch(Channel& host, std::size_t most_seeds) {
  JuryPrograms& programs = answers_.programs;
  const std::vector<std::size_t> generators = programs.with_role(JuryProgram::Role::Generator);
  if (!generators.empty() && !answers_.has_solution())
    gaps_.add(Trouble::Solution, answers_.why_no_solution);
  if (generators.empty() || !answers_.has_solution() || seeds_used_ >= kMostSeeds ||
      generated_bytes_ > kMostGeneratedBytes)
    co_return false;

  // A few at a time, so that a slow or endless generator is not waited for on every seed.
  constexpr double kSecondsABatch = 5;
  constexpr std::size_t kFirstStep = 2;
  constexpr std::uint64_t kSeedsToWrap = 2'000'000;  // so that a seed fits in an int
  Batch& batch = batches_.emplace_back();
  const double start = programs.seconds_spent();
  const std::size_t total = std::max(most_seeds, generators.size() * kFirstStep);
  for (std::size_t turn = 0; batch.seeds < total; ++turn) {
    const bool has_tried_all = turn >= generators.size();
    if (has_tried_all && batch.seconds > kSecondsABatch) break;
    const std::size_t program = generators[turn % generators.size()];
    const std::size_t share = std::max<std::size_t>(most_seeds / generators.size() / 2, 1);
    const std::size_t step = has_tried_all || batches_.size() > 1 ? share : kFirstStep;
    std::vector<std::uint64_t> seeds(std::min(step, total - batch.seeds));
    for (std::uint64_t& seed : seeds)
      seed = (seed_.value_or(1) - 1) % kSeedsToWrap * kMostSeeds + ++seeds_used_;
    const std::vector<Outcome> made = co_await programs.generate(host, program, seeds);
    keep_generated(program, seeds, made);
    batch.seeds += seeds.size();
    batch.seconds = programs.seconds_spent() - start;
  }
  sort_by_size(batch.cases);
  co_return true;
}

// A generator that fails on a stray seed only loses that seed. One that fails often leaves a gap.
void Jury::keep_generated(std::size_t program, std::span<const std::uint64_t> seeds,
                          std::span<const Outcome> made) {
  const auto has_failed = [](const Outcome& each) { return each.kind != Outcome::Kind::Accepted; };
  const auto failures = static_cast<std::size_t>(std::ranges::count_if(made, has_failed));
  if (failures > 0) {
    const bool is_often = batches_.size() == 1 && failures > 1 && 2 * failures >= made.size();
    (is_often ? gaps_ : answers_.notes)
        .add(Trouble::Generator, std::ranges::find_if(made, has_failed)->words);
  }
  for (std::size_t i = 0; i < made.size(); ++i) {
    std::string input = as_input(made[i].output);
    if (has_failed(made[i]) || own_.find(input) != nullptr) continue;
    generated_bytes_ += input.size();
    const Text origin(msg::package::generated, answers_.programs.name_of(program),
                      Text::literal(std::to_string(seeds[i])));
    batches_.back().cases.push_back(own_.add({std::move(input), origin, &usual_arguments_}));
  }
}

// From the smallest on, for as long as the right solution is quick and sound.
Task Jury::make_ready(Channel& host, Batch& batch) {
  constexpr double kSecondsABatch = 10;
  if (std::exchange(batch.is_ready, true)) co_return;
  const double start = answers_.programs.seconds_spent();
  std::size_t done = 0;
  for (std::size_t step = 2; done < batch.cases.size(); step *= 2) {
    const auto some =
        std::span(batch.cases).subspan(done, std::min(step, batch.cases.size() - done));
    co_await answers_.validate(host, some);
    co_await answers_.solve(host, some);
    done += some.size();
    const auto has_failed = [](const Case* each) { return !each->why_unanswered.empty(); };
    if (std::ranges::any_of(some, has_failed) ||
        answers_.programs.seconds_spent() - start > kSecondsABatch)
      break;
  }
  batch.cases.resize(done);
  batch.seconds += answers_.programs.seconds_spent() - start;
  // A stray invalid input is only left out.
  const auto is_invalid = [](const Case* each) { return !each->why_invalid.empty(); };
  const auto invalid = static_cast<std::size_t>(std::ranges::count_if(batch.cases, is_invalid));
  if (&batch == &batches_.front() && 2 * invalid > done)
    gaps_.add(Trouble::Invalid, (*std::ranges::find_if(batch.cases, is_invalid))->why_invalid);
  keep_usable(batch.cases);
}

void Jury::keep_usable(std::vector<Case*>& cases) {
  for (const Case* each : cases) {
    if (!each->why_invalid.empty()) answers_.notes.add(Trouble::Invalid, each->why_invalid);
    if (!each->why_unanswered.empty()) gaps_.add(Trouble::Solution, each->why_unanswered);
  }
  std::erase_if(cases, [](const Case* each) { return !each->answer; });
}

TaskOf<std::vector<Test>> Jury::more_tests(Channel& host, double seconds) {
  std::vector<Test> tests;
  // Three batches with nothing new mean that the generator has few inputs to give.
  for (int in_vain = 0; tests.empty() && in_vain < 3 && gaps_.all().empty(); ++in_vain) {
    std::size_t seeds = 0;
    double spent = seconds;
    for (const Batch& batch : batches_ | std::views::take(job_.batches)) {
      seeds += batch.seeds;
      spent += batch.seconds;
    }
    if (batches_.empty() || spent > seconds_allowed_after(seeds)) break;
    answers_.programs.progress = {msg::package::more_seeds, job_.passed.size()};
    if (job_.batches == batches_.size()) {
      const bool has_more = co_await add_batch(host, kSeedsABatch);
      if (!has_more) break;
    }
    Batch& batch = batches_[job_.batches++];
    co_await make_ready(host, batch);
    tests = tests_of(batch.cases);
  }
  co_return tests;
}

Task Jury::gather_shorter(Channel& host) {
  constexpr double kSeconds = 3;
  const auto spent = [&] {
    double seconds = 0;
    for (const Batch& batch : batches_) seconds += batch.seconds;
    return seconds;
  };
  bool goes_on = !answers_.can_try_any_input() && !batches_.empty();
  while (goes_on && spent() < kSeconds) goes_on = co_await add_batch(host, kSeedsABatch);
}

TaskOf<bool> Jury::prepare_input(Channel& host, std::string& input) {
  co_await begin_job(host);
  Case typed{as_input(input), msg::package::this_input, &usual_arguments_};
  if (own_.find(typed.input) == nullptr) co_await answers_.tidy(host, typed);
  input = typed.input;
  Case* const known = own_.find(input);
  const std::array users{known != nullptr ? known : job_.trials.add(std::move(typed))};
  job_.users = users[0];
  co_await answers_.validate(host, users);
  co_await answers_.solve(host, users);
  const bool is_valid = users[0]->why_invalid.empty();
  co_return is_valid;
}

std::vector<Test> Jury::tests(std::uint64_t /*seed*/) {
  return tests_of(planned_);
}

Text Jury::tried() const {
  std::size_t seeds = 0;
  std::size_t inputs = 0;
  for (const Batch& batch : batches_ | std::views::take(job_.batches)) {
    seeds += batch.seeds;
    inputs += batch.cases.size();
  }
  return seeds == 0 ? Text(msg::package::tried_given)
                    : Text(msg::package::tried_seeds, inputs, seeds);
}

}  // namespace nimbell::check
