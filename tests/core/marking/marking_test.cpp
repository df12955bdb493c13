#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "core/input/file_names.hpp"
#include "core/marking/export.hpp"
#include "core/marking/table.hpp"
#include "tests/support/host.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;
using testing::FakeProgram;

constexpr Language kEnglish = Language::English;
constexpr std::uint64_t kMegabyte = 1 << 20;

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

void add_checked(Sheet& sheet, const std::string& file, const FakeProgram& program) {
  sheet.add(file, "its source");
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

TEST(Sheet, WantsProgramsAndZipsAndListsTheRest) {
  Sheet sheet;
  EXPECT_EQ(sheet.offer({"", "/home/.work/A.CPP", 10}), Want::Text);
  EXPECT_EQ(sheet.offer({"", "../all.ZIP", 10}), Want::Entries);
  EXPECT_EQ(sheet.offer({"all.zip", "./kim/a.py", 10}), Want::Text);
  for (const Offer& offer : std::vector<Offer>{{"", "film.mp4", 5000 * kMegabyte},
                                               {"", "a/._b.py", 1},
                                               {"all.zip", "__MACOSX/a.py", 1},
                                               {"all.zip", ".git/hook.py", 1}})
    EXPECT_EQ(sheet.offer(offer), Want::Nothing) << offer.path;
  EXPECT_EQ(std::ranges::count(sheet.rows(), State::Skipped, &Row::state), 4);
  EXPECT_EQ(sheet.outcome(), Sheet::Outcome::NoPrograms);
  EXPECT_EQ(file_name_from("\xB1\xE8\\a.c"), "김/a.c");
}

TEST(Sheet, ListsAFileOnceAndTellsNamesakesApart) {
  Sheet sheet;
  for (const auto* source : {"kim", "lee", "kim", "park", "lee"}) sheet.add("main.py", source);
  for (const auto* path : {"__MACOSX/._a.py", "__MACOSX/._b.py"})
    ASSERT_TRUE(sheet.offer({"all.zip", path, 1}));
  std::string files;
  for (const Row& row : sheet.rows()) files += row.file + ":" + row.source + " ";
  EXPECT_EQ(files, "main.py:kim main (2).py:lee main (3).py:park all.zip/__MACOSX: ");
}

TEST(Sheet, RefusesPastItsLimitsBeforeAnythingIsRead) {
  Sheet many;
  for (std::size_t count = 0; count < kMostFiles; ++count) ASSERT_TRUE(many.offer({"", "a.py", 1}));
  EXPECT_EQ(many.offer({"", "a.txt", 1}).error().code, "too_many_files");

  Sheet large;
  ASSERT_TRUE(large.offer({"a.zip", "zeros", kMostMegabytes * kMegabyte}));
  for (const std::uint64_t bytes : {std::uint64_t{1}, UINT64_MAX})
    EXPECT_EQ(large.offer({"a.zip", "more", bytes}).error().code, "too_many_bytes");
}

TEST(Sheet, AProgramThatCouldNotBeCheckedIsNeitherAPassNorAFailure) {
  const std::vector<std::function<void(Sheet&)>> ways{
      [](Sheet& sheet) { static_cast<void>(sheet.offer({"", "a.c", kMegabyte + 1})); },
      [](Sheet& sheet) { sheet.add("a.zip", std::nullopt); },
      [](Sheet& sheet) { sheet.add("a.c", std::string_view("\177ELF\0\0\0", 7)); },
      [](Sheet& sheet) { sheet.add("empty.py", "\r\n"); },
      [](Sheet& sheet) { sheet.add("waiting.c", "int main() {}"); }};
  for (const auto& add_one : ways) {
    Sheet sheet;
    add_checked(sheet, "right.c", prints(right_answer));
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::AllPass);
    add_one(sheet);
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::NoVerdict);
    add_checked(sheet, "wrong.c", prints(odd_loses));
    EXPECT_EQ(sheet.outcome(), Sheet::Outcome::SomeFail);
  }
}

TEST(Table, PutsTogetherThoseThatFailAlikeWithTheLargestGroupFirst) {
  Sheet sheet;
  add_checked(sheet, "a.c", prints(right_answer));
  add_checked(sheet, "b.c", wrong_at(20));
  for (const auto* file : {"c.c", "d.py"}) add_checked(sheet, file, wrong_at(9));
  for (const auto* file : {"e.c", "f.c", "g.c"}) add_checked(sheet, file, prints(odd_loses));
  std::vector<std::string> groups;
  for (const Group& group : groups_of(sheet, kEnglish)) {
    groups.push_back(group.title + ":");
    for (const TableLine& line : group.lines) groups.back() += " " + line.cells[0];
  }
  EXPECT_EQ(groups,
            (std::vector<std::string>{Text(msg::title::odd_n_loses).in(kEnglish) + ": e.c f.c g.c",
                                      "The same counterexample: “9”: c.c d.py",
                                      "Wrong, each in its own way: b.c", "Passed: a.c"}));
}

TEST(Export, NoNameOrOutputBecomesAFormulaOrBreaksItsCell) {
  for (const std::string sign : {"=", "+", "-", "@", "＝", " =", "\t="}) {
    Sheet sheet;
    add_checked(sheet, sign + "cmd\",1.c", wrong_at(9, sign + "SUM(1)\x1b[2J"));
    const std::string csv = to_csv(sheet, kStoneTowers.title, Language::Korean);
    const std::string shown = sign == "\t=" ? " =" : sign;
    EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBF\"파일\",")) << csv;
    EXPECT_TRUE(csv.contains("\r\n\"'" + shown + "cmd\"\",1.c\",")) << csv;
    EXPECT_TRUE(csv.contains(",\"'" + shown + "SUM(1)")) << csv;
    EXPECT_FALSE(csv.contains(",\"" + shown) || csv.contains('\x1b')) << csv;
  }
}

TEST(Feedback, HasTheVerdictTheCounterexampleAndItsLink) {
  Sheet sheet;
  add_checked(sheet, "kim.c", wrong_at(9, "2"));
  const check::CheckResult result = sheet.rows()[0].result(kEnglish);
  const std::string feedback = feedback_on(sheet.rows()[0], kStoneTowers.title, kEnglish);
  EXPECT_TRUE(feedback.starts_with("kim.c · Stone towers: Wrong answer.")) << feedback;
  EXPECT_TRUE(feedback.contains("\nInput: 9\nThe answer is 1, and the program printed: 2\n"))
      << feedback;
  EXPECT_TRUE(feedback.ends_with(result.link.value_or("a link"))) << feedback;
}

TEST(Feedback, ListsWhatToChangeBeforeSubmitting) {
  Sheet sheet;
  add_checked(sheet, "kim.cpp", [](const std::string& input, const check::Round&) {
    check::Run run = testing::right_on_towers(input);
    run.fixes = {{check::SourceFix::Kind::OlderStandard, "data"}};
    return run;
  });
  const std::string feedback = feedback_on(sheet.rows()[0], kStoneTowers.title, kEnglish);
  EXPECT_TRUE(feedback.contains("\nBefore you submit:\n- Rename “data”.")) << feedback;
}

}  // namespace
}  // namespace nimbell::marking
