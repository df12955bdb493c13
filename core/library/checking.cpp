#include <limits>
#include <utility>

#include "core/check/examination.hpp"
#include "core/check/single_run.hpp"
#include "core/check/trial.hpp"
#include "core/games/halli_galli/examiner.hpp"
#include "core/games/heaps/examiner.hpp"
#include "core/games/list.hpp"
#include "core/games/stone_towers/examiner.hpp"
#include "core/library/games.hpp"

namespace nimbell {

std::unique_ptr<check::Examiner> halli_galli::make_examiner() {
  return examine(kHalliGalli);
}

std::unique_ptr<check::Examiner> fimber::make_examiner() {
  return examine(kFimber);
}

std::unique_ptr<check::Examiner> stone_towers::make_examiner() {
  return examine(kStoneTowers);
}

namespace check {
namespace {

SingleRun single_run_of(const Link& link, bool slow_host) {
  const Options options{std::string(link.game->id), link.moves};
  return {take_in(link.text, options, kProblems).value(), {.paces_differently = slow_host}, false};
}

// The library's hosts run nothing but the program itself.
void take_plainly(Job& job, std::span<const Run> runs) {
  job.take(runs, 0);
  while (job.round().build != Build::Plain && !job.round().inputs.empty()) job.take({}, 0);
}

constexpr double kNoBudget = std::numeric_limits<double>::infinity();

}  // namespace

std::unique_ptr<Examiner> examiner_for(const Game& game) {
  return examiner_of(problem_of(game));
}

std::vector<SuiteFile> suite_files(const Game& game, std::uint64_t seed) {
  return files_of_suite(problem_of(game), seed);
}

// A Checker's host retries and keeps the time itself.
Checker::Checker(const Game& game, CheckOptions options)
    : examination_(std::make_unique<Examination>(
          problem_of(game), Terms{.lanes = options.batch, .paces_differently = options.slow_host},
          ExaminationPlan{.seed = options.seed,
                          .base = std::move(options.base),
                          .retries_alone = false,
                          .suite_seconds = kNoBudget,
                          .shrinking_seconds = kNoBudget,
                          .inquiry_seconds = kNoBudget})) {}

Checker::Checker(Checker&&) noexcept = default;
Checker::~Checker() = default;

std::span<const std::string> Checker::requests() const {
  return examination_->round().inputs;
}

void Checker::take(std::span<const Run> runs) {
  take_plainly(*examination_, runs);
}

void Checker::stop_shrinking() {
  examination_->stop_shrinking();
}

Checker::Phase Checker::phase() const {
  return examination_->phase();
}

Text Checker::progress() const {
  return examination_->progress();
}

std::size_t Checker::tests_behind() const {
  return examination_->tests_behind();
}

std::size_t Checker::suite_size() const {
  return examination_->suite_size();
}

double Checker::time_limit() const {
  return examination_->limit().seconds();
}

const Finding& Checker::finding() const {
  return examination_->finding();
}

Trial::Trial(const Link& link)
    : link_(link),
      expected_(single_run_of(link, false).finding().expected),
      time_limit_(problem_of(*link.game).seconds) {}

Json Trial::judge(Run run, bool slow_host, Language language) const {
  SingleRun job = single_run_of(link_, slow_host);
  take_plainly(job, std::array{std::move(run)});
  const WordedFinding words = job.worded(language);
  return Json::object({
      {"verdict", id_of(words.verdict)},
      {"message", words.message},
      {"diagnosis", Json::array(words.diagnosis)},
      {"input", words.input.value_or("")},
      {"expected", expected_},
      {"actual", words.actual.value_or("")},
      {"log", words.log},
      {"caveats", Json::array(words.caveats)},
  });
}

}  // namespace check
}  // namespace nimbell
