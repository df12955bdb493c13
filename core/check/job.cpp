#include "core/check/job.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/check/numbers.hpp"
#include "core/check/source_languages.hpp"
#include "core/games/textbooks.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/trace/comparison_text.hpp"

namespace nimbell::check {
namespace {

// On a host where the textbook solution needs more, no test could be waited for anyway.
constexpr double kMostTextbookSeconds = 150;

std::string_view textbook_for(const Problem& problem, std::string_view language) {
  const std::string_view ending = source_language(language).textbook;
  return text_of(textbook_files(), std::string(problem.id) += ending);
}

bool any_is(const std::vector<Fault>& faults, Fault::Kind kind) {
  return std::ranges::find(faults, kind, &Fault::kind) != faults.end();
}

}  // namespace

Job::Job(Variant variant, Terms terms)
    : variant_(std::move(variant)),
      problem_(variant_.problem()),
      terms_(std::move(terms)),
      examiner_(examiner_of(problem_)),
      limit_(problem_, terms_) {}

void Job::take(std::span<const Run> runs, double seconds) {
  assert(runs.size() <= round_.inputs.size());
  if (search_) {
    search_->take(runs, seconds);
    round_ = search_->round();
    if (assessment_.has_difference || assessment_.has_new_input)
      assessment_.finding.link = link_to_failure();
    return;
  }
  switch (round_.build) {
    case Build::Plain: judge(runs, seconds); break;
    case Build::Textbook: take_textbook(runs); break;
    case Build::WideLong: take_wide_long(runs); break;
    case Build::Recorded: break;
    case Build::Checked:
      if (inspection_) inspection_->take(runs, seconds);
      inspect();
      break;
  }
}

void Job::take_failed_build(Run compiler) {
  const std::vector<Fault> faults = faults_in(compiler, logged_program());
  assessment_.marks = marks_in(compiler.log, logged_program());
  assessment_.finding = failed_build(std::move(compiler));
  // A linker may find that the global arrays alone are too large.
  if (any_is(faults, Fault::Kind::Memory)) {
    assessment_.finding.verdict = Verdict::Crash;
    assessment_.faults = {faults.front()};
  }
  round_ = {};
}

void Job::note(const Alteration& alteration) {
  using enum Alteration::Kind;
  std::vector<Text>& caveats = assessment_.caveats;
  switch (alteration.kind) {
    case OwnNameChosen: caveats.emplace_back(msg::own_name_chosen, excerpt(alteration.name)); break;
    case OlderStandard: caveats.emplace_back(msg::older_standard, excerpt(alteration.name)); break;
    case MainTyped: caveats.emplace_back(msg::main_typed); break;
    case GetsSupplied: caveats.emplace_back(msg::gets_supplied); break;
  }
}

void Job::record(std::string source) {
  assert(round_.inputs.empty());
  round_ = search_.emplace(*examiner_, assessment_, std::move(source), leeway()).round();
}

std::optional<recording::Evidence> Job::evidence() const {
  if (!search_) return std::nullopt;
  return search_->evidence().transform([&](const auto& kept) { return compared(problem_, kept); });
}

Text Job::progress() const {
  if (search_) return msg::recorded::recording;
  if (round_.build == Build::Plain) return plain_progress();
  return round_.build == Build::Textbook ? msg::measuring : msg::inspecting;
}

WordedFinding Job::worded(Language language) const {
  WordedFinding words = in_words(assessment_, language);
  if (finding().verdict != Verdict::CompileError)
    words.limits = in_words(limit_.stated(), language);
  return words;
}

void Job::run_plainly(std::vector<std::string> inputs, double seconds) {
  round_ = {std::move(inputs), seconds};
}

void Job::retry_alone(const std::string& input, std::uint64_t effort) {
  retried_ = input;
  retried_effort_ = effort;
  const std::string_view textbook = textbook_for(problem_, terms_.language);
  if (terms_.fixed_seconds || textbook.empty() || own_rules() != nullptr) {
    take_textbook({});
  } else {
    round_ = {{costliest_input()}, kMostTextbookSeconds, Build::Textbook, std::string(textbook)};
  }
}

void Job::take_textbook(std::span<const Run> runs) {
  if (!runs.empty() && runs[0].end == Run::End::Finished) limit_.measure(runs[0].seconds);
  if (!runs.empty() && runs[0].end == Run::End::TimedOut) limit_.give_up();
  run_plainly({std::move(retried_)}, patience(retried_effort_));
}

bool Job::is_overtime(const Run& run) const {
  return terms_.paces_differently && limit_.is_measured() && run.end == Run::End::Finished &&
         run.seconds > limit_.seconds();
}

Run Job::excused(Run run, bool is_large) const {
  const bool unmeasured =
      terms_.paces_differently && !terms_.fixed_seconds && !limit_.is_measured();
  if (run.end == Run::End::TimedOut && (limit_.is_beyond_measure() || (unmeasured && is_large)))
    run.obstacle = Obstacle::Slowness;
  run.output = trimmed(run.output);
  return run;
}

void Job::finish(bool reads_input, std::vector<std::string> passed) {
  inspection_.emplace(assessment_, logged_program(), reads_input, std::move(passed),
                      limit_.seconds());
  const Finding& found = finding();
  const bool failed = found.verdict != Verdict::Pass && found.verdict != Verdict::Inconclusive;
  // A known mistake is no excuse to skip this where it may itself come from a short `long`.
  if (failed && (found.mistake.empty() || needs_64_bits(found.input))) {
    // A program that is just too slow must not pass for mended by one lucky run.
    const double seconds = found.verdict == Verdict::TimeLimit
                               ? limit_.seconds() / 2
                               : std::max(limit_.seconds(), 2 * found.run.seconds);
    round_ = {{found.input}, seconds, Build::WideLong};
  } else {
    inspect();
  }
}

void Job::take_wide_long(std::span<const Run> runs) {
  if (runs.empty() || verdict_on(runs[0], finding().expected) != Verdict::Pass) {
    inspect();
    return;
  }
  assessment_.finding.excuse(Obstacle::ShortLong);
  assessment_.faults.clear();
  assessment_.remarks.clear();
  assessment_.guesses.clear();
  round_ = {};
}

void Job::inspect() {
  round_ = {};
  if (inspection_)
    round_ = {inspection_->next(terms_.lanes), inspection_->seconds_allowed(), Build::Checked};
}

LoggedProgram Job::logged_program() const {
  return {terms_.language, terms_.source_name, problem_.megabytes};
}

}  // namespace nimbell::check
