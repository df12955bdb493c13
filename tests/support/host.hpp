// A host whose programs are functions.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/check/job.hpp"
#include "core/games/own_input.hpp"

namespace nimbell::testing {

using FakeProgram = std::function<check::Run(const std::string& input, const check::Round& round)>;

// The builds that are left out are not to be had.
struct FakeHost {
  FakeProgram plain;
  std::optional<double> textbook_seconds{};
  FakeProgram altered{};
  FakeProgram checked{};
  FakeProgram recorded{};
  FakeProgram profiled{};
  double slowdown = 1;  // of every run

  FakeProgram program_for(check::Build build) const {
    using enum check::Build;
    if (build == Textbook && textbook_seconds)
      return [&](auto&&...) { return check::Run{.seconds = *textbook_seconds}; };
    if (build == Textbook) return {};
    if (build == Altered) return altered;
    if (build == Recorded || build == RecordedWithChecks) return recorded;
    if (build == Profiled) return profiled;
    return build == Checked ? checked : plain;
  }
};

// A run is stopped at the round's limit.
inline const check::Facts& drive(check::CheckJob& job, const FakeHost& host) {
  while (!job.round().inputs.empty()) {
    const check::Round& round = job.round();
    const FakeProgram program = host.program_for(round.build);
    std::vector<check::Run> runs;
    for (const std::string& input : program ? round.inputs : std::vector<std::string>()) {
      check::Run run = program(input, round);
      run.seconds *= host.slowdown;
      if (run.seconds > round.seconds) {
        run = {.end = check::Run::End::TimedOut,
               .log = run.log,
               .seconds = round.seconds,
               .samples = run.samples};
      }
      runs.push_back(run);
      if (round.stops_at_failure && run.end != check::Run::End::Finished) break;
    }
    job.take(std::move(runs));
  }
  return job.facts();
}

inline check::Run right_on_towers(const std::string& input, double seconds = 0) {
  return {.output = std::stoull(input) % 4 == 3 ? "2\n" : "1\n", .seconds = seconds};
}

// By their ids.
inline check::MistakeSet mistakes_of(const Game& problem, std::vector<std::string_view> ids) {
  check::MistakeSet set = check::kNoMistakes;
  for (std::size_t row = 0; row < problem.mistakes.size(); ++row) {
    if (std::erase(ids, problem.mistakes[row].id) > 0) set = check::with_row(set, row);
  }
  assert(ids.empty());
  return set;
}

// All that the job says of its verdict, in one text.
inline std::string words_of(const check::CheckJob& job, Language language = Language::English) {
  const check::CheckResult words = job.result(language);
  std::string text = words.message;
  for (const auto& lines : {words.diagnosis, words.caveats, words.before_submit, words.limits}) {
    for (const std::string& line : lines) text += '\n' + line;
  }
  return text;
}

}  // namespace nimbell::testing
