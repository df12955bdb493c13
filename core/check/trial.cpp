#include "core/check/trial.hpp"

#include <utility>

#include "core/check/examiner.hpp"
#include "core/games.hpp"
#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {

Trial::Trial(const Link& link) : input_(link.text) {
  const Options options{std::string(link.game->id), link.moves, false, Detail::Answer};
  const Report report = solve(input_, options).value();
  expected_ = report.answer;
  for (const Diagnostic& warning : report.warnings) caveats_.push_back(warning.cause);
  if (!link.moves.empty()) caveats_.emplace_back(msg::other_moves);

  const auto examiner = examiner_for(*link.game);
  time_limit_ = examiner->time_limit();
  is_large_ = !caveats_.empty() || examiner->effort(input_) > kSmallEffort;
}

Json Trial::judge(Run run, bool slow_host, Language language) const {
  if (slow_host && is_large_ && run.end == Run::End::TimedOut) run.obstacle = Obstacle::Slowness;
  const Finding finding{.verdict = verdict_on(run, expected_), .run = std::move(run)};
  const bool answered =
      finding.run.end == Run::End::Finished && finding.verdict != Verdict::Inconclusive;
  const Text comparison = finding.verdict == Verdict::Pass ? msg::same_answer : msg::other_answer;
  const auto say = [&](const Text& line) { return line.in(language); };
  return Json::object({
      {"verdict", id_of(finding.verdict)},
      {"message", say(answered ? comparison : finding.headline())},
      {"diagnosis", Json::array(answered ? std::vector<Text>{} : finding.diagnosis(), say)},
      {"input", printable(input_)},
      {"expected", expected_},
      {"actual", trimmed(finding.run.output)},
      {"log", printable(finding.run.log)},
      {"caveats", Json::array(caveats_, say)},
  });
}

}  // namespace nimbell::check
