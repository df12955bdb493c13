// Links to the heap problems, under their own rules and under variants.
#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/link/link.hpp"

namespace nimbell {
namespace {

TEST(HeapLinks, HoldTheRulesAndTheMoves) {
  const auto game = [](std::string_view id) { return find_game(id).value(); };
  for (const Link& link : std::vector<Link>{
           {game("stone-game-2"), "9\n", "", true, {.played = {{0, 3}}}},
           {game("stone-game-2"), "9\n", "1,3/normal"},
           {game("stone-game-7"),
            "1000000000000000000\n",
            "",
            false,
            {.played = {{0, 1ULL << 58}}}},
           {game("odd-even-nim"), "2\n7 10\n", "", false, {.played = {{0, 7}, {1, 8}}}},
           {game("fimber"), "2\n7 10\n", "powers:3/misere"},
           {game("nim"), "2\n7 10\n", "fibonacci"},
           {game("polygon"), "12\n", "", false, {.played = {{2, 9}, {3, 8}, {1, 12}}}},
       }) {
    EXPECT_EQ(decode(encode(link).value()).value(), link) << link.game->id;
  }
  EXPECT_EQ(encode({game("odd-even-nim"), "1\n8\n", "", false, {.played = {{0, 8}}}}).error().code,
            "illegal_move");
  EXPECT_EQ(encode({game("polygon"), "8\n", "", false, {.played = {{1, 5}, {3, 7}}}}).error().code,
            "illegal_move");
}

TEST(HeapLinks, OfGeneratedInputsAreShort) {
  for (const char* game : {"nim", "nim-moves", "misere-nim", "odd-even-nim"}) {
    for (const char* shape : {"random", "first-wins", "second-wins"}) {
      const std::string text = generate(game, {shape, "500", "", "7"}).value();
      const std::string link = make_link(text, {.reading = {.game = game}, .base = ""}).value();
      EXPECT_LE(link.size(), 80);
      EXPECT_EQ(open_link(link)->text, text);
    }
  }
}

TEST(HeapLinks, KeepTheirMovesWhenOnlyTheEndingIsChosen) {
  const std::string link = make_link("2 4 9", {.reading = {.moves = "1,2"}}).value();
  EXPECT_TRUE(solve(link, {.moves = "/misere"})
                  ->fields.text()
                  .contains(R"("moves": "1,2", "misere": true)"));
  EXPECT_EQ(solve("#9657").error().code, "empty_link");
}

}  // namespace
}  // namespace nimbell
