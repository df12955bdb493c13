#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "core/input/file_names.hpp"
#include "core/marking/export.hpp"
#include "core/marking/feedback.hpp"
#include "core/marking/groups.hpp"
#include "core/marking/table.hpp"
#include "tests/core/marking/classes.hpp"
#include "tests/support/host.hpp"

namespace nimbell::marking {
namespace {

using testing::FakeProgram;

constexpr Language kEnglish = Language::English;

FakeProgram prints(const std::function<std::string(std::uint64_t)>& answer, double seconds = 0) {
  return [=](const std::string& input, const check::Round&) {
    return check::Run{.output = answer(std::stoull(input)), .seconds = seconds};
  };
}

std::string right_answer(std::uint64_t stones) {
  return stones % 4 == 3 ? "2" : "1";
}

std::string odd_loses(std::uint64_t stones) {
  return stones % 2 == 1 ? "2" : "1";
}

FakeProgram wrong_at(std::uint64_t stones, const std::string& output = "7") {
  return prints([=](std::uint64_t n) { return n == stones ? output : right_answer(n); });
}

Results results_of(const FakeProgram& program, bool is_for_mark = true) {
  check::CheckJob job(problem_for(kStoneTowers), {.runners = 1}, {.is_for_mark = is_for_mark});
  testing::drive(job, {program});
  return {job.result(kEnglish), job.result(Language::Korean)};
}

Sheet towers() {
  return sheet_for({"stone-towers"});
}

void add_checked(Sheet& sheet, const std::string& file, const FakeProgram& program) {
  sheet.add({{.file = file, .student = file, .problem = "stone-towers", .language = "c"}});
  sheet.set_results(sheet.rows().size() - 1, results_of(program));
}

TEST(Order, IsByNameWithNumbersByValueAndFoldersTogether) {
  const std::vector<std::string> wanted{"a/z.c", "a-1.c", "a2.c", "A10.c", "b.c", "김.py", "이.py"};
  std::vector<std::string> paths(wanted.rbegin(), wanted.rend());
  std::ranges::sort(paths, comes_before);
  EXPECT_EQ(paths, wanted);
}

TEST(Score, CountsEveryTestThatAProgramPassesAndLeavesItsResultAlone) {
  const auto suite = problem_for(kStoneTowers)->tests(1);
  const auto agrees = [](const check::Test& test) {
    return odd_loses(std::stoull(test.input)) == right_answer(std::stoull(test.input));
  };
  const check::CheckResult marked = results_of(prints(odd_loses))[0];
  EXPECT_EQ(marked.score.passed, std::ranges::count_if(suite, agrees));
  EXPECT_EQ(marked.score.passed + marked.score.failed, suite.size());
  EXPECT_EQ(marked.score.total, suite.size());
  check::CheckResult checked = results_of(prints(odd_loses), false)[0];
  checked.sizes.clear();  // which a mark leaves out
  EXPECT_EQ(marked.to_json().text(), checked.to_json().text());
  EXPECT_EQ(results_of(prints(right_answer))[0].score.passed, suite.size());
}

TEST(Score, IsTheSameOnASlowMachineAndLeavesOutTheTestsAfterALateOne) {
  const check::Score slow = results_of(prints(odd_loses, 0.4))[0].score;
  EXPECT_EQ(slow.passed, results_of(prints(odd_loses))[0].score.passed);

  const check::CheckResult endless = results_of(prints(right_answer, 1e9))[0];
  EXPECT_EQ(endless.verdict, check::Verdict::TimeLimit);
  EXPECT_EQ(std::pair(endless.score.passed, endless.score.failed), std::pair(0UZ, 1UZ));
}

TEST(Seed, GivesEachAnswerOnTestsThatCannotBeDownloaded) {
  for (const Game* game : kGames) {
    const auto problem = problem_for(*game);
    const std::vector<check::Test> known = problem->tests(1);
    const std::uint64_t seeds = game->bounds.items == 1 ? 50 : 1;
    for (std::uint64_t seed = kLeastSeed; seed < kLeastSeed + seeds; ++seed) {
      std::set<std::string> answers;
      for (const check::Test& test : problem->tests(seed)) {
        if (answers.size() < 2 && std::ranges::count(known, test.input, &check::Test::input) == 0)
          answers.insert(problem->answer(test.input));
      }
      EXPECT_EQ(answers.size(), 2) << game->id << " " << seed;
    }
  }
}

TEST(Sheet, KeepsTwoNamelessFilesApartAndAFolderThatComesAgainOnce) {
  Sheet sheet = towers();
  for (int count = 0; count < 2; ++count) ASSERT_TRUE(bring(sheet, {{"main.c", "same"}}));
  for (int count = 0; count < 2; ++count)
    ASSERT_TRUE(bring(sheet, {{"kim/main.c", "same"}, {"lee/main.c", "other"}}));
  EXPECT_EQ(sheet.students(),
            (std::set<std::string>{"all.zip/main.c", "all.zip/main (2).c", "kim", "lee"}));
  EXPECT_EQ(sheet.rows().size(), 4);

  // One check serves each copy of a program.
  sheet.set_results(0, results_of(prints(right_answer)));
  EXPECT_EQ(sheet.rows()[2].standing(), Standing::Passed);
  EXPECT_EQ(sheet.rows()[3].standing(), Standing::Waiting);
}

TEST(Sheet, ALaterHandInReplacesOnlyItsOwnProblemsUntilItIsRemoved) {
  Sheet sheet = sheet_for({"9657", "11694"});
  ASSERT_TRUE(bring(sheet, {{"kim/9657.py", "old"}, {"kim/11694.py", "only"}}));
  ASSERT_TRUE(bring(sheet, {{"kim/9657.py", "new"}}));
  const auto counted = [&] {
    const StudentLine line = table_of(sheet, kEnglish).lines.at(0);
    std::string words = line.note;
    for (const Cell& cell : line.cells) words += "/" + sheet.rows()[cell.row.value_or(0)].source;
    return words;
  };
  EXPECT_EQ(counted(), "second hand-in/new/only");
  sheet.remove(2);
  EXPECT_EQ(counted(), "/old/only");
}

TEST(Sheet, WhatCouldNotBeCheckedIsNeitherAPassNorAFailure) {
  for (const Contents& files : std::vector<Contents>{{{"a.c", std::string(kMegabyte + 1, 'x')}},
                                                     {{"a.c", std::string("\177ELF\0\0\0", 7)}},
                                                     {{"empty.py", "\r\n"}},
                                                     {{"kim/report.pdf", ""}},
                                                     {{"kim/11694.py", "code"}},
                                                     {{"waiting.c", "int main() {}"}}}) {
    Sheet sheet = towers();
    add_checked(sheet, "right.c", prints(right_answer));
    ASSERT_TRUE(bring(sheet, {{"notes.txt", ""}}));
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::AllPass);
    ASSERT_TRUE(bring(sheet, files));
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::NoVerdict) << files[0].first;
    add_checked(sheet, "wrong.c", prints(odd_loses));
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::SomeFail);
  }
}

