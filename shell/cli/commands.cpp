#include "shell/cli/commands.hpp"

#include "core/games.hpp"

namespace nimbell::cli {

Exit Solve::run() const {
  const auto bytes = read_input(file);
  if (!bytes) return refuse(bytes.error(), json);

  Options asked = options;
  asked.detail = json ? Detail::Fields : Detail::Answer;
  if (explain) asked.detail = Detail::Working;
  const auto report = solve(*bytes, asked);
  if (!report) return refuse(report.error(), json);

  warn(report->warnings);
  print_line(json ? report->to_json(language()).text() : std::string(report->answer));
  if (explain && !json) {
    print_line(say(report->reason));
    for (const Text& line : report->working) print_line(say(line));
  }
  return Exit::Fine;
}

Exit Trace::run() const {
  const auto bytes = read_input(file);
  if (!bytes) return refuse(bytes.error());
  const auto warnings = halli_galli::trace(*bytes, range, print);
  if (!warnings) return refuse(warnings.error());
  warn(*warnings);
  return Exit::Fine;
}

}  // namespace nimbell::cli
