// core/check for the page, which runs it in a worker of its own and only when it is asked to.
#include <emscripten/bind.h>

#include <memory>
#include <string>

#include "core/check/checker.hpp"
#include "core/check/trial.hpp"
#include "core/games.hpp"
#include "core/text/catalogue/checking.hpp"

namespace nimbell::check {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Runs);
EMSCRIPTEN_DECLARE_VAL_TYPE(FileSink);

// The page only names games that it has listed.
const Game& game_of(const std::string& id) {
  return *find_game(id).value();
}

std::unique_ptr<Checker> make_checker(const std::string& game, std::size_t batch,
                                      const std::string& base, bool slow_host) {
  return std::make_unique<Checker>(
      game_of(game), CheckOptions{.batch = batch, .base = base, .slow_host = slow_host});
}

std::string finding_json(const Checker& checker, Obstacle excuse, const std::string& language) {
  Finding finding = checker.finding();
  if (excuse != Obstacle::None) finding.excuse(excuse);
  return finding.to_json(language_of(language)).text();
}

void list_suite(const std::string& game, const FileSink& sink) {
  for (const auto& [name, contents] : suite_files(game_of(game), CheckOptions().seed))
    sink(name, contents);
}

std::string limit_stated(double seconds, double judges, const std::string& language) {
  return Text(msg::limit_stated, in_seconds(seconds), in_seconds(judges)).in(language_of(language));
}

}  // namespace

EMSCRIPTEN_BINDINGS(referee) {
  using namespace emscripten;
  using std::string;
  register_type<Runs>("Run[]");
  register_type<FileSink>("(name: string, contents: string) => void");
  enum_<Run::End>("End")
      .value("finished", Run::End::Finished)
      .value("crashed", Run::End::Crashed)
      .value("timedOut", Run::End::TimedOut)
      .value("flooded", Run::End::Flooded);
  enum_<Obstacle>("Obstacle")
      .value("none", Obstacle::None)
      .value("slowness", Obstacle::Slowness)
      .value("recursion", Obstacle::Recursion)
      .value("memory", Obstacle::Memory)
      .value("exceptions", Obstacle::Exceptions)
      .value("shortLong", Obstacle::ShortLong)
      .value("feature", Obstacle::Feature);
  enum_<Checker::Phase>("Phase")
      .value("testing", Checker::Phase::Testing)
      .value("shrinking", Checker::Phase::Shrinking)
      .value("diagnosing", Checker::Phase::Diagnosing)
      .value("done", Checker::Phase::Done);
  value_object<Run>("Run")
      .field("end", &Run::end)
      .field("output", &Run::output)
      .field("log", &Run::log)
      .field("seconds", &Run::seconds)
      .field("obstacle", &Run::obstacle);

  function("listSuite", list_suite);
  function("limitStated", limit_stated);
  function(
      "failedBuild", +[](const Run& run, const string& language) {
        return failed_build(run).to_json(language_of(language)).text();
      });

  class_<Checker>("Checker")
      .constructor(&make_checker)
      .function(
          "requests", +[](const Checker& self) { return Json::array(self.requests()).text(); })
      .function(
          "take", +[](Checker& self, const Runs& runs) { self.take(vecFromJSArray<Run>(runs)); })
      .function("phase", &Checker::phase)
      .function(
          "progress",
          +[](const Checker& self, const string& language) {
            return self.progress().in(language_of(language));
          })
      .function("testsBehind", &Checker::tests_behind)
      .function("suiteSize", &Checker::suite_size)
      .function("timeLimit", &Checker::time_limit)
      .function("stopShrinking", &Checker::stop_shrinking)
      .function("finding", finding_json);

  class_<Trial>("Trial")
      .constructor(
          +[](const string& fragment) { return std::make_unique<Trial>(decode(fragment).value()); })
      .function("input", &Trial::input)
      .function("expected", &Trial::expected)
      .function("timeLimit", &Trial::time_limit)
      .function(
          "judge", +[](const Trial& self, const Run& run, bool slow_host, const string& language) {
            return self.judge(run, slow_host, language_of(language)).text();
          });
}

}  // namespace nimbell::check
