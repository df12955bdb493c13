#include <gtest/gtest.h>

#include <string>

#include "core/games.hpp"
#include "core/input/scanner.hpp"
#include "core/playground/recognition.hpp"
#include "core/support/random.hpp"

namespace nimbell {
namespace {

using enum Language;

// The result without its warnings, as text that a failure can print.
std::string result_of(std::string_view text, const Options& options = {}) {
  auto result = solve(text, options);
  if (result) result->warnings.clear();
  return to_json(result, English).text();
}

std::vector<std::string> warnings_of(std::string_view text) {
  std::vector<std::string> codes;
  const Report report = solve(text).value();
  codes.reserve(report.warnings.size());
  for (const Diagnostic& warning : report.warnings) codes.emplace_back(warning.code);
  return codes;
}

std::string error_of(std::string_view text, const Options& options = {}) {
  const auto result = solve(text, options);
  if (result) return "solved";
  const Place& place = result.error().place;
  return std::string(result.error().code) + " " + std::to_string(place.line) + ":" +
         std::to_string(place.column);
}

TEST(Reading, RecognisesEachGameByItsShape) {
  EXPECT_EQ(solve("12")->game, "stone-towers");
  EXPECT_EQ(shaped_for(*Source::decode("0"), {}, games()).value()->id, "stone-towers");
  EXPECT_EQ(solve("1 12")->game, "fimber");
  EXPECT_EQ(solve("2\n3 4")->game, "fimber");
  EXPECT_EQ(solve("1 9 3 4")->game, "halli-galli");
  EXPECT_EQ(solve("3 9 3 4")->game, "fimber");
  EXPECT_EQ(solve("3 9 3\n4")->game, "fimber");
}

TEST(Reading, ACutOffPasteIsNeverAnotherGame) {
  EXPECT_EQ(error_of("3 9\n3 4\n"), "too_few_numbers 2:4");
}

TEST(Reading, UntidyTextGivesTheCleanResult) {
  const std::string clean = result_of("2 5\n3 1\n2 4\n");
  for (const char* text : {
           "2 5\r\n3 1\r\n2 4\r\n",
           "2 5\r3 1\r2 4",
           "\uFEFF2 5\n3 1\n2 4\n",
           "\n\n 2  5 \n\n3 1\n\n2 4\n\n",
           "2\t5\n3\t1\n2\t4\n",
           "2\u00A05\n3\u30001\n2\u202F4\n",
           "\u200B2 5\u200B\n3 \u200B1\n2 4\n",
           "2\u200B5\n3\u200B1\n2\u200B4\n",
           "２ ５\n３，１\n２ ４\n",
           "2 5\n3 1\n2 4\n\x1A",
           "2 5 3 1 2 4",
           "```\n2 5\n3 1\n2 4\n```\n",
           "예제 입력 3 복사\n2 5\n3 1\n2 4\n예제 출력 3 복사\nsu\n",
           "Sample Input 1\n~~~txt\n2 5\n3 1\n2 4\n~~~\nSample Output 1\n7\n",
           "2,5\n3,1\n2,4\n",
           "2;5\n3;1\n2;4\n",
           "2, 5\n[(3, 1),\n (2, 4)]\n",
           "\"2\",\"5\"\n\"3\",\"1\"\n\"2\",\"4\"\n",
           "02 005\n3 1\n2 4\n",
           "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n2 5\n3 1\n2 4\n\xC3\xE2\xB7\xC2\n1\n",
       }) {
    EXPECT_EQ(result_of(text), clean) << text;
  }
}

TEST(Reading, CommasSeparateThousandsOnlyWhereOneReadingFits) {
  EXPECT_EQ(result_of("2\n7 2,345\n"), result_of("2\n7 2345\n"));
  EXPECT_EQ(result_of("3\n7 2,345\n"), result_of("3\n7 2 345\n"));
  EXPECT_EQ(result_of("3\n1,2,345\n"), result_of("3\n1 2 345\n"));
  EXPECT_EQ(result_of("2\n[1,234,567, 8]\n"), result_of("2\n1234567 8\n"));
  EXPECT_EQ(result_of("5,000,000"), result_of("5000000"));
  EXPECT_EQ(result_of("1,003"), result_of("1003"));
  EXPECT_EQ(result_of("1,999\n2,3\n"), result_of("1 999\n2 3\n"));
  EXPECT_EQ(result_of("2\n1\u200B2 5\n"), result_of("2\n12 5\n"));

  EXPECT_EQ(error_of("1,251"), "ambiguous 1:1");
  EXPECT_EQ(result_of("1,251", {.game = "stone-towers"}), result_of("1251"));
  EXPECT_EQ(result_of("1,251", {.game = "fimber"}), result_of("1\n251"));
}

TEST(Reading, SaysWhatWasSkipped) {
  using Codes = std::vector<std::string>;
  EXPECT_EQ(warnings_of("7\r\n"), Codes{});
  EXPECT_EQ(warnings_of("Input\n```\n7\n```\nOutput\n2"),
            (Codes{"skipped_heading", "skipped_fence", "skipped_output"}));
  EXPECT_EQ(solve("예제 입력 1\n7")->warnings.at(0).cause.in(English),
            "Skipped the heading “예제 입력 1”.");
}

TEST(Reading, BadTextGivesItsCauseAndPlace) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"", "no_numbers 1:1"},
      {"just words\n", "no_numbers 1:1"},
      {"2\n4\n", "too_few_numbers 2:2"},
      {"1\n4\r\n\r\n 5 6\n", "too_many_numbers 4:2"},
      {"2\r4 x\r", "not_a_number 2:3"},
      {"2\n4 5\nthe end\n", "not_a_number 3:1"},
      {"3\n4\nfive\n6 7\n", "not_a_number 3:1"},
      {"2\n４\u3000다섯\n", "not_a_number 2:3"},
      {"1e6", "not_a_number 1:1"},
      {"2 4 x 5 6 7 8", "not_a_number 1:5"},
      {"Input: 2\n1 5\n", "not_a_number 1:1"},
      {"N=3\n1 5\n", "not_a_number 1:1"},
      {"1\n2.0\n", "not_whole 2:1"},
      {"1/2", "not_whole 1:1"},
      {"+7", "signed 1:1"},
      {"−7", "too_small 1:1"},
      {"0", "too_small 1:1"},
      {"1 0\n1 1\n", "too_small 1:3"},
      {"1 1\n1 0\n", "too_small 2:3"},
      {"1 1\n257 1\n", "too_large 2:1"},
      {"1\n18446744073709551617\n", "too_large 2:1"},
      {"1000000000000000001", "too_large 1:1"},
      {"300001 1\n1 1\n", "too_large 1:1"},
      {"1000001\n1\n", "too_large 1:1"},
      {"1\n30000001\n", "too_large 2:1"},
      {"5 6 7", "no_game_fits 1:1"},
  };
  for (const auto& [text, error] : cases) EXPECT_EQ(error_of(text), error) << text;
}

