#include "core/check/time_limit.hpp"

#include <algorithm>

#include "core/check/result.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

constexpr unsigned kTextbooksToPass = 3;
constexpr unsigned kTextbooksToFail = 10;
constexpr double kForecastsToFail = 2;

// A program that has yet to finish a run is more often endless than slow.
constexpr double kBlindPatience = 10;

double judges_seconds(Limits limits, std::string_view language) {
  return (limits.stretches_time ? source_language(language).time : Stretch{}).of(limits.seconds);
}

}  // namespace

unsigned allowed_megabytes(Limits limits, const HostConfig& config) {
  if (!limits.stretches_time) return limits.megabytes;
  const Stretch stretch = config.is_pypy ? kPyPyMemory : source_language(config.language).memory;
  return static_cast<unsigned>(stretch.of(limits.megabytes));
}

TimeLimit::TimeLimit(Limits limits, HostConfig config)
    : limits_(limits),
      config_(std::move(config)),
      judges_(judges_seconds(limits, config_.language)) {}

double TimeLimit::seconds() const {
  return config_.fixed_seconds.value_or(
      std::max(judges_, kTextbooksToPass * textbook_.value_or(0)));
}

double TimeLimit::patience(std::optional<double> forecast) const {
  if (!config_.paces_differently || !textbook_) return seconds();
  const double wanted = forecast ? kForecastsToFail * *forecast : kBlindPatience;
  return std::max({seconds(), least_patience_, std::min(wanted, kTextbooksToFail * *textbook_)});
}

std::vector<Text> TimeLimit::stated() const {
  std::vector<Text> lines{{limits_.is_stated ? msg::limit_stated : msg::package::limit_assumed,
                           in_seconds(seconds()), in_seconds(limits_.seconds)}};
  if (textbook_ && seconds() > judges_)
    lines.emplace_back(msg::limit_measured, kTextbooksToPass, in_seconds(*textbook_));
  if (const unsigned allowed = allowed_megabytes(limits_, config_); allowed > limits_.megabytes) {
    lines.emplace_back(msg::judge_stretches_memory, allowed, limits_.megabytes);
  } else {
    lines.emplace_back(limits_.stretches_time ? msg::judge_stretches : msg::judge_does_not_stretch,
                       allowed);
  }
  return lines;
}

}  // namespace nimbell::check
