#include "core/check/result.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::check {
namespace {

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

void append(std::vector<Text>& lines, const std::vector<Text>& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::vector<std::string> in_words(std::span<const Text> lines, Language language) {
  std::vector<std::string> words;
  words.reserve(lines.size());
  for (const Text& line : lines) words.push_back(line.in(language));
  return words;
}

// A line's number takes no thousands separator.
Text line_number(Line line) {
  return Text::literal(std::to_string(line));
}

Text at_its_line(const Fault& fault) {
  return fault.line ? Text(msg::at_line, line_number(*fault.line), fault.cause) : fault.cause;
}

const Message& explanation_of(HostLimit limit) {
  switch (limit) {
    case HostLimit::Slowness: return msg::host_limit_slowness;
    case HostLimit::Recursion: return msg::host_limit_recursion;
    case HostLimit::Memory: return msg::host_limit_memory;
    case HostLimit::Problem: return msg::package::at_fault;
    default: return msg::host_limit_feature;
  }
}

Text title_of(std::span<const Mistake> mistakes) {
  std::vector<Text> titles;
  for (const Mistake& mistake : mistakes) titles.emplace_back(mistake.title);
  return Text::join(std::move(titles), " + ");
}

std::size_t skipped_in(const Facts& facts) {
  std::size_t sum = 0;
  for (const auto& [limit, count] : facts.skipped) sum += count;
  return sum;
}

// One input of the user's own shows only whether two answers agree.
bool only_compares_answers(const Facts& facts) {
  return facts.is_users_input && facts.run.end == Run::End::Finished &&
         facts.verdict != Verdict::Inconclusive && facts.verdict != Verdict::Crash &&
         !facts.blames(Fault::Kind::Unset);
}

// Only the checked build was stopped.
bool has_survived_misuse(const Facts& facts) {
  return facts.verdict == Verdict::Crash && facts.run.end == Run::End::Finished;
}

bool is_out_of_memory(const Facts& facts) {
  return !facts.faults.empty() && facts.faults[0].kind == Fault::Kind::Memory;
}

Text verdict_in_words(const Facts& facts) {
  namespace title = msg::verdict;
  if (is_out_of_memory(facts)) return title::memory_limit;
  switch (facts.verdict) {
    case Verdict::Pass: return facts.is_users_input ? title::right_here : title::accepted;
    case Verdict::WrongAnswer:
      return facts.has_wrong_output() ? title::wrong_answer : title::output_limit;
    case Verdict::Crash: return title::runtime_error;
    case Verdict::TimeLimit: return title::time_limit;
    case Verdict::Inconclusive: return title::none;
    default: return title::compile_error;
  }
}

bool is_problems_fault(const Facts& facts) {
  return facts.verdict == Verdict::Inconclusive && facts.run.host_limit == HostLimit::Problem;
}

Text pass_in_words(const Facts& facts) {
  const Text passed(msg::passed, facts.tests, in_seconds(facts.slowest), facts.largest_test);
  return facts.tried.empty() ? passed : Text::join({passed, facts.tried}, " ");
}

Text summary_of(const Facts& facts) {
  if (facts.is_first_failure) return msg::first_failure;
  if (only_compares_answers(facts))
    return facts.verdict == Verdict::Pass ? msg::same_answer : msg::other_answer;
  if (is_problems_fault(facts))
    return facts.is_users_input ? msg::package::not_judged : msg::package::at_fault;
  if (is_out_of_memory(facts)) return msg::out_of_memory;
  if (has_survived_misuse(facts)) return msg::misbehaved;
  if (facts.is_users_input && facts.has_wrong_output()) return msg::answers_by_luck;
  switch (facts.verdict) {
    case Verdict::Pass: return pass_in_words(facts);
    case Verdict::WrongAnswer: return facts.has_wrong_output() ? msg::wrong_answer : msg::flooded;
    case Verdict::Crash: return msg::crashed;
    case Verdict::TimeLimit: return msg::timed_out;
    case Verdict::Inconclusive: return msg::inconclusive;
    default: return msg::compile_error;
  }
}

Text message_of(const Facts& facts) {
  const bool says_verdict = facts.verdict != Verdict::Inconclusive &&
                            (facts.verdict != Verdict::WrongAnswer || facts.is_users_input);
  return says_verdict ? summary_of(facts)
                      : Text::join({verdict_in_words(facts), summary_of(facts)}, ". ");
}

// The theory of the game is no help to a program that has not given one of its answers.
bool needs_reason(const Facts& facts) {
  return facts.has_wrong_output() && !facts.reason.empty() && facts.remarks.empty() &&
         !facts.blames(Fault::Kind::ExtraOutput);
}

// The faults and the remarks, which come before the known mistakes.
std::vector<Text> observations_in(const Facts& facts) {
  std::vector<Text> lines;
  if (facts.verdict == Verdict::Pass) return lines;
  std::ranges::transform(facts.faults, std::back_inserter(lines), at_its_line);
  if (has_survived_misuse(facts) || facts.blames(Fault::Kind::Unset))
    lines.emplace_back(msg::may_be_lucky);
  if (facts.verdict == Verdict::CompileError && !facts.marks.empty() && lines.empty())
    lines.emplace_back(msg::first_error, line_number(facts.marks[0].line));
  append(lines, facts.remarks);
  if (!facts.has_difference) append(lines, facts.guesses);
  return lines;
}

void add_mistakes(const Facts& facts, std::vector<Text>& lines) {
  lines.emplace_back(msg::mistake_named, title_of(facts.mistakes));
  // A difference has told the rule and the step already.
  if (facts.has_difference) return;
  for (const Mistake& mistake : facts.mistakes) lines.emplace_back(mistake.rule);
  if (facts.parting_step) lines.emplace_back(msg::games_part, *facts.parting_step);
}

std::vector<Text> diagnosis_of(const Facts& facts) {
  std::vector<Text> lines = observations_in(facts);
  if (is_problems_fault(facts) || facts.is_first_failure) return lines;
  if (!facts.mistakes.empty()) {
    add_mistakes(facts, lines);
  } else if (facts.verdict == Verdict::Inconclusive && (lines.empty() || !facts.input.empty())) {
    lines.emplace_back(explanation_of(facts.run.host_limit));
    if (facts.run.cause.kind == Cause::Kind::MissingFeature)
      lines.emplace_back(msg::missing_here, excerpt(facts.run.cause.subject, 160));
  } else if (lines.empty() && facts.has_wrong_output() && facts.trail.empty() &&
             !facts.is_users_input) {
    lines.emplace_back(msg::no_known_mistake);
  }
  if (has_survived_misuse(facts) && !facts.trail.empty() && !facts.is_trail_of_crash)
    lines.emplace_back(msg::recorded::also_wrong);
  // A difference comes first, and any lesser word on the recording last.
  lines.insert(facts.has_difference && facts.faults.empty() ? lines.begin() : lines.end(),
               facts.comparison.begin(), facts.comparison.end());
  return lines;
}

std::vector<Text> caveats_of(const Facts& facts) {
  std::vector<Text> lines;
  if (facts.verdict != Verdict::Inconclusive) {
    for (const auto& [limit, count] : facts.skipped) {
      lines.push_back(limit == HostLimit::Slowness
                          ? Text(msg::too_slow_here, count)
                          : Text(msg::tests_skipped, count, explanation_of(limit)));
    }
  } else if (facts.remarks.empty() && facts.tests > 0 &&
             facts.skipped.contains(facts.run.host_limit)) {
    lines.emplace_back(msg::passed_so_far, facts.tests, skipped_in(facts));
  }
  append(lines, facts.caveats);
  append(lines, facts.fixes.caveats());
  return lines;
}

std::optional<Line> line_in(const Facts& facts) {
  if (facts.verdict == Verdict::CompileError && !facts.marks.empty()) return facts.marks[0].line;
  if (!facts.lines.empty()) return facts.lines[0];
  return facts.faults.empty() ? std::nullopt : facts.faults.back().line;
}

// As a shell would report it.
std::string ending_of(const Run& run) {
  switch (run.cause.kind) {
    case Cause::Kind::ExitStatus: return "exit " + run.cause.subject + '\n';
    case Cause::Kind::Signal: return run.cause.subject + '\n';
    case Cause::Kind::OutOfMemory: return "out of memory\n";
    default: return "";
  }
}

// What a program logs as it is interrupted is Nimbell's doing, and would read as a crash.
std::string log_in(const Facts& facts) {
  const bool was_interrupted =
      std::ranges::count(facts.faults, Fault::Kind::Interrupted, &Fault::kind) > 0;
  return was_interrupted ? "" : printable(ending_of(facts.run) + facts.run.log);
}

}  // namespace

std::string_view id_of(Verdict verdict) {
  constexpr std::array kIds{"pass",       "wrong_answer",  "crash",
                            "time_limit", "compile_error", "inconclusive"};
  return kIds.at(static_cast<std::size_t>(verdict));
}

Json CheckResult::to_json(std::string_view verdict_id) const {
  const auto mark_as_json = [](const Mark& mark) {
    return Json::object({{"line", mark.line}, {"message", mark.message}});
  };
  const auto step_as_json = [](const trace::WordedStep& each) {
    return Json::object({{"line", each.line}, {"text", each.text}});
  };
  const auto size_as_json = [](const Size& size) {
    return Json::object({{"input", size.input},
                         {"expected", size.expected},
                         {"actual", size.actual},
                         {"right", size.is_right}});
  };
  return Json::object({
      {"verdict", verdict_id},
      {"input", or_null(input)},
      {"expected", or_null(expected)},
      {"actual", or_null(actual)},
      {"reason", or_null(reason)},
      {"mistake", or_null(mistake)},
      {"link", or_null(link)},
      {"step", or_null(step)},
      {"message", message},
      {"diagnosis", Json::array(diagnosis)},
      {"log", log},
      {"tests", tests},
      {"slowest_ms", slowest_ms},
      {"skipped", skipped},
      {"caveats", Json::array(caveats)},
      {"before_submit", Json::array(before_submit)},
      {"line", or_null(line)},
      {"callers", Json::array(callers)},
      {"trail", Json::array(trail, step_as_json)},
      {"sizes", Json::array(sizes, size_as_json)},
      {"marks", Json::array(marks, mark_as_json)},
      {"limits", Json::array(limits)},
  });
}

CheckResult result_of(const Facts& facts, std::span<const Text> limits, Language language) {
  // The user has their own input already, and wants all of the output.
  const std::string output = facts.is_users_input ? facts.run.output : printable(facts.run.output);
  std::vector<trace::WordedStep> trail;
  trail.reserve(facts.trail.size());
  for (const trace::Step& step : facts.trail) trail.push_back(in_words(step, language));
  std::vector<Size> sizes = facts.sizes;
  for (Size& size : sizes) {
    for (std::string* text : {&size.expected, &size.actual}) *text = excerpt(*text).in(language);
  }
  return {
      .verdict = facts.verdict,
      .input = unless_empty(facts.is_users_input ? printable(facts.input) : facts.input),
      .expected =
          facts.input.empty() || !facts.has_answer ? std::nullopt : std::optional(facts.expected),
      .actual = facts.input.empty() ? std::nullopt : std::optional(output),
      .mistake = unless_empty(facts.mistake()),
      .link = unless_empty(facts.link),
      .step = facts.parting_step,
      .message = message_of(facts).in(language),
      .diagnosis = in_words(diagnosis_of(facts), language),
      .log = log_in(facts),
      .tests = facts.tests,
      .slowest_ms = static_cast<std::size_t>(std::lround(facts.slowest * 1000)),
      .skipped = skipped_in(facts),
      .caveats = in_words(caveats_of(facts), language),
      .before_submit = in_words(facts.fixes.before_submit(), language),
      .line = line_in(facts),
      .callers = {facts.lines.begin() + (facts.lines.empty() ? 0 : 1), facts.lines.end()},
      .marks = facts.marks,
      .limits =
          in_words(facts.verdict == Verdict::CompileError ? limits.first(0) : limits, language),
      .reason = needs_reason(facts) ? std::optional(facts.reason.in(language)) : std::nullopt,
      .trail = std::move(trail),
      .sizes = std::move(sizes),
      .title = verdict_in_words(facts).in(language),
      .summary = summary_of(facts).in(language),
      .mistake_title = title_of(facts.mistakes).in(language),
      .score = facts.score,
  };
}

Text in_seconds(double seconds) {
  const auto hundredths = std::llround(seconds * 100);
  return Text::literal(std::to_string(hundredths / 100) + "." +
                       std::to_string(100 + hundredths % 100).substr(1));
}

std::string printable(std::string_view output) {
  constexpr int kMostLines = 40;
  constexpr int kLongestLine = 400;
  std::string shown;
  for (int lines = 0; !output.empty(); ++lines) {
    if (lines > 0) shown += '\n';
    if (lines == kMostLines) return shown + "…";
    std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown += excerpt(line, kLongestLine).in(Language::English);
  }
  return shown;
}

}  // namespace nimbell::check
