#include "core/problem/package/tokens.hpp"

#include <gtest/gtest.h>

#include <iterator>
#include <random>
#include <sstream>

namespace nimbell::check {
namespace {

std::string difference(std::string_view answer, std::string_view output,
                       const TokenRule& rule = {}) {
  return difference_between(answer, output, rule).value_or(Text()).in(Language::English);
}

TokenRule kattis_rule(const std::vector<std::string>& arguments) {
  return TokenRule::of_kattis(arguments).value();
}

TEST(Tokens, AgreeWithAPlainSplit) {
  std::mt19937 random(31);  // NOLINT(*-msc32-c, *-msc51-cpp, *-random-generator-seed): repeatable
  const auto text = [&] {
    std::string made(random() % 6, ' ');
    for (char& c : made) c = std::string_view("ab \n\t\r")[random() % 6];
    return made;
  };
  const auto words = [](const std::string& whole) {
    std::istringstream stream(whole);
    return std::vector<std::string>(std::istream_iterator<std::string>(stream), {});
  };
  for (int trial = 0; trial < 20'000; ++trial) {
    const std::string answer = text();
    const std::string output = text();
    ASSERT_EQ(difference(answer, output, kattis_rule({})).empty(), words(answer) == words(output));
  }
}

TEST(Tokens, SayWhereTheyFirstDiffer) {
  EXPECT_TRUE(difference("1\n2 3 4", "1\n2 3 5")
                  .contains("line 2 of the output, word 3: it has “5” where “4”"));
  EXPECT_TRUE(difference("1 2", "1").contains("ends too soon"));
  EXPECT_TRUE(difference("1", "1\n2").contains("line 2 of the output goes on with “2”"));
}

TEST(Tokens, KeepToTheFormsRuleForLetterCaseAndTolerance) {
  EXPECT_NE(difference("YES 0.5", "yes 0.5"), "");
  EXPECT_NE(difference("0.5", "0.50"), "");
  EXPECT_EQ(difference("YES", "yes", kattis_rule({})), "");
  EXPECT_NE(difference("YES", "yes", kattis_rule({"case_sensitive"})), "");
  EXPECT_NE(difference("1 2", "1  2", kattis_rule({"space_change_sensitive"})), "");

  const TokenRule relative = kattis_rule({"float_relative_tolerance", "0.01"});
  const TokenRule absolute = kattis_rule({"float_absolute_tolerance", "0.01"});
  EXPECT_EQ(difference("1000", "1.005e3", relative), "");
  EXPECT_NE(difference("1000", "1005", absolute), "");
  EXPECT_EQ(difference("0", "0.005", absolute), "");
  for (const char* output : {"0.005", "nan", "0x"})
    EXPECT_NE(difference("0", output, relative), "");
}

TEST(Tokens, SpacesCountOnlyInADrawing) {
  EXPECT_EQ(difference("  1  2\n  3", "1\n2 3 "), "");
  EXPECT_EQ(difference("  *\n **\n***", "  * \n **\n***\n"), "");
  EXPECT_TRUE(difference("  *\n **\n***", "*\n**\n***").contains("spaces or line breaks"));
}

}  // namespace
}  // namespace nimbell::check
