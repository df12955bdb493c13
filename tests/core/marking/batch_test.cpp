#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "core/input/file_names.hpp"
#include "core/marking/notebook.hpp"
#include "core/marking/table.hpp"
#include "tests/core/marking/classes.hpp"

namespace nimbell::marking {
namespace {

using Paths = std::vector<std::string>;

// "student:problem" for each path. A question mark is unclear, and a bang another problem.
std::string placed(const Paths& problems, const Paths& paths) {
  Sheet sheet = sheet_for(problems);
  Contents files;
  for (const std::string& path : paths) files.emplace_back(path, "code");
  EXPECT_TRUE(bring(sheet, files));
  std::string words;
  for (const std::string& path : paths) {
    const auto row = std::ranges::find(sheet.rows(), "all.zip/" + path, &Row::file);
    if (row == sheet.rows().end()) return "no row for " + path;
    words += (words.empty() ? "" : " ") + (row->is_nameless ? "-" : row->student) + ':';
    if (row->is_unplaced()) words += row->other_problem.empty() ? "?" : '!' + row->other_problem;
    if (const auto game = find_game(row->problem, kGames)) words += std::to_string((*game)->number);
  }
  return words;
}

std::string of_two(const Paths& paths) {
  return placed({"9657", "11694"}, paths);
}

std::string of_one(const Paths& paths) {
  return placed({"9657"}, paths);
}

TEST(Placement, FindsTheStudentAndTheProblemInEachUsualLayout) {
  for (const Paths& paths : std::vector<Paths>{
           {"kim/9657.py", "kim/11694.py", "lee/9657.c"},
           {"morning/kim/9657.py", "morning/kim/11694.py", "morning/lee/9657.c"},
           {"9657/kim.py", "11694/kim.py", "9657/lee.c"},
           {"9657/kim/main.py", "11694/kim/src/Main.java", "9657/lee/a.c"},
           {"kim_9657.py", "kim_11694_final.py", "9657 - lee (1).c"},
           {"kim/boj9657.py", "kim/백준 11694번.py", "lee/8주차과제/9657_dp.c.txt"},
           {"kim.zip/StoneGame3.py", "kim.zip/Misère Nim.py", "lee.zip/돌 게임 3/main.c"},
           {"kim/stone-game-3.py", "kim/Mise\u0300re_Nim.py", "lee/Project1/돌게임3.c"},
           {"kim_17_assignsubmission_file_/9657.py", "kim_17_assignsubmission_file_11694.py",
            "lee_9655_assignsubmission_file_/hw.zip/9657.c"},
           {"kim_4711_900001_9657.py", "kim_LATE_4711_900002_11694-1.py",
            "lee_4712_900003_9657.c"}})
    EXPECT_EQ(of_two(paths), "kim:9657 kim:11694 lee:9657") << paths[0];
}

TEST(Placement, TellsAStudentsFolderFromAGroups) {
  EXPECT_EQ(of_two({"kim/9657_dp.py", "kim/11694_xor.py"}), "kim:9657 kim:11694");
  EXPECT_EQ(of_two({"evening/kim/9657.py", "evening/lee/11694.py"}), "kim:9657 lee:11694");
  EXPECT_EQ(of_two({"a/kim/9657.py", "a/lee/9657.py", "b/oh/9657.py", "b/na/9657.py"}),
            "kim:9657 lee:9657 oh:9657 na:9657");
  EXPECT_EQ(of_one({"kim/dp.py"}), "kim:9657");
  EXPECT_EQ(of_one({"evening/kim.py", "evening/Student 2.c"}), "kim:9657 Student 2:9657");
  EXPECT_EQ(of_one({"kim/x.py", "kim/y.py", "kim/z.py", "lee/x.py", "oh/main.c"}),
            "kim:9657 kim:9657 kim:9657 lee:9657 oh:9657");
  EXPECT_EQ(of_one({"10203.py", "10204_주 은.py", "10205.py"}),
            "10203:9657 10204_주 은:9657 10205:9657");
  EXPECT_EQ(of_one({"kim_1_assignsubmission_file_/a.py", "kim_2_assignsubmission_file_/a.py"}),
            "kim (1):9657 kim (2):9657");
}

TEST(Placement, NeverMergesAClassOrItsNamesakes) {
  EXPECT_EQ(of_one({"club/kim.c", "club/lee.c", "club/9657.c"}), "kim:9657 lee:9657 -:9657");
  EXPECT_EQ(of_two({"club/kim.zip/9657.c", "club/lee.zip/9657.c", "club/과제.zip/9657.c"}),
            "kim:9657 lee:9657 -:9657");
  EXPECT_EQ(of_one({"club/9657.c", "club/9657 (1).c", "club/9657(2).c"}), "-:9657 -:9657 -:9657");
  EXPECT_EQ(of_two({"club/1번/kim.c", "club/2번/lee.c"}), "kim:? lee:?");
  EXPECT_EQ(of_one({"1반/김/9657.c", "2반/김/9657.c", "2반/이.c", "3조/9657.c"}),
            "김 (1반):9657 김 (2반):9657 이:9657 3조:9657");
  EXPECT_EQ(of_one({"5번 김.c", "7번 김.c", "재제출/이(2023123)/2026-12-30.c"}),
            "5번 김:9657 7번 김:9657 이(2023123):9657");
}

TEST(Placement, TellsACourseSitesNamesFromStudentsOwn) {
  EXPECT_EQ(of_two({"김_2023123_11694_수정.c", "BOJ_9657_2023124_이.c", "박_9657_dp.c",
                    "박_11694_xor.c"}),
            "김_2023123:11694 2023124_이:9657 박:9657 박:11694");
  EXPECT_EQ(
      of_one({"Algo.zip/index.html", "Algo.zip/Lab 8_s17_attempt_2026-12-30-10-11-12_main.c"}),
      ": s17:9657");
}

TEST(Placement, NeverGivesAProblemAFileThatNamesAnother) {
  EXPECT_EQ(of_one({"kim/9657.py", "kim/11694.py"}), "kim:9657 kim:!11694");
  EXPECT_EQ(of_one({"kim/stone_game.py", "lee/1158.py"}), "kim:!9655 lee:!1158");
  EXPECT_EQ(of_one({"kim_9657.py", "kim_1158.py", "lee_boj2557.py"}),
            "kim:9657 kim:!1158 lee:!2557");
  EXPECT_EQ(of_one({"9657/kim.py", "1158/kim.py"}), "kim:9657 kim:!1158");
  EXPECT_EQ(of_one({"1158.py"}), "1158:!1158");
  EXPECT_EQ(of_two({"kim/main.py", "lee/9657_11694.py", "9657.py"}), "kim:? lee:? -:9657");
  // The week's folder is named after one of its problems.
  EXPECT_EQ(of_two({"misere-nim/kim/9657.py", "misere-nim/lee/a.py"}), "kim:9657 lee:?");
}

Contents hand_in(const std::string& zip, const std::string& time, const std::string& source) {
  const HandIn record{"김\t철수",
                      "Week 8",
                      time,
                      {{"stone-game-3", "", "a.py"}, {"misere-nim", "1,2", "11694.py"}}};
  return {{zip + "/nimbell-handin.txt", write_record(record)},
          {zip + "/a.py", source},
          {zip + "/11694.py", source}};
}

TEST(HandIn, GoesByItsRecordAndTheLaterOneCountsWhicheverComesFirst) {
  Sheet sheet = sheet_for({"9657", "11694"});
  for (const Contents& files :
       {hand_in("x.zip", "2", "new"), hand_in("y.zip", "1", "old"), hand_in("y.zip", "1", "old")})
    ASSERT_TRUE(bring(sheet, files));
  const Table table = table_of(sheet, Language::English);
  ASSERT_EQ(table.lines.size(), 1);
  EXPECT_EQ(table.lines[0].student + ", " + table.lines[0].note, "김 철수, second hand-in");
  EXPECT_EQ(sheet.rows()[table.lines[0].cells[0].row.value_or(0)].source, "new");
  // That one was written for other rules.
  EXPECT_EQ(table.lines[0].cells[1].text, "Not handed in");
  EXPECT_EQ(sheet.rows().size(), 4);
}

TEST(HandIn, FromAnotherBrowserReplacesTheEarlierOneAndRaisesAQuestion) {
  Sheet sheet = sheet_for({"9657"});
  for (const std::string each : {"1", "2"}) {
    const HandIn record{"kim", "", each, {{"stone-game-3", "", "a.py"}}, "browser " + each};
    ASSERT_TRUE(bring(sheet, {{"nimbell-handin.txt", write_record(record)}, {"a.py", each}}));
  }
  const Table table = table_of(sheet, Language::English);
  ASSERT_EQ(table.questions.size(), 1);
  EXPECT_EQ(sheet.rows()[table.questions[0].row].source, "1");
}

TEST(HandIn, UnpackedAmongOthersClaimsOnlyItsOwnPrograms) {
  Sheet sheet = sheet_for({"9657"});
  const HandIn record{"kim", "", "1", {{"stone-game-3", "", "9657.py"}}};
  ASSERT_TRUE(bring(sheet, {{"nimbell-handin.txt", write_record(record)},
                            {"9657.py", "a"},
                            {"lee.py", "b"},
                            {"oh/9657.py", "c"}}));
  EXPECT_EQ(sheet.students(), (std::set<std::string>{"kim", "lee", "oh"}));
}

TEST(HandIn, NamesTheHomeworkOfABatchOnlyIfMostProgramsAreForIt) {
  Batch batch;
  const auto add = [&](const std::string& homework, std::size_t first) {
    const std::string folder = std::to_string(first) + '/';
    batch.offer({std::nullopt, folder + "nimbell-handin.txt", 1});
    batch.take(first, write_record({"kim", homework, "", {{"nim", "", "a.py"}}}));
    batch.offer({std::nullopt, folder + "a.py", 1});
    return batch.record().value_or(HandIn()).homework;
  };
  EXPECT_EQ(add("Week 7", 0), "Week 7");
  EXPECT_EQ(add("Week 8", 2), "");
  EXPECT_EQ(add("Week 8", 4), "Week 8");
}

TEST(HandIn, ARecordReadsAsItWasFirstWrittenAndAsNotepadSavesIt) {
  const HandIn record{"김철수",
                      "Week 8",
                      "2026-12-31T09:00:00.000Z",
                      {{"stone-game-3", "", "9657.py"}, {"nim", "1,2/misere", ""}},
                      "k3x9"};
  std::ostringstream file;
  file << std::ifstream("tests/fixtures/nimbell-handin.txt").rdbuf();
  const std::string stored = file.str();
  EXPECT_EQ(read_record(stored), record);
  EXPECT_EQ(read_record(write_record(record)), record);
  std::string saved = "\xEF\xBB\xBF";
  for (const char c : stored) saved += c == '\n' ? " \r\n" : std::string(1, c);
  EXPECT_EQ(read_record(saved), record);
  EXPECT_EQ(read_record("nimbell-handin\t2\nstudent\tkim\n"), std::nullopt);
}

TEST(Batch, PassesOverToolsAndLetsALimitFallOnOneStudent) {
  Contents files{{"kim/9657.py", "a"}, {"lee/9657.py", "b"},         {"na/report.hwp", ""},
                 {"oh/", ""},          {"kim/myenv/pyvenv.cfg", ""}, {"park.7z", ""}};
  for (int count = 0; count < 6000; ++count) {
    const std::string name = std::to_string(count) + ".py";
    for (const char* folder : {"kim/.git/", "kim/venv/lib/", "kim/myenv/bin/", "lee/lib/a",
                               "cmake-build-debug/CMakeFiles/"})
      files.emplace_back(folder + name, "c");
  }
  Sheet sheet = sheet_for({"9657"});
  ASSERT_TRUE(bring(sheet, files));
  const Table table = table_of(sheet, Language::English);
  std::string lines;
  for (const StudentLine& line : table.lines)
    lines += line.student + ": " + line.cells[0].text + ", " + line.note + "\n";
  EXPECT_EQ(lines,
            "kim: Not checked, \n"
            "lee: No verdict, nothing to mark\n"
            "na: Not handed in, nothing to mark\n"
            "oh: Not handed in, handed in nothing\n"
            "park: No verdict, nothing to mark\n");
  EXPECT_TRUE(table.tools.ends_with("(4): .git, cmake-build-debug, myenv, venv")) << table.tools;
  EXPECT_EQ(table.unmarked.at(0).file, "all.zip/lee");
}

TEST(Batch, RefusesAClassPastItsLimitsBeforeAnyProgramIsRead) {
  const auto refusal = [](std::size_t programs, std::uint64_t bytes) {
    Batch batch;
    for (std::size_t count = 0; count < programs; ++count)
      batch.offer({std::nullopt, "s" + std::to_string(count + 100'000) + ".py", bytes});
    batch.offer({std::nullopt, "film.mp4", 5000 * kMegabyte});
    const auto wanted = batch.to_read({sheet_for({"9657"}).problems(), {}, {}});
    return wanted ? "" : wanted.error().code;
  };
  EXPECT_EQ(refusal(kMostPrograms, 1), "");
  EXPECT_EQ(refusal(kMostPrograms + 1, 1), "too_many_files");
  EXPECT_EQ(refusal(kMostMegabytes + 1, kMegabyte), "too_many_bytes");
}

TEST(Batch, OpensZipsOnlySoDeep) {
  Batch batch;
  std::size_t depth = 0;
  for (std::optional<std::size_t> zip; batch.offer({zip, "again.zip", 1}) == Want::Entries;)
    zip = depth++;
  EXPECT_EQ(depth, 4);
}

TEST(Names, OfAZipWithoutTheFlagAreCp949WhereTheyCanBe) {
  EXPECT_EQ(unflagged_name_from("\xC8\xAB\xC3\xA2\xC8\xA3\\a.c"), "홍창호/a.c");
  EXPECT_EQ(file_name_from("\xC8\xAB\xC3\xA2\xC8\xA3"), "ȫâȣ");
  EXPECT_EQ(unflagged_name_from("\u1100\u1175\u11B7/홍창호.c"), "김/홍창호.c");
}

TEST(Notebook, IsItsCellsJoinedAndIsInDoubtUnlessOneReadsTheInput) {
  const NotebookProgram plain = program_in(Paths{"!pip install x\nn = input()", "print(n)"});
  EXPECT_EQ(plain.source, "# !pip install x\nn = input()\nprint(n)\n");
  EXPECT_FALSE(plain.is_doubtful);
  EXPECT_TRUE(program_in(Paths{"print(input())", "print(input())"}).is_doubtful);
  EXPECT_TRUE(program_in(Paths{"print(5)", "print(input())"}).is_doubtful);
  EXPECT_EQ(program_in(Paths{"from google.colab import drive", "a"}).source, "a\n");
  EXPECT_TRUE(program_in(Paths{"int(input()) % 2"}).is_doubtful);
  const NotebookProgram in_c = program_in(Paths{"%%writefile a.c\nint main() {}", "!gcc a.c"});
  EXPECT_EQ(in_c.language + ": " + in_c.source, "c: int main() {}");
}

}  // namespace
}  // namespace nimbell::marking
