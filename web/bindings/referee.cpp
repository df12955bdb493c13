// core/check for the page, which runs it in a worker of its own and only when it is asked to.
#include <memory>
#include <string>

#include "core/check/examination.hpp"
#include "core/check/single_run.hpp"
#include "core/games/list.hpp"
#include "web/bindings/evidence.hpp"
#include "web/bindings/finding.hpp"

namespace nimbell::js {

using check::Build;
using check::Obstacle;
using AlterationKind = check::Alteration::Kind;
using End = check::Run::End;

template <>
inline constexpr auto kNames<Build> = std::to_array<Named<Build>>({
    {Build::Plain, "plain"},
    {Build::Textbook, "textbook"},
    {Build::WideLong, "wideLong"},
    {Build::Checked, "checked"},
    {Build::Recorded, "recorded"},
});

template <>
inline constexpr auto kNames<AlterationKind> = std::to_array<Named<AlterationKind>>({
    {AlterationKind::OwnNameChosen, "ownNameChosen"},
    {AlterationKind::MainTyped, "mainTyped"},
    {AlterationKind::GetsSupplied, "getsSupplied"},
    {AlterationKind::OlderStandard, "olderStandard"},
});

template <>
inline constexpr auto kNames<End> = std::to_array<Named<End>>({
    {End::Finished, "finished"},
    {End::Crashed, "crashed"},
    {End::TimedOut, "timedOut"},
    {End::Flooded, "flooded"},
});

template <>
inline constexpr auto kNames<Obstacle> = std::to_array<Named<Obstacle>>({
    {Obstacle::None, "none"},
    {Obstacle::Slowness, "slowness"},
    {Obstacle::Recursion, "recursion"},
    {Obstacle::Memory, "memory"},
    {Obstacle::Exceptions, "exceptions"},
    {Obstacle::ShortLong, "shortLong"},
    {Obstacle::Feature, "feature"},
});

}  // namespace nimbell::js

namespace nimbell::check {
namespace {

using js::Record;
using js::Typed;

EMSCRIPTEN_DECLARE_VAL_TYPE(FileSink);

// The page only names problems that it has listed, and variants that it has read.
Variant variant_named(const std::string& problem, const std::string& variant) {
  return Variant::of(*find_problem(problem, kProblems).value(), variant).value();
}

std::unique_ptr<Job> examine(const std::string& problem, const std::string& variant,
                             const Terms& terms, const std::string& base, bool is_for_mark) {
  return std::make_unique<Examination>(
      variant_named(problem, variant), terms,
      ExaminationPlan{.base = base, .tally_seconds = is_for_mark ? kTallySecondsOfMark : 0});
}

// The page only sends links that it has made.
std::unique_ptr<Job> run_once(const std::string& fragment, const Terms& terms) {
  return std::make_unique<SingleRun>(take_in(fragment, {}, kProblems).value(), terms);
}

void list_suite(const std::string& problem, const std::string& variant, const FileSink& sink) {
  const Variant rules = variant_named(problem, variant);
  for (const auto& [name, contents] : files_of_suite(rules.problem(), ExaminationPlan().seed))
    sink(name, contents);
}

void declare_records() {
  Record<Run>("Run")
      .field<&Run::end>("end")
      .field<&Run::output>("output")
      .field<&Run::log>("log")
      .field<&Run::seconds>("seconds")
      .field<&Run::obstacle>("obstacle");
  Record<Terms>("Terms")
      .field<&Terms::lanes>("lanes")
      .field<&Terms::language>("language")
      .field<&Terms::source_name>("sourceName")
      .field<&Terms::paces_differently>("pacesDifferently");
  Record<Alteration>("Alteration")
      .field<&Alteration::kind>("kind")
      .field<&Alteration::name>("name");
  Record<Round>("Round")
      .field<&Round::inputs>("inputs")
      .field<&Round::seconds>("seconds")
      .field<&Round::build>("build")
      .field<&Round::source>("source");
  js::declare_finding();
  js::declare<std::vector<Run>>();
  js::declare<std::optional<double>>();
  js::declare<Language>();
  js::declare_evidence();
}

}  // namespace

EMSCRIPTEN_BINDINGS(referee) {
  using namespace emscripten;
  using In = const Typed<Language>&;
  declare_records();
  register_type<FileSink>("(name: string, contents: string) => void");

  class_<Job>("Job")
      .function("round", &Job::round)
      .function(
          "take", +[](Job& self, const Typed<std::vector<Run>>& runs,
                      double seconds) { self.take(runs.get(), seconds); })
      .function("takeFailedBuild", &Job::take_failed_build)
      .function("note", &Job::note)
      .function("record", &Job::record)
      .function(
          "evidence", +[](const Job& self) { return Typed(self.evidence()); })
      .function("megabytes", &Job::megabytes)
      .function(
          "shareDone", +[](const Job& self) { return Typed(self.share_done()); })
      .function(
          "progress",
          +[](const Job& self, In language) { return self.progress().in(language.get()); })
      .function(
          "finding", +[](const Job& self, In language) { return self.worded(language.get()); });

  function("examine", examine);
  function("runOnce", run_once);
  function("listSuite", list_suite);
}

}  // namespace nimbell::check