TEST(Reading, ErrorsSayWhatWasExpectedAndFound) {
  const auto cause = [](std::string_view text) { return solve(text).error().cause.in(English); };
  EXPECT_EQ(cause("1\n4 5 6"), "1 pile was announced and 3 found.");
  EXPECT_EQ(cause("3 1\n1 1 1 1 1"),
            "3 rows of cards were announced and 2 found. One number is left over.");
  EXPECT_EQ(cause("2\n4 x"), "Expected the size of a pile, but “x” is not a number.");
  EXPECT_EQ(cause("5 6 7"),
            "These 3 numbers fit no game. After a first number of 5, Halli Galli needs 12 in all, "
            "Fimber needs 6 in all, Stone towers needs 1 in all.");
}

TEST(Reading, BeyondTheJudgesBoundsIsOneWarningForEachBound) {
  EXPECT_EQ(warnings_of("2\n3000000 3000000\n").size(), 0);
  EXPECT_EQ(warnings_of("3\n3000001 5 3000002\n"), std::vector<std::string>{"beyond_judge"});
  EXPECT_EQ(warnings_of("1 2500001\n1 1\n").size(), 1);
  EXPECT_EQ(warnings_of("1000000000000000000").size(), 1);
}

TEST(Reading, TextIsLimitedTo16MiB) {
  std::string text = "7" + std::string(kMaxTextBytes - 1, ' ');
  EXPECT_EQ(error_of(text), "solved");
  EXPECT_EQ(error_of(text += ' '), "text_too_long 1:1");
}

