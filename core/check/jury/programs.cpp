#include "core/check/jury/programs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/check/logs/logs.hpp"
#include "core/check/logs/readers.hpp"
#include "core/check/time_limit.hpp"
#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

using Role = JuryProgram::Role;

constexpr unsigned kPlentyOfMegabytes = 1024;
constexpr double kSecondsToStart = 0.001;

// Exit statuses.
constexpr std::string_view kKattisAccepts = "42";
constexpr std::string_view kKattisRejects = "43";
// A wrong answer, a wrong form, something left over, and an early end.
constexpr std::array kTestlibRejects{"1", "2", "4", "8"};

// The line of a log that says the most: a compiler's first error, and otherwise the last.
Text gist_of(const Run& run) {
  constexpr int kLongest = 200;
  std::vector<std::string_view> lines = logs::lines_of(trimmed(run.log));
  // What follows an exception in Java and in Node.js is its place.
  const auto error = std::ranges::find_if(lines, [](std::string_view line) {
    return line.contains("error: ") || line.contains("Error: ") || line.contains("Exception in ");
  });
  if (error != lines.end()) return excerpt(*error, kLongest);
  if (!lines.empty() && !lines.back().empty()) return excerpt(lines.back(), kLongest);
  if (run.cause.kind == Cause::Kind::OutOfMemory) return Text::literal("out of memory");
  const bool is_status = run.cause.kind == Cause::Kind::ExitStatus;
  return excerpt((is_status ? "exit " : "") + run.cause.subject + ' ' + run.cause.detail, kLongest);
}

// Empty unless it has exited by itself.
std::string status_of(const JuryProgram& program, const Run& run) {
  if (run.end == Run::End::Finished) return "0";
  if (run.cause.kind != Cause::Kind::ExitStatus || run.host_limit != HostLimit::None) return "";
  // An uncaught exception exits with 1 too, and is then a second fault beside the status.
  const std::vector<Fault> faults = faults_in(run, {program.language, "", 0});
  const auto count = std::ranges::count_if(
      faults, [](const Fault& fault) { return fault.kind != Fault::Kind::OpensFile; });
  return count > 1 ? "" : run.cause.subject;
}

Text how_it_failed(const Text& name, const Run& run, const Text& subject) {
  namespace say = msg::package;
  if (run.end == Run::End::TimedOut) return {say::timed_out, name, subject};
  if (run.end == Run::End::Flooded) return {say::flooded, name, subject};
  return {run.host_limit == HostLimit::None ? say::crashed : say::beyond_host, name, subject,
          gist_of(run)};
}

std::vector<Text> origins_of(std::span<Case* const> cases) {
  std::vector<Text> origins;
  for (const Case* each : cases) origins.push_back(each->origin);
  return origins;
}

// A Kattis validator is known by the name of its file or its folder.
std::vector<std::string> arguments_for(const JuryProgram& validator, const TestArguments& given) {
  const std::string rest = validator.path.substr(validator.path.find('/') + 1);
  for (const std::string& name : {rest, rest.substr(0, rest.find_first_of("./")), std::string()}) {
    if (given.validators.contains(name)) return given.validators.at(name);
  }
  return {};
}

}  // namespace

std::vector<std::size_t> JuryPrograms::with_role(Role role) const {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < package_.programs.size(); ++at) {
    if (package_.programs[at].role == role) found.push_back(at);
  }
  return found;
}

Text JuryPrograms::name_of(std::size_t program) const {
  return excerpt(base_name(package_.programs[program].path), 60);
}

TaskOf<std::optional<Text>> JuryPrograms::why_unbuilt(Channel& host, std::size_t program) {
  Round round = round_for(program);
  round.inputs = {""};  // It is only to be built.
  round.seconds = 0.01;
  std::vector<Text> subjects(1);
  co_await run(host, std::move(round), std::move(subjects));
  if (unbuilt_.contains(program)) co_return unbuilt_.at(program);
  co_return std::nullopt;
}

JuryPrograms::Outcomes JuryPrograms::generate(Channel& host, std::size_t program,
                                              std::span<const std::uint64_t> seeds) {
  Round round = round_for(program);
  std::vector<Text> subjects;
  for (const std::uint64_t seed : seeds) {
    round.invocations.push_back({{std::to_string(seed)}});
    subjects.emplace_back(msg::package::seed, Text::literal(std::to_string(seed)));
  }
  if (package_.programs[program].role == Role::SingleGenerator)
    subjects = {msg::package::its_one_run};
  round.inputs.resize(subjects.size());
  return run(host, std::move(round), std::move(subjects));
}

