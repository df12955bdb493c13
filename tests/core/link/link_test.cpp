#include "core/link/link.hpp"
#include "core/link/codec.hpp"
#include "core/support/random.hpp"

#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/support/forge.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell {
namespace {

std::size_t round_trip(const Link& link) {
  const std::string fragment = encode(link).value();
  EXPECT_TRUE(decode(fragment).value() == link) << fragment.substr(0, 80);
  EXPECT_TRUE(std::ranges::all_of(fragment, [](char c) { return std::isalnum(c) != 0; }));
  return fragment.size();
}

TEST(Bits, ComeBackAsWrittenAcrossGroups) {
  Random random(1);
  std::vector<std::pair<std::uint64_t, int>> written;
  BitWriter out;
  for (int width = 1; width <= 64; ++width) {
    written.emplace_back(random.next() >> (64 - width), width);
    out.bits(written.back().first, width);
  }
  const std::string text = out.text();
  BitReader in(text);
  for (const auto& [value, width] : written) EXPECT_EQ(in.bits(width), value);
  EXPECT_TRUE(in.finished());
  in.bits(60);
  EXPECT_FALSE(in.ok());
}

TEST(Link, HoldsTheInputTheMovesAndThePlace) {
  round_trip({&kHalliGalli, "2 9\n1 2\n3 4\n", "", true, {.step = 0}});
  round_trip({&kFimber,
              "2\n1000000000000000000 5\n",
              "any",
              false,
              {.played = {{0, 99'999'999'999}, {1, 5}}}});
  round_trip({&kFimber, "1\n7\n", "2,4,10000", true, {.seating = Seating::Watch, .hints = false}});
  round_trip(
      {&kStoneTowers, "9\n", "", false, {.played = {{0, 7}, {0, 2}}, .seating = Seating::Second}});

  Random random(2);
  for (std::size_t size = 1; size < 60; ++size) {
    round_trip({&kHalliGalli, write(testing::random_deal(random, size, 99))});
    round_trip({&kFimber, write(testing::random_piles(random, size, size * size * size))});
  }
}

TEST(Link, IsShort) {
  Random random(3);
  const Progress late{.step = 25'000'000};
  EXPECT_LE(round_trip({&kHalliGalli, "3 25000000\n5 5\n5 5\n5 5\n", "", true, late}), 40);
  EXPECT_LE(round_trip({&kStoneTowers, "1000000000000000000\n"}), 40);
  EXPECT_LE(round_trip({&kHalliGalli, write(testing::random_deal(random, 30'000, 2'500'000))}),
            24'500);
  EXPECT_LE(round_trip({&kFimber, write(testing::random_piles(random, 100'000, 3'000'000))}),
            380'000);

  const std::string seed = "9999999999999999999";
  for (const auto* size : {"11", "12", "47", "48", "300000"}) {
    EXPECT_LE(
        round_trip({&kHalliGalli, *generate("halli-galli", {"random", size, "25000000", seed}), "",
                    true, late}),
        80);
    EXPECT_LE(round_trip({&kFimber, *generate("fimber", {"largest-piles", size, "", seed})}), 80);
  }
}

TEST(Link, EveryCutAndEveryChangedCharacterIsRefused) {
  const std::string fragment =
      encode({&kFimber, "2\n4 9\n", "", false, {.played = {{1, 5}}}}).value();
  for (std::size_t at = 0; at < fragment.size(); ++at) {
    EXPECT_FALSE(decode(fragment.substr(0, at)));
    EXPECT_FALSE(decode(fragment.substr(at + 1)));
    for (std::uint64_t digit = 0; digit < 62; ++digit) {
      const std::string changed = std::string(fragment).replace(at, 1, base62(digit, 1));
      EXPECT_EQ(decode(changed).has_value(), changed == fragment) << changed;
    }
  }
}

TEST(Link, SurvivesWhatChatAppsDoAroundIt) {
  const std::string fragment = encode({&kStoneTowers, "7\n"}).value();
  const std::string url = url_of("https://example.org/a%20b/#old", fragment);
  for (const std::string& text :
       {url, fragment, "#" + fragment, " <" + url + ">\n", "(" + url + ").", url + "%29",
        "[풀이](" + url + ")입니다", "look: " + url + ", it is 7", "**" + url + "**",
        "https://example.org/%23%6E" + fragment.substr(1)}) {
    EXPECT_EQ(solve(text).value().answer, "2") << text;
  }
  EXPECT_EQ(solve("7#").error().code, "not_a_number");
  EXPECT_EQ(solve("https://example.org/").error().code, "empty_link");
  EXPECT_EQ(solve("https://example.org/#top").error().code, "damaged_link");
  EXPECT_EQ(solve("https://example.org/#1158").error().code, "empty_link");
  EXPECT_EQ(solve("# from https://example.org/#top\n7\n")->answer, "2");
}

std::string_view verdict_on(std::initializer_list<std::pair<std::uint64_t, int>> fields) {
  BitWriter out;
  for (const auto& [value, width] : fields) width == 0 ? out.number(value) : out.bits(value, width);
  const auto link = decode(testing::signed_text("n1" + out.text()));
  return link ? "fine" : link.error().code;
}

TEST(Link, AForgedOneIsCheckedAgainstTheLimitsAndTheRules) {
  // A width of 0 stands for a number that carries its own.
  const auto towers = [](std::uint64_t stones, std::uint64_t second) {
    return verdict_on(
        {{17080, 0}, {0, 1}, {stones, 0}, {0, 3}, {2, 0}, {0, 0}, {3, 0}, {0, 0}, {second, 0}});
  };
  EXPECT_EQ(towers(5, 2), "fine");
  EXPECT_EQ(towers(5, 4), "invalid_link");
  EXPECT_EQ(towers(2'000'000'000'000'000'000, 2), "invalid_link");

  const auto piles = [](std::uint64_t count, std::uint64_t size, std::uint64_t take) {
    return verdict_on(
        {{16877, 0}, {0, 4}, {count, 0}, {30, 0}, {size, 30}, {0, 3}, {1, 0}, {0, 0}, {take, 0}});
  };
  EXPECT_EQ(piles(1, 9, 8), "fine");
  EXPECT_EQ(piles(1, 9, 4), "invalid_link");
  EXPECT_EQ(piles(1, 9, 13), "invalid_link");
  EXPECT_EQ(piles(1, 30'000'001, 1), "invalid_link");
  EXPECT_EQ(piles(1'000'000, 9, 1), "invalid_link");
  EXPECT_EQ(piles(1ULL << 40, 9, 1), "invalid_link");

  const auto recipe = [](std::uint64_t shape, std::uint64_t size) {
    return verdict_on({{20923, 0}, {0, 1}, {1, 1}, {shape, 0}, {size, 0}, {9, 0}, {1, 64}, {0, 1}});
  };
  EXPECT_EQ(recipe(0, 5), "fine");
  EXPECT_EQ(recipe(0, 300'001), "invalid_link");
  EXPECT_EQ(recipe(60, 5), "invalid_link");
}

TEST(Link, ANewerOneSaysSo) {
  EXPECT_EQ(decode(testing::signed_text("n2anything")).error().code, "newer_link");
  EXPECT_EQ(verdict_on({{99999, 0}}), "newer_link");
}

TEST(CodeLink, KeepsEveryPartAndOpensElsewhereAsItsInput) {
  Random random(1);
  const std::string input = encode({&kFimber, "2\n4 9\n"}).value();
  for (std::size_t size = 0; size < 200; ++size) {
    CodeLink link{16877, size % 2 == 0 ? "1,3/misere" : "", "python", input, {}};
    while (link.packed_source.size() < size)
      link.packed_source.push_back(static_cast<std::uint8_t>(random.between(0, 255)));
    const std::string fragment = encode_code_link(link);
    ASSERT_EQ(decode_code_link(fragment), link);
    EXPECT_EQ(decode(fragment).value().text, "2\n4 9\n");
    EXPECT_EQ(decode(fragment.substr(0, fragment.size() - 1)).error().code, "damaged_link");
  }
  EXPECT_FALSE(decode_code_link(input));
}

TEST(CodeLink, OneWithNoInputOrWithAnotherInsideItHasNothingToSolve) {
  const std::string bare = encode_code_link({.game = 16877});
  EXPECT_EQ(decode(bare).error().code, "empty_link");
  EXPECT_EQ(decode(encode_code_link({.game = 16877, .input = bare})).error().code, "empty_link");
}

TEST(Link, CannotBeMadeOfWhatWouldNotOpen) {
  EXPECT_EQ(encode({&kFimber, "2\n4"}).error().code, "too_few_numbers");
  EXPECT_EQ(encode({&kFimber, "1\n4", "", false, {.played = {{0, 4}}}}).error().code,
            "illegal_move");
  EXPECT_EQ(make_link("1 5\n1 1", {.step = 6}).error().code, "bad_step");
  EXPECT_EQ(make_link("7", {.step = 1}).error().code, "bad_step");
}

}  // namespace
}  // namespace nimbell
