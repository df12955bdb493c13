// The parts under the trail. tests/trail/ has whole trails, from the real recorders.
#include "core/trace/trail/trail.hpp"

#include <gtest/gtest.h>

#include "core/support/random.hpp"
#include "core/trace/playback.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::trace {
namespace {

std::string worked_out(std::string_view language, const std::string& left, const std::string& sign,
                       const std::string& right, int wraps_at = 0) {
  const Evaluator evaluator(language, [](const Expression&) { return Datum(); }, wraps_at);
  const Datum result = evaluator.combined(sign, Datum::of(left), Datum::of(right));
  return result.kind == Datum::Kind::Truth ? std::to_string(result.number) : result.spelt;
}

TEST(Evaluation, FollowsEachLanguageOrGivesNothing) {
  EXPECT_EQ(worked_out("python", "-7", "//", "2"), "-4");
  EXPECT_EQ(worked_out("python", "-7", "%", "2"), "1");
  EXPECT_EQ(worked_out("python", "8", "/", "2"), "");
  EXPECT_EQ(worked_out("c", "-7", "/", "2"), "-3");
  EXPECT_EQ(worked_out("c", "-7", "%", "2LL"), "-1");
  EXPECT_EQ(worked_out("c", "7", "%", "0"), "");
  EXPECT_EQ(worked_out("javascript", "7", "/", "2"), "");
  EXPECT_EQ(worked_out("javascript", "\"10\"", "<", "'9'"), "1");
  EXPECT_EQ(worked_out("java", "\"a\"", "==", "\"a\""), "");
  EXPECT_EQ(worked_out("java", "65536", "*", "65537", 32), "65536");
  EXPECT_EQ(worked_out("java", "4294967296", "*", "4294967296"), "");
}

// The plain twin of the graph's store is the stepper's playback.
TEST(Dependences, EachValueReadIsWhatTheStepperShowsJustBefore) {
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(testing::kRecordings)) {
    const std::string name = file.path().stem();
    if (!name.starts_with("right-")) continue;
    const Trace trace(testing::RecordedProgram(kHalliGalli, name).run);
    Playback playback(trace.recording);
    for (const Execution& execution : trace.graph.executions()) {
      if (execution.kind != Execution::Kind::Statement) continue;
      playback.seek(execution.first - 1);
      for (const Read& read : execution.reads) {
        if (read.is_result() || !read.value.is_number()) continue;
        const auto is_it = [&](VariableId id) {
          const Variable& variable = trace.recording.variables[id];
          return variable.name == read.place.name && variable.depth == read.place.depth;
        };
        const std::vector<VariableId> variables = playback.variables();
        const auto found = std::ranges::find_if(variables, is_it);
        ASSERT_NE(found, variables.end()) << name;
        const Value& value = *playback.value_of(*found);
        EXPECT_EQ(read.value.spelt, read.place.cell ? value.cell(*read.place.cell) : value.text)
            << name;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 1000);
}

TEST(Trail, AnyValueCanBeFollowedBackToTheInput) {
  const Trace trace(testing::RecordedProgram(kStoneTowers, "wrong-odd-loses").run);
  const Step printing = trail_of(trace.graph, {"5\n", "2", "1"}).steps.at(0);
  EXPECT_EQ(in_words(printing, Language::English).text,
            "It printed `2`, where `wins[5]` was `false`, `n` was `5`.");
  std::vector<std::string> leads;
  for (const auto& [label, step] : leads_from(trace.graph, printing.execution, "5\n"))
    leads.push_back(label.in(Language::English) + " at " + std::to_string(step.line));
  EXPECT_EQ(leads, (std::vector<std::string>{"wins[5] = false at 12", "n = 5 at 5"}));
}

// A program can write to its own recording, or break it.
TEST(Trail, AnyRecordsHaveOne) {
  Random random(1);
  std::size_t differences = 0;
  for (const auto& [name, problem] : {std::pair{"wrong-own-only", &kHalliGalli},
                                      {"wrong-short-moves", &kFimber},
                                      {"wrong-odd-loses", &kStoneTowers}}) {
    const testing::RecordedProgram program(*problem, name);
    for (int round = 0; round < 60; ++round) {
      RecordedRun run = program.run;
      for (int damage = 0; damage < round; ++damage)
        run.records[random.below(run.records.size())] = "\t\n-+@~[.x0159"[random.below(13)];
      const Trace trace(run);
      if (trace.recording.trace_steps.empty()) continue;
      const Comparison comparison = program.comparer(trace);
      if (comparison.difference) ++differences;
      const Failure failure{run.input,
                            run.output,
                            "",
                            round % 2 == 0,
                            comparison.difference.value_or(Difference()).effect,
                            comparison.is_right};
      for (const Step& step : trail_of(trace.graph, failure).steps)
        EXPECT_LT(step.trace_step, trace.recording.trace_steps.size());
    }
  }
  EXPECT_GT(differences, 10);
}

}  // namespace
}  // namespace nimbell::trace
