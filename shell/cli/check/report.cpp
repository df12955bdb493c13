#include "shell/cli/check/report.hpp"

#include <span>
#include <string>

#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

void print_lines(std::span<const std::string> lines) {
  for (const std::string& line : lines) print_line(line);
}

void print_section(const Message& title, std::string_view body) {
  print_line("\n" + say(title));
  print_line(body.empty() ? say(msg::nothing) : check::printable(body));
}

void print_failing_run(const check::Facts& facts, const std::string& log) {
  print_section(msg::section_input, facts.input);
  if (check::printable(facts.input) + '\n' != facts.input) print_line(say(msg::input_cut));
  print_section(msg::section_expected, facts.expected);
  print_section(msg::section_actual, facts.run.output);
  if (!log.empty()) print_section(msg::section_log, log);
  print_line("");
}

void print_before_submit(std::span<const std::string> changes) {
  if (changes.empty()) return;
  print_line("\n" + say(msg::before_submit) + ":");
  for (const std::string& change : changes) print_line("- " + change);
  print_line("");
}

}  // namespace

void print_report(const check::Facts& facts, const check::CheckResult& words,
                  const std::string& program_link) {
  print_line(words.message);
  if (facts.input.empty()) {
    print(facts.run.log);  // the compiler's
  } else {
    print_failing_run(facts, words.log);
  }
  if (words.reason) print_line(*words.reason);
  print_lines(words.diagnosis);
  print_lines(words.caveats);
  print_before_submit(words.before_submit);
  // The limit itself has gone to standard error.
  if (facts.verdict != check::Verdict::WrongAnswer && !words.limits.empty())
    print_lines(std::span(words.limits).subspan(1));

  constexpr std::size_t kLongestLinkShown = 2000;
  constexpr std::size_t kLongestProgramLink = 8000;
  if (!program_link.empty()) {
    print_line("\n" + say(msg::see_trail));
    print_line(program_link.size() <= kLongestProgramLink ? program_link : say(msg::link_in_json));
    if (!facts.link.empty()) print_line("\n" + say(msg::see_input));
  }
  if (facts.link.empty()) return;
  print_line(facts.link.size() <= kLongestLinkShown ? facts.link : say(msg::link_in_json));
}

}  // namespace nimbell::cli