TEST(Sheet, HoldsALargeCounterexampleOnceAndExportsItWhole) {
  Sheet sheet = towers();
  Results results = results_of(wrong_at(9));
  const std::string large(100'000, '7');
  for (check::CheckResult& result : results) result.input = large;
  for (const auto* file : {"a.c", "b.c"}) {
    add_checked(sheet, file, wrong_at(9));
    sheet.set_results(sheet.rows().size() - 1, results);
  }
  EXPECT_EQ(sheet.rows()[0].long_texts[0], sheet.rows()[1].long_texts[0]);
  EXPECT_LT(sheet.rows()[1].result(kEnglish).input.value_or(large).size(), 1000);
  EXPECT_EQ(sheet.rows()[1].whole_result(kEnglish).input, large);
}

TEST(Table, GivesNoPassWhereAStudentsProgramsDisagree) {
  Sheet sheet = towers();
  ASSERT_TRUE(
      bring(sheet, {{"kim/17080.c", "a"}, {"kim/17080_final.c", "b"}, {"kim/main.c", "c"}}));
  sheet.set_results(0, results_of(prints(right_answer)));
  sheet.set_results(1, results_of(prints(odd_loses)));
  const auto cell = [&] { return table_of(sheet, kEnglish).lines.at(0).cells.at(0).text; };
  EXPECT_EQ(cell(), "1 of 2 pass");
  EXPECT_EQ(table_of(sheet, kEnglish).questions.size(), 2);
  sheet.remove(1);
  EXPECT_EQ(cell(), "Passed");
}

TEST(Table, ShowsANameFromTheClassListUntilItIsPlainlySomebodys) {
  Sheet sheet = towers();
  for (const auto* name : {"101 Kim", "102 Lee", "103 Lee", "Oh"}) sheet.add_student(name);
  ASSERT_TRUE(bring(sheet, {{"kim.c", "a"}, {"lee.c", "b"}}));
  std::string names;
  for (const StudentLine& line : table_of(sheet, kEnglish).lines) names += line.student + "/";
  EXPECT_EQ(names, "102 Lee/103 Lee/kim/lee/Oh/");
}

TEST(Table, PutsTogetherThoseThatFailAlikeWithTheLargestGroupFirst) {
  Sheet sheet = towers();
  add_checked(sheet, "a.c", prints(right_answer));
  add_checked(sheet, "b.c", wrong_at(20));
  for (const auto* file : {"c.c", "d.py"}) add_checked(sheet, file, wrong_at(9));
  for (const auto* file : {"e.c", "f.c", "g.c"}) add_checked(sheet, file, prints(odd_loses));
  std::vector<std::string> groups;
  for (const Group& group : groups_of(sheet, kEnglish)) {
    groups.push_back(group.title + ":");
    for (const std::size_t row : group.rows) groups.back() += " " + sheet.rows()[row].file;
  }
  EXPECT_EQ(groups,
            (std::vector<std::string>{Text(msg::title::odd_n_loses).in(kEnglish) + ": e.c f.c g.c",
                                      "The same counterexample: “9”: c.c d.py",
                                      "Wrong, each in its own way: b.c", "Passed: a.c"}));
  const std::vector<CommonMistake> mistakes = common_mistakes(sheet, kEnglish);
  ASSERT_EQ(mistakes.size(), 2);
  EXPECT_EQ(mistakes[1].heading + " " + mistakes[1].input + " " + mistakes[1].expected,
            "Stone towers · 2 students 9 1");
}

TEST(Export, NoNameOrOutputBecomesAFormulaOrBreaksItsCell) {
  for (const std::string sign : {"=", "+", "-", "@", "＝", " =", "\t="}) {
    Sheet sheet = towers();
    add_checked(sheet, sign + "cmd\",1.c", wrong_at(9, sign + "SUM(1)\x1b[2J"));
    const std::string csv = files_as_csv(sheet, Language::Korean);
    const std::string shown = sign == "\t=" ? " =" : sign;
    EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBF\"파일\",")) << csv;
    EXPECT_TRUE(csv.contains("\r\n\"'" + shown + "cmd\"\",1.c\",")) << csv;
    EXPECT_TRUE(csv.contains(",\"'" + shown + "SUM(1)")) << csv;
    EXPECT_FALSE(csv.contains(",\"" + shown) || csv.contains('\x1b')) << csv;
    const std::string table = table_as_csv(sheet, kEnglish);
    EXPECT_TRUE(table.contains("\r\n\"'" + shown + "cmd\"\",1.c\",\"Wrong answer\",\"0\","))
        << table;
    EXPECT_FALSE(table.contains(",\"" + shown) || table.contains('\x1b')) << table;
  }
}

