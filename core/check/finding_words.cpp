// What a Finding says by itself. wording.cpp adds the rest of an assessment.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/check/logs/logs.hpp"
#include "core/check/outputs.hpp"
#include "core/check/wording.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell::check {
namespace {

const Message& explanation_of(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::Slowness: return msg::obstacle_slowness;
    case Obstacle::Recursion: return msg::obstacle_recursion;
    case Obstacle::Memory: return msg::obstacle_memory;
    case Obstacle::Exceptions: return msg::obstacle_exceptions;
    case Obstacle::ShortLong: return msg::obstacle_short_long;
    default: return msg::obstacle_feature;
  }
}

std::vector<Text> explanation_of(const Run& obstructed) {
  std::vector<Text> lines{explanation_of(obstructed.obstacle)};
  if (const auto name = missing_in(obstructed.log)) lines.emplace_back(msg::missing_here, *name);
  return lines;
}

}  // namespace

Text titles_of_mistakes(std::string_view ids) {
  std::vector<Text> titles;
  while (!ids.empty()) {
    const std::string_view id = ids.substr(0, ids.find('+'));
    titles.push_back(title_of_mistake(id));
    ids.remove_prefix(std::min(id.size() + 1, ids.size()));
  }
  return Text::join(std::move(titles), " + ");
}

std::size_t skipped_in(const Finding& finding) {
  std::size_t sum = 0;
  for (const auto& [obstacle, count] : finding.skipped) sum += count;
  return sum;
}

Text Finding::headline() const {
  switch (verdict) {
    case Verdict::Pass: return {msg::passed, tests, in_seconds(slowest)};
    case Verdict::WrongAnswer:
      return run.end == Run::End::Flooded ? msg::flooded : msg::wrong_answer;
    case Verdict::Crash: return msg::crashed;
    case Verdict::TimeLimit: return msg::timed_out;
    case Verdict::Inconclusive: return msg::inconclusive;
    default: return msg::compile_error;
  }
}

std::vector<Text> Finding::diagnosis() const {
  if (verdict == Verdict::Inconclusive) return explanation_of(run);
  if (verdict != Verdict::WrongAnswer || run.end == Run::End::Flooded) return {};
  if (mistake.empty())
    return {ends_with_word(run.output, expected) ? msg::more_than_answer : msg::no_known_mistake};
  std::vector<Text> lines{{msg::mistake_named, titles_of_mistakes(mistake)}};
  lines.insert(lines.end(), broken_rules.begin(), broken_rules.end());
  if (parting_step) lines.emplace_back(msg::games_part, *parting_step);
  return lines;
}

std::vector<Text> Finding::caveats() const {
  if (verdict == Verdict::Inconclusive) {
    if (tests == 0 || !skipped.contains(run.obstacle)) return {};
    return {{msg::passed_so_far, tests, skipped_in(*this)}};
  }
  std::vector<Text> lines;
  lines.reserve(skipped.size());
  for (const auto& [obstacle, count] : skipped) {
    lines.push_back(obstacle == Obstacle::Slowness
                        ? Text(msg::too_slow_here, count)
                        : Text(msg::tests_skipped, count, explanation_of(obstacle)));
  }
  return lines;
}

Text in_seconds(double seconds) {
  const auto hundredths = std::llround(seconds * 100);
  return Text::literal(std::to_string(hundredths / 100) + "." +
                       std::to_string(100 + hundredths % 100).substr(1));
}

}  // namespace nimbell::check