JuryPrograms::Outcomes JuryPrograms::validate(Channel& host, std::size_t program,
                                              std::span<Case* const> cases) {
  Round round = round_for(program);
  for (const Case* each : cases) {
    // Every input ends with a newline, but one of no lines must be empty to be valid.
    round.inputs.push_back(each->input == "\n" ? "" : each->input);
    round.invocations.push_back({arguments_for(package_.programs[program], *each->arguments)});
  }
  return run(host, std::move(round), origins_of(cases));
}

JuryPrograms::Outcomes JuryPrograms::check(Channel& host, std::size_t program,
                                           std::span<const Attempt> attempts) {
  Round round = round_for(program);
  std::vector<Text> subjects;
  for (const auto& [test, printed] : attempts) {
    std::string output = std::string(printed) + '\n';
    Invocation invocation{
        .files = {{"input", test->input}, {"answer", test->answer.value_or("") + '\n'}}};
    if (package_.form == Package::Form::Kattis) {
      invocation.arguments = {"input", "answer", "./"};
      std::ranges::copy(test->arguments->checker, std::back_inserter(invocation.arguments));
      round.inputs.push_back(std::move(output));
    } else {
      invocation.arguments = {"input", "output", "answer"};
      invocation.files.push_back({"output", std::move(output)});
      round.inputs.emplace_back();
    }
    round.invocations.push_back(std::move(invocation));
    subjects.push_back(test->origin);
  }
  return run(host, std::move(round), std::move(subjects));
}

JuryPrograms::Outcomes JuryPrograms::solve(Channel& host, std::size_t program,
                                           std::span<Case* const> cases, bool keeps_to_limit) {
  Round round = round_for(program);
  if (keeps_to_limit)
    round.megabytes =
        allowed_megabytes(package_.limits, {.language = package_.programs[program].language});
  for (const Case* each : cases) round.inputs.push_back(each->input);
  return run(host, std::move(round), origins_of(cases));
}

// These limits only end a run that is hopeless.
Round JuryPrograms::round_for(std::size_t program) const {
  const Stretch& stretch = source_language(package_.programs[program].language).time;
  return {.seconds = std::max(10.0, 3 * stretch.of(package_.limits.seconds)),
          .build = Build::Jury,
          .output_bytes = std::size_t{100} << 20,
          .program = program,
          .megabytes = std::max(kPlentyOfMegabytes, 2 * package_.limits.megabytes),
          .progress = progress};
}

JuryPrograms::Outcomes JuryPrograms::run(Channel& host, Round round, std::vector<Text> subjects) {
  Reply reply;
  round.invocations.resize(round.inputs.size());
  if (!round.inputs.empty() && !unbuilt_.contains(round.program)) reply = co_await host.run(round);
  if (reply.failed_build) {
    unbuilt_[round.program] = {msg::package::not_built, name_of(round.program),
                               gist_of(*reply.failed_build)};
  }
  std::vector<Outcome> outcomes;
  for (std::size_t i = 0; i < round.inputs.size(); ++i) {
    if (reply.runs.empty()) {
      outcomes.push_back({.kind = Outcome::Kind::Failed, .words = unbuilt_[round.program]});
      continue;
    }
    seconds_spent_ += std::max(reply.runs[i].seconds, kSecondsToStart);
    outcomes.push_back(
        outcome_of(package_.programs[round.program], std::move(reply.runs[i]), subjects[i]));
  }
  co_return outcomes;
}

Outcome JuryPrograms::outcome_of(const JuryProgram& program, Run run, const Text& subject) const {
  const bool judges = program.role == Role::Validator || program.role == Role::Checker;
  const bool is_kattis = judges && package_.form == Package::Form::Kattis;
  const std::string status = status_of(program, run);
  if (status == (is_kattis ? kKattisAccepts : "0"))
    return {.output = std::move(run.output), .seconds = run.seconds};

  // A validator may well reject by a failed assertion.
  const bool has_ended = run.end == Run::End::Finished ||
                         (run.end == Run::End::Crashed && run.host_limit == HostLimit::None);
  const bool rejects_output =
      is_kattis ? status == kKattisRejects : std::ranges::count(kTestlibRejects, status) > 0;
  if (program.role == Role::Validator ? has_ended : judges && rejects_output) {
    run.log = run.output + run.log;
    const bool is_silent = program.role == Role::Checker && trimmed(run.log).empty();
    return {.kind = Outcome::Kind::Rejected, .words = is_silent ? Text() : gist_of(run)};
  }
  if (run.end == Run::End::Finished) run.cause = {Cause::Kind::ExitStatus, status};
  return {.kind = Outcome::Kind::Failed,
          .words = how_it_failed(excerpt(base_name(program.path), 60), run, subject),
          .is_out_of_memory = run.cause.kind == Cause::Kind::OutOfMemory};
}

}  // namespace nimbell::check