TEST(Feedback, HasTheVerdictTheCounterexampleAndItsLink) {
  Sheet sheet = towers();
  add_checked(sheet, "kim.c", wrong_at(9, "2"));
  const check::CheckResult result = sheet.rows()[0].result(kEnglish);
  const std::string feedback = feedback_on(sheet, sheet.rows()[0], kEnglish);
  EXPECT_TRUE(feedback.starts_with("kim.c · Stone towers: Wrong answer.")) << feedback;
  EXPECT_TRUE(feedback.contains("\nInput: 9\nThe answer is 1, and the program printed: 2\n"))
      << feedback;
  EXPECT_TRUE(feedback.ends_with(result.link.value_or("a link"))) << feedback;
}

TEST(Feedback, LeadsWithTheWholeCauseOfItsResult) {
  const auto prompts = [](std::uint64_t stones) { return "N? " + right_answer(stones); };
  for (const FakeProgram& program : {prints(prompts), prints(odd_loses)}) {
    Sheet sheet = towers();
    add_checked(sheet, "kim.c", program);
    const check::CheckResult result = sheet.rows()[0].result(kEnglish);
    std::string opening = "kim.c · Stone towers: " + result.message;
    for (const std::string& cause : result.diagnosis) opening += "\n" + cause;
    EXPECT_FALSE(result.diagnosis.empty());
    EXPECT_TRUE(feedback_on(sheet, sheet.rows()[0], kEnglish).starts_with(opening)) << opening;
  }
}

TEST(Feedback, ListsWhatToChangeBeforeSubmitting) {
  Sheet sheet = towers();
  add_checked(sheet, "kim.cpp", [](const std::string& input, const check::Round&) {
    check::Run run = testing::right_on_towers(input);
    run.fixes = {{check::SourceFix::Kind::OlderStandard, "data"}};
    return run;
  });
  const std::string feedback = feedback_on(sheet, sheet.rows()[0], kEnglish);
  EXPECT_TRUE(feedback.contains("\nBefore you submit:\n- Rename “data”.")) << feedback;
}

}  // namespace
}  // namespace nimbell::marking
