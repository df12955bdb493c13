// The command line.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdint>
#include <random>
#include <sstream>
#include <string>
#include <system_error>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "core/input/reader.hpp"
#include "core/marking/sheet.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/commands.hpp"
#include "shell/cli/site.hpp"

namespace nimbell::cli {
namespace {

// CLI11 alone would read 010 as octal and could wrap -1 around.
template <class Target>
void add_number(CLI::App& command, const std::string& name, Target& target, const Message& help) {
  const auto store = [name, &target](const std::string& text) {
    const std::optional<std::uint64_t> number = lone_number(text);
    if (!number) {
      throw CLI::ValidationError(say({msg::bad_option_number, Text::literal(name), excerpt(text)}));
    }
    const std::uint64_t value = *number;
    target = value;
  };
  command.add_option_function<std::string>(name, store, say(help))->type_name("NUMBER");
}

void add_rules(CLI::App& command, ChosenRules& rules) {
  command.add_option("--moves", rules.moves, say(msg::help_moves));
  command.add_flag("--misere", rules.misere, say(msg::help_misere));
}

void add_base(CLI::App& command, std::string& base) {
  base = site_address();
  command.add_option("--base", base, say(msg::help_base))->capture_default_str();
}

void add_settings(CLI::App& command, CheckSettings& settings) {
  const auto store_limit = [&settings](const std::string& text) {
    std::istringstream words(text);
    double seconds = 0;
    const bool sensible = words >> seconds && words.eof() && seconds >= 0.01 && seconds <= 3600;
    if (!sensible) throw CLI::ValidationError(say({msg::bad_time_limit, excerpt(text)}));
    settings.time_limit = seconds;
  };
  add_number(command, "--seed", settings.seed, msg::help_test_seed);
  command.add_option_function<std::string>("--time-limit", store_limit, say(msg::help_time_limit))
      ->type_name("SECONDS");
  add_base(command, settings.base);
  command.add_flag("--no-sandbox", settings.no_sandbox, say(msg::help_no_sandbox));
}

void describe(CLI::App& command, ListProblems& list) {
  command.add_flag("--json", list.json, say(msg::help_json));
}

void describe(CLI::App& command, Solve& solve) {
  command.add_option("FILE", solve.file, say(msg::help_source));
  command.add_option("--game", solve.options.game, say(msg::help_game));
  add_rules(command, solve.rules);
  command.add_flag("--json", solve.json, say(msg::help_json));
  command.add_flag("--explain", solve.explain, say(msg::help_explain));
  command.add_flag("--strict", solve.options.strict, say(msg::help_strict));
}

void describe(CLI::App& command, Trace& trace) {
  command.add_option("FILE", trace.file, say(msg::help_source));
  add_number(command, "--from", trace.range.from, msg::help_from);
  add_number(command, "--to", trace.range.to, msg::help_to);
  command.add_flag("--decks", trace.decks, say(msg::help_decks));
}

Text shapes_of_each_problem() {
  std::vector<Text> lines;
  for (const Game* problem : kGames) {
    std::string line = '\n' + std::string(problem->id) + ':';
    for (const Shape& shape : problem->generator.shapes) (line += ' ') += shape.id;
    lines.push_back(Text::literal(line));
  }
  return Text::join(lines, "");
}

void describe(CLI::App& command, Generate& generate) {
  command.add_option("G", generate.game, say(msg::help_game))->required();
  command.add_option("--shape", generate.order.shape,
                     say({msg::help_shape, shapes_of_each_problem()}));
  command.add_option("--size", generate.order.size, say(msg::help_size))->type_name("NUMBER");
  command.add_option("--steps", generate.order.steps, say(msg::help_steps))->type_name("NUMBER");
  command.add_option("--seed", generate.order.seed, say(msg::help_seed))->type_name("NUMBER");
}

void describe(CLI::App& command, MakeLink& link) {
  command.add_option("FILE", link.file, say(msg::help_source));
  command.add_option("--game", link.options.reading.game, say(msg::help_game));
  add_rules(command, link.rules);
  add_number(command, "--step", link.options.step, msg::help_step);
  add_base(command, link.options.base);
  command.add_flag("--hide-answer", link.options.hide_answer, say(msg::help_hide));
}

void describe(CLI::App& command, Show& show) {
  command.add_option("LINK", show.link, say(msg::help_source));
  command.add_flag("--json", show.json, say(msg::help_json));
}

void describe(CLI::App& command, Check& check) {
  command.add_option("PROBLEM", check.game, say(msg::help_problem))->required();
  command.add_option("SOURCE", check.source, say(msg::help_program));
  add_rules(command, check.rules);
  command.add_flag("--json", check.json, say(msg::help_json));
  add_settings(command, check.settings);
}

void describe(CLI::App& command, Mark& mark) {
  command.add_option("PROBLEM", mark.problems, say(msg::help_problems_to_mark))->required();
  command.add_option("PATH", mark.paths, say(msg::help_paths))->required();
  add_rules(command, mark.rules);
  command.add_flag("--json", mark.json, say(msg::help_json));
  command.add_flag("--csv", mark.csv, say(msg::help_csv));
  add_settings(command, mark.settings);
  std::random_device device;
  mark.settings.seed =
      std::uniform_int_distribution(marking::kLeastSeed, marking::kMostSeed)(device);
}

void describe(CLI::App& command, WriteTests& tests) {
  command.add_option("PROBLEM", tests.game, say(msg::help_problem))->required();
  command.add_option("--out", tests.folder, say(msg::help_out))->required();
  add_rules(command, tests.rules);
  add_number(command, "--seed", tests.settings.seed, msg::help_test_seed);
  command.add_flag("--no-sandbox", tests.settings.no_sandbox, say(msg::help_no_sandbox));
  tests.settings.base = site_address();
}

void describe(CLI::App& command, Pack& pack) {
  command.add_option("COLLECTION", pack.collection, say(msg::help_collection))->required();
  command.add_option("--out", pack.folder, say(msg::help_out))->required();
}

template <class Command>
Command& add_command(CLI::App& app, const std::string& name, const Message& help, Exit& status) {
  const auto command = std::make_shared<Command>();
  CLI::App& parser = *app.add_subcommand(name, say(help))->group(say(msg::heading_commands));
  parser.get_help_ptr()->group(say(msg::heading_options));
  describe(parser, *command);
  parser.callback([command, &status] { status = command->run(); });
  return *command;
}

// CLI11's own words.
void translate(CLI::App& app) {
  app.option_defaults()->group(say(msg::heading_options));
  app.set_help_flag("-h,--help", say(msg::help_help));
  app.set_version_flag("--version", "nimbell " + std::string(version()))
      ->description(say(msg::help_version));
  app.get_formatter()->label("Usage", say(msg::heading_usage));
  app.get_formatter()->label("REQUIRED", say(msg::label_required));
  for (const char* key : {"Positionals", "POSITIONALS"})
    app.get_formatter()->label(key, say(msg::heading_arguments));
}

Text explain(const CLI::ParseError& error, const CLI::App& app) {
  std::vector<Text> unexpected;
  for (const std::string& word : app.remaining(true)) unexpected.push_back(excerpt(word));
  if (!unexpected.empty()) return {msg::unexpected_arguments, Text::join(unexpected, " ")};
  const std::string_view what = error.what();
  if (error.get_name() == "RequiredError") return msg::missing_argument;
  if (error.get_name() == "ArgumentMismatch")
    return {msg::bad_option, excerpt(what.substr(0, what.find(':')))};
  return excerpt(what, 200);
}

Exit run(int argc, char** argv) {
  Exit status = Exit::Fine;
  CLI::App app(say(msg::help_nimbell), "nimbell");
  translate(app);
  app.require_subcommand(1);
  add_command<ListProblems>(app, "problems", msg::help_problems, status);
  add_command<Solve>(app, "solve", msg::help_solve, status);
  add_command<Trace>(app, "trace", msg::help_trace, status);
  add_command<Generate>(app, "gen", msg::help_gen, status);
  add_command<MakeLink>(app, "link", msg::help_link, status);
  add_command<Show>(app, "show", msg::help_show, status);
  auto& check = add_command<Check>(app, "check", msg::help_check, status);
  add_command<Mark>(app, "mark", msg::help_mark, status);
  add_command<WriteTests>(app, "tests", msg::help_tests, status);
  add_command<Pack>(app, "pack", msg::help_pack, status);

  // What follows "--" is the checked program's, and CLI11 must not read it.
  if (argc > 1 && std::string_view(argv[1]) == "check") {
    const auto own = static_cast<int>(std::find(argv, argv + argc, std::string_view("--")) - argv);
    check.command.assign(argv + std::min(own + 1, argc), argv + argc);
    argc = own;
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    status = refuse({"usage", explain(error, app)});
  } catch (const std::system_error& error) {
    status = refuse({"system", Text(msg::system_error, excerpt(error.what(), 300))});
  }
  return finish(status);
}

}  // namespace
}  // namespace nimbell::cli

// NOLINTNEXTLINE(bugprone-exception-escape): what is left to throw is a fault of the program.
int main(int argc, char** argv) {
#ifdef SIGPIPE
  // A closed pipe then shows as a failed write, which ends the command quietly.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  // So does a limit on the size of files.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
  return static_cast<int>(nimbell::cli::run(argc, argv));
}
