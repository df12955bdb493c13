#include "core/check/time_limit.hpp"

#include <algorithm>

#include "core/check/finding.hpp"
#include "core/check/source_languages.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {
namespace {

constexpr unsigned kTextbooksToPass = 3;
constexpr unsigned kTextbooksToFail = 10;
constexpr double kForecastsToFail = 2;

// A program that has yet to finish a run is more often endless than slow.
constexpr double kBlindPatience = 10;

double judges_seconds(const Problem& problem, std::string_view language) {
  const Stretch stretch = problem.stretches_time ? source_language(language).stretch : Stretch{};
  return problem.seconds * stretch.factor + stretch.extra;
}

}  // namespace

TimeLimit::TimeLimit(const Problem& problem, const Terms& terms)
    : problem_(problem), terms_(terms), judges_(judges_seconds(problem, terms.language)) {}

double TimeLimit::seconds() const {
  return terms_.fixed_seconds.value_or(std::max(judges_, kTextbooksToPass * textbook_.value_or(0)));
}

double TimeLimit::patience(std::optional<double> forecast) const {
  if (!terms_.paces_differently || !textbook_) return seconds();
  const double wanted = forecast ? kForecastsToFail * *forecast : kBlindPatience;
  return std::max(seconds(), std::min(wanted, kTextbooksToFail * *textbook_));
}

std::vector<Text> TimeLimit::stated() const {
  std::vector<Text> lines{{msg::limit_stated, in_seconds(seconds()), in_seconds(problem_.seconds)}};
  if (textbook_ && seconds() > judges_)
    lines.emplace_back(msg::limit_measured, kTextbooksToPass, in_seconds(*textbook_));
  lines.emplace_back(problem_.stretches_time ? msg::judge_stretches : msg::judge_does_not_stretch,
                     problem_.megabytes);
  return lines;
}

}  // namespace nimbell::check
