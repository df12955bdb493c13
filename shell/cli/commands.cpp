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
  const auto warnings =
      (decks ? halli_galli::trace_with_decks : halli_galli::trace)(*bytes, range, print);
  if (!warnings) return refuse(warnings.error());
  warn(*warnings);
  return Exit::Fine;
}

Exit Generate::run() const {
  const auto text = generate(game, order);
  if (!text) return refuse(text.error());
  print(*text);
  return Exit::Fine;
}

Exit MakeLink::run() const {
  const auto bytes = read_input(file);
  if (!bytes) return refuse(bytes.error());
  const auto url = make_link(*bytes, options);
  if (!url) return refuse(url.error());
  print_line(*url);
  return Exit::Fine;
}

Exit Show::run() const {
  const auto bytes = read_input(link);
  if (!bytes) return refuse(bytes.error(), json);
  const auto opened = open_link(*bytes);
  if (!opened) return refuse(opened.error(), json);
  print(json ? to_json(*opened).text() + '\n' : opened->text);
  return Exit::Fine;
}

}  // namespace nimbell::cli
