// The command line.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdint>
#include <string>

#include "core/games.hpp"
#include "core/text/catalogue/command.hpp"
#include "core/text/reader.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {
namespace {

// CLI11 alone would read 010 as octal and could wrap -1 around.
void add_number(CLI::App& command, const std::string& name, std::uint64_t& target,
                const Message& help) {
  const auto store = [name, &target](const std::string& text) {
    const std::optional<std::uint64_t> number = lone_number(text);
    if (!number) {
      throw CLI::ValidationError(say({msg::bad_option_number, Text::literal(name), excerpt(text)}));
    }
    target = *number;
  };
  command.add_option_function<std::string>(name, store, say(help))->type_name("NUMBER");
}

void describe(CLI::App& command, Solve& solve) {
  command.add_option("FILE", solve.file, say(msg::help_file));
  command.add_option("--game", solve.options.game, say(msg::help_game));
  command.add_option("--moves", solve.options.moves, say(msg::help_moves));
  command.add_flag("--json", solve.json, say(msg::help_json));
  command.add_flag("--explain", solve.explain, say(msg::help_explain));
  command.add_flag("--strict", solve.options.strict, say(msg::help_strict));
}

void describe(CLI::App& command, Trace& trace) {
  command.add_option("FILE", trace.file, say(msg::help_file));
  add_number(command, "--from", trace.range.from, msg::help_from);
  add_number(command, "--to", trace.range.to, msg::help_to);
}

template <class Command>
void add_command(CLI::App& app, const std::string& name, const Message& help, Exit& status) {
  const auto command = std::make_shared<Command>();
  CLI::App& parser = *app.add_subcommand(name, say(help));
  describe(parser, *command);
  parser.callback([command, &status] { status = command->run(); });
}

Exit run(int argc, char** argv) {
  Exit status = Exit::Fine;
  CLI::App app(say(msg::help_nimbell), "nimbell");
  app.set_version_flag("--version", "nimbell " + std::string(version()));
  app.require_subcommand(1);
  add_command<Solve>(app, "solve", msg::help_solve, status);
  add_command<Trace>(app, "trace", msg::help_trace, status);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
  } catch (const CLI::ValidationError& error) {
    status = refuse({"usage", excerpt(error.what(), 200)});
  } catch (const CLI::ParseError& error) {
    status = refuse({"usage", Text(msg::bad_usage, excerpt(error.what(), 200))});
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
#endif
  return static_cast<int>(nimbell::cli::run(argc, argv));
}
