#include <gtest/gtest.h>

#include <algorithm>

#include "core/input/file_names.hpp"
#include "core/problem/package/listing.hpp"
#include "tests/support/packages.hpp"

namespace nimbell::check {
namespace {

using testing::in_english;
using testing::package_of;
using testing::Texts;
using Role = JuryProgram::Role;

std::string tests_in(const Package& package) {
  std::string listed;
  for (const GivenTest& test : package.tests)
    listed += test.input + "=" + test.answer.value_or("?") + (test.is_sample ? "*;" : ";");
  return listed;
}

std::string refusal_of(const Texts& texts) {
  const auto package = package_of(texts);
  return package ? "" : package.error().cause.in(Language::English);
}

Texts kattis_with(const Texts& more) {
  Texts texts = more;
  texts.insert(
      {{"problem.yaml", "name: Sum"}, {"data/secret/1.in", "1\n"}, {"data/secret/1.ans", "2\n"}});
  return texts;
}

TEST(Pairs, GoByAnyOfTheUsualNames) {
  for (const auto& [input, answer] : Texts{{"a.in", "a.out"},
                                           {"deep/er/b.IN", "deep/er/b.ans"},
                                           {"input1.txt", "output1.txt"},
                                           {"input/input00.txt", "output/output00.txt"},
                                           {"in/7.txt", "out/7.txt"},
                                           {"c.in.txt", "c.out"},
                                           {"입력1.txt", "출력1.txt"},
                                           {"tests/01", "tests/01.a"},
                                           {"d.in", "d.sol"},
                                           {"fill-in-1.in", "fill-in-1.out"}}) {
    EXPECT_EQ(tests_in(package_of({{input, "1\n"}, {answer, "2\n"}}).value()), "1\n=2*;") << input;
  }
}

TEST(Pairs, AreTheSameAsPeopleSaveThem) {
  using namespace std::string_literals;
  for (const std::string& saved :
       {"1 2\r\n3\r\n"s, "1 2\n3"s, "1 2\r3\r"s, "\xEF\xBB\xBF"s + "1 2\n3\n", "1 2\r\n3\r\n\x1A"s,
        "\xFF\xFE"s + "1\0 \0"s + "2\0\r\0\n\0"s + "3\0"s}) {
    const auto package = package_of({{"week 3/sum/1.in", saved},
                                     {"week 3/sum/1.out", saved},
                                     {"__MACOSX/week 3/sum/._1.in", "junk"},
                                     {"week 3/.DS_Store", "junk"}});
    EXPECT_EQ(tests_in(package.value()), "1 2\n3\n=1 2\n3*;");
    EXPECT_EQ(package->title.in(Language::English), "week 3");
    EXPECT_EQ(in_english(package->notes), "");
  }
}

TEST(Pairs, ComeSamplesFirstAndThenFromTheShortest) {
  const auto package = package_of({{"a.in", "333\n"},
                                   {"a.out", "c"},
                                   {"b.in", "22\n"},
                                   {"b.out", "b"},
                                   {"sample.in", "4444\n"},
                                   {"sample.out", "d"}});
  EXPECT_EQ(tests_in(package.value()), "4444\n=d*;22\n=b;333\n=c;");
  EXPECT_FALSE(package->limits.is_stated);
}

TEST(Pairs, NameFilesThatMayBeTestsUnderOtherNames) {
  const auto package = package_of({{"1.in", "1"},
                                   {"1.out", "2"},
                                   {"I.2", "3"},
                                   {"case.txt", "4"},
                                   {"입력형식.txt", "N"},
                                   {"problem.txt", "Add one."}});
  EXPECT_EQ(tests_in(package.value()), "1\n=2*;");
  for (const char* name : {"I.2", "case.txt", "입력형식.txt"})
    EXPECT_TRUE(in_english(package->notes).contains(name)) << name;
  EXPECT_FALSE(in_english(package->notes).contains("problem.txt"));
}

TEST(Pairs, OfSeveralProblemsAreNotMerged) {
  const auto in_folders = [](const std::string& one, const std::string& other) {
    return refusal_of({{one + "/1.in", "1"},
                       {one + "/1.out", "2"},
                       {other + "/1.in", "1"},
                       {other + "/1.out", "3"}});
  };
  EXPECT_TRUE(in_folders("week/A", "week/B").contains("week/B"));
  EXPECT_TRUE(in_folders("1158", "9657").contains("9657"));
  EXPECT_EQ(in_folders("1", "2"), "");
  EXPECT_EQ(in_folders("small", "large"), "");
}

TEST(Pairs, NameWhatCannotBeUsed) {
  const auto package =
      package_of({{"1.in", "1"}, {"1.out", "1"}, {"2.in", "2"}, {"3.out", "3"}, {"sol.cpp", ""}});
  const std::string notes = in_english(package.value().notes);
  for (const char* path : {"2.in", "3.out", "sol.cpp"}) EXPECT_TRUE(notes.contains(path)) << notes;
  EXPECT_EQ(package->paths_used, (std::set<std::string>{"1.in", "1.out", "2.in"}));
  EXPECT_TRUE(refusal_of({{"notes.txt", "x"}}).starts_with("No tests were found."));
}

TEST(FileNames, FromWindowsAndFromAMacAreTheSame) {
  EXPECT_EQ(file_name_from("\xBF\xB9\xC1\xA6\\1.in"), "예제/1.in");
  EXPECT_EQ(file_name_from("\u110B\u1168\u110C\u1166/\u1112\u1161\u11AB.in"), "예제/한.in");
}

TEST(TestcaseAc, HasItsSettingsAndItsProgramsWithTheFastestSolutionFirst) {
  const auto package = package_of({
      {"p/metadata.yaml",
       "title: A+B\ntimeLimitMs: 500\nmemoryLimitMb: 64\nexternalLink: javascript:x"},
      {"p/description.md", "Add."},
      {"p/correct_a.py", ""},
      {"p/correct_b.cpp", ""},
      {"p/generator.cpp", "#include \"testlib.h\"\n # include <own/a.h>\n#include \"../up.h\""},
      {"p/own/a.h", "a"},
      {"p/singlegen.py", ""},
      {"p/singlegen.py.out", "7\n"},
      {"p/rejected_slow.cpp", ""},
      {"p/testcase_1.txt", "5"},
      {"up.h", "private"},
      {"third_party/testlib.h", "library"},
  });
  ASSERT_TRUE(package);
  EXPECT_EQ(package->title.in(Language::Korean), "A+B");
  EXPECT_EQ(package->limits.seconds, 0.5);
  EXPECT_EQ(package->limits.megabytes, 64);
  EXPECT_EQ(package->link, "");
  EXPECT_EQ(tests_in(*package), "5\n=?;");
  EXPECT_EQ(in_english(package->notes) + in_english(package->gaps), "");
  ASSERT_EQ(package->programs.size(), 4);
  EXPECT_EQ(package->programs[0].path, "correct_b.cpp");
  ASSERT_EQ(package->programs[1].headers.size(), 2);
  EXPECT_EQ(package->programs[1].headers[0].contents, "library");
  EXPECT_EQ(package->programs[1].headers[1].path, "own/a.h");
  EXPECT_EQ(package->programs[3].answer, "7");
}

TEST(TestcaseAc, AGeneratorThatCannotRunIsAGap) {
  const Texts base{{"1.in", "1"}, {"1.out", "1"}, {"correct.py", ""}};
  const auto gaps_with = [&](const std::string& path, const std::string& source) {
    Texts texts = base;
    texts[path] = source;
    return in_english(package_of(texts).value().gaps);
  };
  EXPECT_TRUE(gaps_with("generator.rs", "").starts_with("generator.rs cannot be run"));
  EXPECT_TRUE(
      gaps_with("generator.cpp", "#include \"testlib.h\"").contains("Put a copy of testlib.h"));
  EXPECT_EQ(gaps_with("generator.cpp", ""), "");
}

TEST(TestcaseAc, TakesItsTitleFromEachStatement) {
  const auto package = package_of({{"1.in", "1"},
                                   {"1.out", "1"},
                                   {"description.md", "# Sum\nAdd."},
                                   {"description.ko.md", "# 합\n더하기"}});
  EXPECT_EQ(package.value().title.in(Language::Korean), "합");
  EXPECT_EQ(package->statements.at(Language::English).text, "\nAdd.");
}

TEST(TestcaseAc, BadSettingsAreRefusedByName) {
  EXPECT_TRUE(refusal_of({{"metadata.yaml", "timeLimitMs: fast"}}).contains("timeLimitMs must be"));
  EXPECT_EQ(refusal_of({{"metadata.yaml", "x"}}), "metadata.yaml is not valid YAML: no colon");
  EXPECT_TRUE(
      refusal_of({{"a/correct.py", ""}, {"b/correct.py", ""}}).contains("several problems"));
}

TEST(Kattis, PassesEachGroupsArgumentsDown) {
  const auto package = package_of(kattis_with({
      {"problem.yaml", "validator_flags: case_sensitive\nlimits/time_limit: 1.5"},
      {"data/testdata.yaml", "input_validator_flags: --big"},
      {"data/secret/g/test_group.yaml",
       "output_validator_args: float_tolerance\noutput_validator_args: 1e-3"},
      {"data/secret/g/2.in", "22\n"},
      {"data/secret/g/2.ans", "3\n"},
      {"data/invalid_input/3.in", "bad\n"},
  }));
  EXPECT_EQ(tests_in(package.value()), "1\n=2*;22\n=3;");
  EXPECT_EQ(package->tests[0].arguments.checker, std::vector<std::string>{"case_sensitive"});
  EXPECT_EQ(package->tests[1].arguments.checker,
            (std::vector<std::string>{"case_sensitive", "float_tolerance", "1e-3"}));
  EXPECT_EQ(package->tests[1].arguments.validators.at(""), std::vector<std::string>{"--big"});
  EXPECT_FALSE(package->limits.stretches_time);
}

TEST(Kattis, UsesAnOutputValidatorOnlyWhereItsVersionSaysSo) {
  const auto checkers = [](const std::string& settings, const std::string& path) {
    const auto package = package_of(kattis_with({{"problem.yaml", settings}, {path, ""}}));
    return std::ranges::count(package.value().programs, Role::Checker, &JuryProgram::role);
  };
  EXPECT_EQ(checkers("", "output_validators/v/v.cpp"), 0);
  EXPECT_EQ(checkers("validation: custom", "output_validators/v/v.cpp"), 1);
  EXPECT_EQ(checkers("problem_format_version: 2025-09", "output_validator/v.py"), 1);
}

TEST(Kattis, RefusesOtherKindsByName) {
  for (const auto& [settings, word] : Texts{{"type: interactive", "interactive"},
                                            {"validation: custom interactive", "interactive"},
                                            {"type: scoring", "scored"},
                                            {"type: pass-fail\ntype: multi-pass", "multi-pass"},
                                            {"validator_flags: fuzzy", "fuzzy"}}) {
    EXPECT_TRUE(refusal_of(kattis_with({{"problem.yaml", settings}})).contains(word)) << settings;
  }
}

TEST(Packages, FollowLinksOnlyAmongTheirOwnFiles) {
  const auto package = read_package("",
                                    {{"1.in", "1"},
                                     {"1.out", "2"},
                                     {"g/2.in", "../1.in", true},
                                     {"g/2.out", "../1.out", true},
                                     {"3.in", "../../secret", true}},
                                    testing::read_flat_yaml);
  EXPECT_EQ(tests_in(package.value()), "1\n=2*;1\n=2;");
  EXPECT_TRUE(in_english(package->gaps).contains("3.in"));
}

TEST(Packages, HaveADigestThatNeverChanges) {
  constexpr std::string_view kDigest = "17899992758350983621";
  EXPECT_EQ(package_of({{"1.in", "1\n"}, {"1.out", "2\n"}}).value().digest, kDigest);
  EXPECT_EQ(package_of({{"a/1.in", "1\n"}, {"a/1.out", "2\n"}, {"a/x.txt", ""}}).value().digest,
            kDigest);
  EXPECT_NE(package_of({{"1.in", "1\n"}, {"1.out", "3\n"}}).value().digest, kDigest);
}

TEST(Listings, TellAProblemFromAClassesPrograms) {
  using Paths = std::vector<std::string>;
  EXPECT_TRUE(is_problem(Paths{"generator.py", "correct.cpp"}));
  EXPECT_TRUE(is_problem(Paths{"gen.py", "sol.cpp", "t/1.in", "t/1.out", "t/2.in", "t/2.out"}));
  EXPECT_TRUE(is_problem(Paths{"x/problem.yaml"}));
  EXPECT_FALSE(is_problem(Paths{"kim.py", "lee.py"}));
  EXPECT_FALSE(is_problem(Paths{"correct.py", "wrong.py"}));
  EXPECT_FALSE(is_problem(Paths{"kim.py", "lee.py", "input.txt", "output.txt"}));
  EXPECT_FALSE(
      is_problem(Paths{"kim/a.py", "kim/1.in", "kim/1.out", "lee/a.py", "lee/1.in", "lee/1.out"}));
}

TEST(Listings, AreRefusedPastALimitOnWhatIsRead) {
  using Files = std::vector<ListedFile>;
  constexpr std::uint64_t kLargest = kMostFileMegabytes << 20;
  EXPECT_TRUE(require_within_limits(Files{{"1.in", kLargest}, {"film.mp4", 9 * kLargest}}));
  EXPECT_FALSE(require_within_limits(Files{{"1.in", kLargest + 1}}));
  EXPECT_FALSE(require_within_limits(Files(4, {"1.in", kLargest})));
  EXPECT_FALSE(require_within_limits(Files(kMostPackageFiles + 1, {"1.in", 1})));
}

}  // namespace
}  // namespace nimbell::check
