#include "core/messages/text.hpp"

#include <gtest/gtest.h>

#include "core/input/encoding.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/messages/json.hpp"
#include "core/support/utf8.hpp"

namespace nimbell {
namespace {

using enum Language;
using namespace std::string_view_literals;

constexpr Message kTakes{"{0} takes <b>{1}</> {1:card/cards}.",
                         "{0}{0:이/가} <b>{1}</>장을 가져갑니다."};
constexpr Message kName{"Su", "수연"};

TEST(Message, NeedsBothLanguagesWithTheSamePlaceholders) {
  EXPECT_TRUE(is_translation("{0} of {1}", "{1} 중 {0}{0:은/는}"));
  EXPECT_FALSE(is_translation("Rules", ""));
  EXPECT_FALSE(is_translation("{0} of {1}", "{0}"));
  EXPECT_FALSE(is_translation("{0}", "{0:이/가}"));
  EXPECT_FALSE(is_translation("{0", "{0"));
  EXPECT_FALSE(is_translation("{name}", "{name}"));
}

TEST(Message, KoreanIsChosenByItsTagAlone) {
  for (const auto* tag : {"ko", "ko-KR", "ko_KR.UTF-8"}) EXPECT_EQ(language_of(tag), Korean);
  for (const auto* tag : {"", "C", "en-US", "kok-IN"}) EXPECT_EQ(language_of(tag), English);
}

TEST(Text, FillsArgumentsInEitherLanguage) {
  EXPECT_EQ(Text(kTakes, kName, 1).in(English), "Su takes 1 card.");
  EXPECT_EQ(Text(kTakes, kName, 1204086).in(English), "Su takes 1,204,086 cards.");
  EXPECT_EQ(Text(kTakes, kName, 7).in(Korean), "수연이 7장을 가져갑니다.");
}

TEST(Text, KeepsEmphasisInSpans) {
  const std::vector<Span> expected{
      {"Su", Emphasis::SecondPlayer}, {" takes "}, {"2", Emphasis::Strong}, {" cards."}};
  EXPECT_EQ(Text(kTakes, Text(kName).emphasised(Emphasis::SecondPlayer), 2).spans(English),
            expected);
}

TEST(Text, NeverReadsAUsersWordsAsMarkup) {
  EXPECT_EQ(Text(kTakes, Text::literal("<b>{1}"), 2).in(English), "<b>{1} takes 2 cards.");
  EXPECT_EQ(excerpt("a\x1b[31m").in(English), "a\uFFFD[31m");
  EXPECT_EQ(excerpt("가나다라", 2).in(English), "가나…");
}

TEST(Agreement, ParticlesFollowHowAWordIsReadAloud) {
  for (const auto* word :
       {"수연", "0", "1", "3", "6", "7", "8", "10", "1,200", "N", "XOR", "a[1]", "'3'", "mul()"}) {
    EXPECT_EQ(agreeing_form("이/가", word, Korean), "이") << word;
  }
  for (const auto* word : {"도도", "2", "4", "5", "9", "1,000,000,000,000"}) {
    EXPECT_EQ(agreeing_form("이/가", word, Korean), "가") << word;
  }
  EXPECT_EQ(agreeing_form("으로/로", "7", Korean), "로");
  EXPECT_EQ(agreeing_form("으로/로", "돌", Korean), "로");
  EXPECT_EQ(agreeing_form("으로/로", "3", Korean), "으로");
}

TEST(Json, EscapesAndNests) {
  const Json json =
      Json::object({{"a", "\"\\\n\x01"}, {"b", Json::array(std::vector{1, -2})}, {"c", Json()}});
  EXPECT_EQ(json.text(), R"({"a": "\"\\\n\u0001", "b": [1, -2], "c": null})");
}

TEST(Json, QuotesNumbersThatJavaScriptWouldRound) {
  EXPECT_EQ(Json(9'007'199'254'740'991).text(), "9007199254740991");
  EXPECT_EQ(Json(9'007'199'254'740'993).text(), "\"9007199254740993\"");
}

TEST(Utf8, EveryLengthIsRead) {
  for (const auto& [text, c] : {std::pair("a", U'a'), {"é", U'é'}, {"가", U'가'}, {"😀", U'😀'}}) {
    std::string_view rest = text;
    EXPECT_TRUE(utf8::take(rest) == c && rest.empty()) << text;
  }
}

TEST(Utf8, RefusesOverlongCutAndSurrogateForms) {
  for (const auto* bytes : {"\xC0\xB1", "\xEA\xB0", "\xED\xA0\x80", "\x80"})
    EXPECT_FALSE(is_utf8(bytes));
  EXPECT_TRUE(is_utf8("가\uFFFD"));
}

TEST(Encoding, ReadsUtf16WithOrWithoutAMark) {
  for (const auto bytes : {"\xFF\xFE\x37\0\x3D\xD8\0\xDE"sv, "\xFE\xFF\0\x37\xD8\x3D\xDE\0"sv,
                           "7\0\x3D\xD8\0\xDE"sv}) {
    EXPECT_TRUE(to_utf8(bytes, detect_encoding(bytes)).ends_with("7😀"));
  }
}

TEST(Encoding, ReadsAllOfCp949AndMarksWhatIsMalformed) {
  const auto text_of = [](std::string_view bytes) {
    return to_utf8(bytes, detect_encoding(bytes));
  };
  EXPECT_EQ(text_of("\xC7\xD1\xB1\xDB \x8C\x63\xA1\xA1\xA3\xB7"), "한글 똠\u3000７");
  EXPECT_EQ(text_of("caf\xE9\n7\xFF"), "caf\uFFFD\n7\uFFFD");
  EXPECT_EQ(text_of("\xFF\xFE\x3D\xD8\x37\0\x37"sv), "\uFEFF\uFFFD7\uFFFD");
}

TEST(Encoding, ALoneA0IsASpaceAndOneWithinHangulIsNot) {
  EXPECT_EQ(to_utf8("\xA0"
                    "1\xA0"
                    "4\xA0",
                    Encoding::Cp949),
            " 1 4 ");
  EXPECT_EQ(to_utf8("\x81\xA0 \xA0\x41", Encoding::Cp949), "걽 잸");
}

}  // namespace
}  // namespace nimbell