TEST(Reading, StrictTakesOnlyWhatTheJudgeSends) {
  const Options strict{.strict = true};
  EXPECT_EQ(error_of("2\n4 5\n", strict), "solved");
  EXPECT_EQ(error_of("2\n4 5", strict), "not_strict 2:4");
  EXPECT_EQ(error_of("2\r\n4 5\r\n", strict), "not_strict 1:2");
  EXPECT_EQ(error_of("2\n4  5\n", strict), "not_strict 2:3");
  EXPECT_EQ(error_of("2\n4 05\n", strict), "not_strict 2:3");
  EXPECT_EQ(error_of("\uFEFF7\n", strict), "not_strict 1:1");
  EXPECT_EQ(error_of("5000001\n", strict), "beyond_judge 1:1");
}

// Full-width digits and tabs mean the same as the plain ones, and take none of their short cuts.
TEST(Scanner, RunsOfDigitsAndBlanksReadAsTheirCharactersDo) {
  const std::vector<std::pair<std::string, std::string>> pieces{
      {" ", "\t"},
      {"\n\n", "\t\n"},
      {"\r", "\t\r"},
      {",", ","},
      {"0", "０"},
      {"7", "７"},
      {"250", "２５０"},
      {"x", "x"},
      {".", "."},
      {"\u200B", "\u200B"},
      {"9999999999", "９９９９９９９９９９"}};
  Random random(2);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string quick = "1 ";
    std::string slow = quick;
    for (int count = random.below(30); count > 0; --count) {
      const auto& [plain, wide] = pieces[random.below(pieces.size())];
      quick += plain;
      slow += wide;
    }
    const Reading reading = trial % 2 == 0 ? Reading::Joined : Reading::Split;
    Scanner scanner(quick, reading);
    Scanner twin(slow, reading);
    for (bool more = true; more;) {
      const Token token = scanner.next();
      const Token expected = twin.next();
      ASSERT_EQ(std::tie(token.kind, token.value, token.starts_line),
                std::tie(expected.kind, expected.value, expected.starts_line))
          << quick;
      more = token.kind != Token::Kind::End;
    }
  }
}

TEST(Scanner, TheTidyPathAgreesWithThePlainOne) {
  const std::vector<std::string> pieces{" ",           " ", "\n", "\r\n",    "\t",    ",", "0",
                                        "1",           "7", "42", "100",     "x",     ".", "９",
                                        "99999999999", "/", ":",  "1234567", "\u00A0"};
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text = "1 ";
    for (int count = random.below(30); count > 0; --count)
      text += pieces[random.below(pieces.size())];

    Scanner plain(text, Reading::Joined);
    Scanner fast(text, Reading::Joined);
    for (bool more = true; more;) {
      const Token expected = plain.next();
      const Token token = fast.next();
      ASSERT_EQ(std::tie(token.kind, token.value, token.starts_line),
                std::tie(expected.kind, expected.value, expected.starts_line))
          << text;
      ASSERT_EQ(token.source.data(), expected.source.data()) << text;
      more = token.kind != Token::Kind::End;

      std::vector<std::uint64_t> numbers(4);
      numbers.resize(fast.next_tidy(std::span(numbers), 1'000'000'000'000'000'000));
      for (const std::uint64_t number : numbers) {
        const Token twin = plain.next();
        ASSERT_TRUE(twin.kind == Token::Kind::Number && twin.value == number) << text;
      }
    }
  }
}

}  // namespace
}  // namespace nimbell
