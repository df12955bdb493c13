// core/check for the page, which runs it in a worker of its own and only when it is asked to.
#include <memory>
#include <string>
#include <utility>

#include "core/check/checked_program.hpp"
#include "core/check/job.hpp"
#include "core/games/own_input.hpp"
#include "core/problem/source_languages.hpp"
#include "web/bindings/packages.hpp"
#include "web/bindings/recorded_run.hpp"
#include "web/bindings/result.hpp"

namespace nimbell::js {

using check::Build;
using check::HostLimit;
using FixKind = check::SourceFix::Kind;
using CauseKind = check::Cause::Kind;
using End = check::Run::End;

template <>
inline constexpr auto kNames<Build> = std::to_array<Named<Build>>({
    {Build::Plain, "plain"},
    {Build::Textbook, "textbook"},
    {Build::Altered, "altered"},
    {Build::Checked, "checked"},
    {Build::Profiled, "profiled"},
    {Build::Recorded, "recorded"},
    {Build::RecordedWithChecks, "recordedWithChecks"},
    {Build::Jury, "jury"},
});

template <>
inline constexpr auto kNames<FixKind> = std::to_array<Named<FixKind>>({
    {FixKind::MainTyped, "mainTyped"},
    {FixKind::GetsSupplied, "getsSupplied"},
    {FixKind::OlderStandard, "olderStandard"},
    {FixKind::MainClass, "mainClass"},
    {FixKind::PublicClass, "publicClass"},
    {FixKind::NewerFeature, "newerFeature"},
    {FixKind::Annotation, "annotation"},
    {FixKind::Module, "module"},
});

template <>
inline constexpr auto kNames<CauseKind> = std::to_array<Named<CauseKind>>({
    {CauseKind::Unknown, "unknown"},
    {CauseKind::ExitStatus, "exitStatus"},
    {CauseKind::Signal, "signal"},
    {CauseKind::OutOfMemory, "outOfMemory"},
    {CauseKind::StackOverflow, "stackOverflow"},
    {CauseKind::Exception, "exception"},
    {CauseKind::BadIndex, "badIndex"},
    {CauseKind::DivisionByZero, "divisionByZero"},
    {CauseKind::NullPointer, "nullPointer"},
    {CauseKind::MissingReturn, "missingReturn"},
    {CauseKind::MissingFeature, "missingFeature"},
});

template <>
inline constexpr auto kNames<End> = std::to_array<Named<End>>({
    {End::Finished, "finished"},
    {End::Crashed, "crashed"},
    {End::TimedOut, "timedOut"},
    {End::Flooded, "flooded"},
});

template <>
inline constexpr auto kNames<HostLimit> = std::to_array<Named<HostLimit>>({
    {HostLimit::None, "none"},
    {HostLimit::Slowness, "slowness"},
    {HostLimit::Recursion, "recursion"},
    {HostLimit::Memory, "memory"},
    {HostLimit::Feature, "feature"},
    {HostLimit::Problem, "problem"},
});

}  // namespace nimbell::js

