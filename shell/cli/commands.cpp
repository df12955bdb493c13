#include "shell/cli/commands.hpp"

#include <algorithm>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "shell/cli/problems/collection.hpp"

namespace nimbell::cli {

Exit ListProblems::run() const {
  const auto collection = users_collection();
  if (!collection) return refuse(collection.error(), json);
  const std::vector<Titled> others = titles_in(*collection);
  if (json) {
    const Json more = Json::array(others, [](const Titled& other) {
      return Json::object({{"id", other.id}, {"title", say(other.title)}});
    });
    print_line(games_as_json(language()).add_all(more).text());
    return Exit::Fine;
  }
  constexpr std::size_t kIdWidth = 14;
  constexpr std::size_t kNumberWidth = 7;
  for (const Game* problem : kGames) {
    std::string line(problem->id);
    line.resize(kIdWidth, ' ');
    line += std::to_string(problem->number);
    line.resize(kIdWidth + kNumberWidth, ' ');
    print_line(line + say(problem->title) + ": " + say(problem->summary));
  }
  for (const auto& [id, title] : others) {
    std::string line = say(excerpt(id, 200)) + ' ';
    line.resize(std::max(line.size(), kIdWidth + kNumberWidth), ' ');
    print_line(line + say(title));
  }
  return Exit::Fine;
}

Exit Solve::run() const {
  const auto bytes = read_input(file);
  if (!bytes) return refuse(bytes.error(), json);

  Options asked = options;
  asked.moves = rules.variant();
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
  const auto replay = halli_galli::replay_to_trace(*bytes, range, kGames);
  if (!replay) return refuse(replay.error());
  (decks ? halli_galli::write_trace_with_decks : halli_galli::write_trace)(replay->input, range,
                                                                           print);
  warn(replay->warnings);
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
  LinkOptions asked = options;
  asked.reading.moves = rules.variant();
  const auto url = make_link(*bytes, asked);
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