namespace nimbell::check {
namespace {

using js::Record;
using js::Typed;

EMSCRIPTEN_DECLARE_VAL_TYPE(FileSink);

// The page only names problems that it has listed, and variants that it has read. The latest is
// kept, with its tests.
std::shared_ptr<Problem> problem_named(const std::string& name, const std::string& variant) {
  static std::pair<std::string, std::string> named;
  static std::shared_ptr<Problem> latest;
  if (std::exchange(named, {name, variant}) != std::pair(name, variant))
    latest = problem_for(Variant::of(*find_game(name, kGames).value(), variant).value());
  return latest;
}

// Only a mark has a seed of its own.
using MarkSeed = const Typed<std::optional<double>>&;

TestPlan plan_for(MarkSeed given, const std::string& base) {
  const std::optional<double> seed = given.get();
  return {seed ? static_cast<std::uint64_t>(*seed) : kPublicSeed, base, seed.has_value()};
}

std::unique_ptr<CheckJob> check_on_tests(const std::string& name, const std::string& variant,
                                         const HostConfig& config, const std::string& base,
                                         MarkSeed seed) {
  return std::make_unique<CheckJob>(problem_named(name, variant), config, plan_for(seed, base));
}

// The page only sends links that it has made.
std::unique_ptr<CheckJob> check_on_input(const std::string& fragment, const HostConfig& config) {
  return job_for(take_in(fragment, {}, kGames).value(), config);
}

void list_tests(Problem& problem, const FileSink& sink) {
  for (const File& file : test_files(problem, kPublicSeed))
    sink(file.path, js::string_out(file.contents));
}

void declare_jobs_on_packages() {
  using emscripten::function;
  using Open = const OpenPackage&;
  function(
      "checkOnPackage", +[](Open open, const HostConfig& config, MarkSeed seed) {
        return std::make_unique<CheckJob>(open.jury, config, plan_for(seed, ""));
      });
  function(
      "checkOnPackageInput", +[](Open open, const std::string& text, const HostConfig& config) {
        return std::make_unique<CheckJob>(open.jury, config, OwnInput{text});
      });
  function(
      "makePackageTests",
      +[](Open open) { return std::make_unique<CheckJob>(open.jury, kPublicSeed); });
  function(
      "listPackageTests", +[](Open open, const FileSink& sink) { list_tests(*open.jury, sink); });
}

void declare_records() {
  Record<Cause>("Cause")
      .field<&Cause::kind>("kind")
      .field<&Cause::subject>("subject")
      .field<&Cause::detail>("detail");
  Record<OpenedFile>("OpenedFile")
      .field<&OpenedFile::name>("name")
      .field<&OpenedFile::line>("line");
  Record<SourceFix>("SourceFix")
      .field<&SourceFix::kind>("kind")
      .field<&SourceFix::name>("name")
      .field<&SourceFix::line>("line");
  Record<Run>("Run")
      .field<&Run::end>("end")
      .field<&Run::output>("output")
      .field<&Run::log>("log")
      .field<&Run::seconds>("seconds")
      .field<&Run::host_limit>("hostLimit")
      .field<&Run::cause>("cause")
      .field<&Run::line>("line")
      .field<&Run::opened_file>("openedFile")
      .field<&Run::fixes>("fixes")
      .field<&Run::samples>("samples")
      .field<&Run::chose_status>("choseStatus")
      .field<&Run::snapshot_seconds>("snapshotSeconds");
  Record<RunLimits>("RunLimits")
      .field<&RunLimits::seconds>("seconds")
      .field<&RunLimits::megabytes>("megabytes")
      .field<&RunLimits::output_bytes>("outputBytes")
      .field<&RunLimits::log_bytes>("logBytes")
      .field<&RunLimits::memory_grace_share>("memoryGraceShare")
      .field<&RunLimits::memory_grace_seconds>("memoryGraceSeconds");
  Record<HostConfig>("HostConfig")
      .field<&HostConfig::runners>("runners")
      .field<&HostConfig::language>("language")
      .field<&HostConfig::source_name>("sourceName")
      .field<&HostConfig::source>("source")
      .field<&HostConfig::paces_differently>("pacesDifferently");
  Record<File>("TextFile").field<&File::path>("path").field<&File::contents>("contents");
  Record<Invocation>("Invocation")
      .field<&Invocation::arguments>("arguments")
      .field<&Invocation::files>("files");
  Record<Round>("Round")
      .field<&Round::program>("program")
      .field<&Round::invocations>("invocations")
      .field<&Round::inputs>("inputs")
      .field<&Round::stops_at_failure>("stopsAtFailure")
      .field<&Round::build>("build")
      .field<&Round::source>("source");
  js::declare_result();
  js::declare<std::vector<Run>>();
  js::declare<std::optional<double>>();
  js::declare<std::vector<std::string>>();
  js::declare<Language>();
  js::declare_recorded_run();
}

}  // namespace

EMSCRIPTEN_BINDINGS(checker) {
  using namespace emscripten;
  using In = const Typed<Language>&;
  declare_records();
  declare_packages();
  register_type<FileSink>("(name: string, contents: string) => void");

  class_<CheckJob>("CheckJob")
      .function("round", &CheckJob::round)
      .function(
          "take",
          +[](CheckJob& self, const Typed<std::vector<Run>>& runs) { self.take(runs.get()); })
      .function("takeFailedBuild", &CheckJob::take_failed_build)
      .function("takeFailedJuryBuild", &CheckJob::take_failed_jury_build)
      .function("note", &CheckJob::note)
      .function(
          "hasFirstFailure", +[](const CheckJob& self) { return self.facts().is_first_failure; })
      .function("record", &CheckJob::record)
      .function(
          "recorded", +[](const CheckJob& self) { return Typed(self.recorded()); })
      .function("runLimits", &CheckJob::run_limits)
      .function(
          "shareDone", +[](const CheckJob& self) { return Typed(self.round().share_done); })
      .function(
          "progress", +[](const CheckJob& self,
                          In language) { return self.round().progress.in(language.get()); })
      .function(
          "result", +[](const CheckJob& self, In language) { return self.result(language.get()); });

  function("checkOnTests", check_on_tests);
  function("checkOnInput", check_on_input);
  function(
      "firstCheckedSource", +[](const std::string& language, const std::string& source) {
        return first_checked_source(language, source);
      });
  function(
      "prepareTests", +[](const std::string& name, const std::string& variant) {
        problem_named(name, variant)->kept_tests(kPublicSeed);
      });
  function("judgeFlags", +[](const std::string& language) { return Typed(judge_flags(language)); });
  function(
      "listTests", +[](const std::string& name, const std::string& variant, const FileSink& sink) {
        list_tests(*problem_named(name, variant), sink);
      });
  declare_jobs_on_packages();
}

}  // namespace nimbell::check
