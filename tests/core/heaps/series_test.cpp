// Every heap problem and variant, against a plain search of its rules.
#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/heaps/heap_rules.hpp"
#include "core/games/heaps/solution.hpp"
#include "core/games/list.hpp"
#include "core/support/random.hpp"
#include "tests/support/plain_heaps.hpp"

namespace nimbell::fimber {
namespace {

using testing::one_of;
using testing::Piles;
using testing::PlainSearch;

struct SearchedRules {
  const Game& problem;
  std::string variant;
  testing::Allows allows;
  bool last_move_loses = false;
};

std::vector<SearchedRules> all_searched_rules() {
  std::vector<SearchedRules> all{
      {kStoneGame, "", one_of({1, 3})},
      {kStoneGame2, "", one_of({1, 3}), true},
      {kStoneGame3, "", one_of({1, 3, 4})},
      {kStoneGame4, "", one_of({1, 3, 4}), true},
      {kStoneGame5, "", one_of({1, 3})},
      {kStoneGame6, "", one_of({1, 3, 4})},
      {kStoneGame7, "", one_of({1, 4, 16, 64})},
      {kNim, "", testing::any_take},
      {kNimMoves, "", testing::any_take},
      {kMisereNim, "", testing::any_take, true},
      {kOddEvenNim, "", testing::odd_or_even_take},
      {kMisereNim, "1,2", one_of({1, 2}), true},
      {kStoneGame4, "normal", one_of({1, 3, 4})},
  };
  const std::vector<std::pair<std::string, testing::Allows>> moves{
      {"fibonacci", one_of({1, 2, 3, 5, 8, 13, 21, 34, 55})},
      {"any", testing::any_take},
      {"odd-even", testing::odd_or_even_take},
      {"powers:2", one_of({1, 2, 4, 8, 16, 32, 64})},
      {"2,5", one_of({2, 5})},
      {"3,4,7", one_of({3, 4, 7})}};
  for (const Game* problem : {&kStoneGame, &kFimber}) {
    for (const auto& [name, allows] : moves) {
      all.push_back({*problem, name, allows, false});
      all.push_back({*problem, name + "/misere", allows, true});
    }
  }
  return all;
}

std::vector<Piles> small_positions(const Game& problem) {
  std::vector<Piles> positions;
  for (Pile pile = 1; pile <= 80; ++pile) positions.push_back({pile});
  if (problem.layout.per_item == 0) return positions;
  for (Pile a = 1; a <= 7; ++a) {
    for (Pile b = 1; b <= 7; ++b) {
      positions.push_back({a, b});
      for (Pile c = 1; c <= b; ++c) positions.push_back({c, a, b});
      if (a <= 3 && b <= 3) positions.push_back({1, a, 1, b});
    }
  }
  return positions;
}

TEST(HeapRules, AgreeWithAPlainSearchOnAllSmallPositions) {
  for (const auto& [problem, variant, allows, last_move_loses] : all_searched_rules()) {
    const HeapRules rules = HeapRules::of(problem, variant).value();
    PlainSearch search(allows, last_move_loses);
    for (const Piles& piles : small_positions(problem)) {
      const auto winning = search.moves(piles, true);
      const std::string word(
          problem.answers.of(search.mover_wins(piles) ? Side::First : Side::Second));
      const Solution solution = solve_under(rules, {piles}, true);
      const auto first =
          winning.empty() ? std::nullopt : std::optional(Move{winning[0].first, winning[0].second});
      ASSERT_EQ(
          std::tuple(answer_for(problem, solution), solution.winning_moves, solution.move),
          std::tuple(word.empty() ? std::to_string(winning.size()) : word, winning.size(), first))
          << problem.id << ' ' << variant << ": " << rules.write({piles});
    }
  }
}

void expect_as_searched(Board& board, PlainSearch& search) {
  const Piles piles(board.piles().begin(), board.piles().end());
  std::vector<Move> winning;
  for (const auto& [index, take] : search.moves(piles, true)) winning.push_back({index, take});
  std::vector<Move> forwards;
  for (auto move = board.winning_move_after({}); move; move = board.winning_move_after(*move))
    forwards.push_back(*move);
  EXPECT_EQ(forwards, winning);
  EXPECT_EQ(board.winning_move_before({piles.size(), 0}),
            winning.empty() ? std::nullopt : std::optional(winning.back()));
  EXPECT_EQ(
      std::tuple(board.mover_wins(), board.winning_moves(), board.is_over()),
      std::tuple(search.mover_wins(piles), winning.size(), search.moves(piles, false).empty()));

  std::size_t legal = 0;
  for (std::size_t index = 0; index < piles.size(); ++index) {
    for (Pile take = 0; take <= piles[index] + 1; ++take)
      legal += board.is_legal({index, take}) ? 1 : 0;
  }
  EXPECT_EQ(legal, search.moves(piles, false).size());
  if (board.is_over()) return;
  ASSERT_TRUE(board.is_legal(board.best_move()));
  EXPECT_EQ(board.wins(board.best_move()), board.mover_wins());
}

TEST(Board, PlaysPerfectlyThroughRandomGamesAndBack) {
  Random random(5);
  for (const auto& [problem, variant, allows, last_move_loses] : all_searched_rules()) {
    SCOPED_TRACE(std::string(problem.id) + ' ' + variant);
    const HeapRules rules = HeapRules::of(problem, variant).value();
    PlainSearch search(allows, last_move_loses);
    const std::vector<Piles> starts = small_positions(problem);
    for (int game = 0; game < 6; ++game) {
      Board board(rules, {starts[random.below(starts.size())]});
      std::vector<Move> played;
      for (; !board.is_over(); board.play(played.back())) {
        expect_as_searched(board, search);
        const auto moves = search.moves({board.piles().begin(), board.piles().end()}, false);
        const auto [index, take] = moves[random.below(moves.size())];
        played.push_back({index, take});
      }
      for (; !played.empty(); played.pop_back()) {
        expect_as_searched(board, search);
        board.undo(played.back());
      }
    }
  }
}

// Most piles are empty or small, so that the first with a winning move is far down the row.
TEST(Board, FindsTheFirstWinningMoveOfALongRowThatWasLaidOutInParts) {
  Random random(6);
  for (const char* variant : {"fibonacci", "any", "1,3,4", "any/misere", "odd-even/misere"}) {
    const HeapRules rules = HeapRules::of(kFimber, variant).value();
    Piles piles(900);
    for (Pile& pile : piles) pile = random.below(30) == 0 ? random.between(1, 40) : 0;
    Position row({}, rules.values());
    row.add_piles(std::span(piles).first(300));
    row.add_piles(std::span(piles).subspan(300));
    Board board(rules, std::move(row));
    ASSERT_EQ(board.winning_moves(), Board(rules, Input{piles}).winning_moves()) << variant;

    while (!board.is_over()) {
      const Move best = board.best_move();
      ASSERT_EQ(board.wins(best), board.mover_wins()) << variant;
      const Move first =
          rules.moves().is_chain() ? board.winning_move_after({}).value_or(best) : best;
      ASSERT_EQ(best, first) << variant;
      board.play(best);
    }
  }
}

std::string_view answer_to(const char* game, const std::string& text, const char* moves = "") {
  const auto report = nimbell::solve(text, {.game = game, .moves = moves});
  return report ? report->answer : report.error().code;
}

TEST(StoneGames, FollowTheirKnownPatternsUpToTheLimit) {
  for (const Pile base : {Pile{990}, Pile{999'999'999'970}, kLargestPile - 35}) {
    for (Pile n = base; n <= base + 35; ++n) {
      const auto expect = [&](const char* game, bool loses) {
        EXPECT_EQ(answer_to(game, std::to_string(n)), loses ? "CY" : "SK") << game << ' ' << n;
      };
      expect("stone-game-2", n % 2 == 1);
      expect("stone-game-4", n % 7 == 1 || n % 7 == 3);
      expect("stone-game-5", n % 2 == 0);
      expect("stone-game-6", n % 7 == 0 || n % 7 == 2);
      expect("stone-game-7", n % 5 == 0 || n % 5 == 2);
    }
  }
}

TEST(HeapRules, RefuseWhatHasNoSoundMethodAndSolveTheRestAtAnySize) {
  EXPECT_EQ(answer_to("fimber", "3 400 500 600", "1,2/misere"), "no_method");
  EXPECT_EQ(answer_to("fimber", "2 1999 999", "1,2/misere"), "cubelover");
  EXPECT_EQ(answer_to("fimber", "2 1999 1000", "1,2/misere"), "no_method");
  EXPECT_EQ(answer_to("fimber", "1 1000000000000000000", "1,2/misere"), "cubelover");
  EXPECT_EQ(answer_to("misere-nim", "2 1000000000000000000 1000000000000000000"), "cubelover");
  EXPECT_EQ(answer_to("odd-even-nim", "2 999999999999999997 1000000000000000000"), "cubelover");
  EXPECT_EQ(answer_to("polygon", "2"), "too_small");
  for (const char* moves : {"powers:1", "powers:", "powers:10001", "split", "1/3", "misere/x"})
    EXPECT_EQ(answer_to("nim", "1 1", moves), "bad_moves") << moves;
  EXPECT_EQ(answer_to("polygon", "5", "misere"), "bad_moves");
}

TEST(HeapRules, WarnBeyondTheirOwnJudgesBounds) {
  for (const auto& [game, at_bound, beyond] : {std::tuple{"stone-game", "1000", "1001"},
                                               {"polygon", "1000", "1001"},
                                               {"stone-game-7", "1000000000000", "1000000000001"},
                                               {"odd-even-nim", "1 2147000000", "1 2147000001"}}) {
    EXPECT_TRUE(nimbell::solve(at_bound, {.game = game})->warnings.empty());
    EXPECT_EQ(nimbell::solve(beyond, {.game = game})->warnings.at(0).code, "beyond_judge");
  }
}

TEST(Examples, AreWonOrLostAsTheirTitlesSay) {
  for (const Game* problem : kGames) {
    for (const Example& example : problem->examples) {
      const auto winner = [&] {
        return nimbell::solve(example.text, {.game = std::string(problem->id)})->winner;
      };
      if (&example.title == &msg::series::no_way_out) {
        EXPECT_EQ(winner(), Emphasis::SecondPlayer) << problem->id;
      } else if (&example.title == &msg::series::find_the_win) {
        EXPECT_EQ(winner(), Emphasis::FirstPlayer) << problem->id;
      }
    }
  }
}

TEST(TableText, HasValuesOrWinners) {
  EXPECT_EQ(table_text(HeapRules(kPolygon), 4), "n\tvalue\n0\t0\n1\t0\n2\t1\n3\t1\n4\t2\n");
  EXPECT_EQ(table_text(HeapRules(kStoneGame2), 2), "n\twinner\n0\tSK\n1\tCY\n2\tSK\n");
}

TEST(Strict, RefusesAnOddEvenNimOfOnlyTwos) {
  const auto read = [](const char* text, const char* moves, bool strict) {
    return nimbell::solve(text, {.game = "odd-even-nim", .moves = moves, .strict = strict});
  };
  for (const char* text : {"1\n2\n", "3\n2 2 2\n"}) {
    ASSERT_FALSE(read(text, "", true));
    EXPECT_EQ(read(text, "", true).error().code, "beyond_judge");
    const Report report = read(text, "", false).value();
    EXPECT_EQ(report.answer, "cubelover");
    EXPECT_EQ(report.warnings.at(0).code, "beyond_judge");
    EXPECT_TRUE(read(text, "/misere", true)) << "The promise is about the judge's rules alone";
  }
  EXPECT_TRUE(read("3\n2 1 2\n", "", true).value().warnings.empty());
}

TEST(Strict, TakesEachStatedBoundAndNothingBeyond) {
  struct Stated {
    const char* game;
    std::size_t piles;  // 0 where the input is one number
    Pile least;
    Pile most;
  };
  constexpr Pile kTrillion = 1'000'000'000'000;
  for (const auto [game, piles, least, most] : std::to_array<Stated>({
           {"stone-game", 0, 1, 1000},
           {"stone-game-2", 0, 1, 1000},
           {"stone-game-3", 0, 1, 1000},
           {"stone-game-4", 0, 1, 1000},
           {"stone-game-5", 0, 1, kTrillion},
           {"stone-game-6", 0, 1, kTrillion},
           {"stone-game-7", 0, 1, kTrillion},
           {"polygon", 0, 3, 1000},
           {"nim", 100, 1, 1'000'000'000},
           {"nim-moves", 1000, 1, 1000},
           {"misere-nim", 100, 1, 2'000'000'000},
           {"odd-even-nim", 100, 1, 2'147'000'000},
       })) {
    const auto takes = [&](std::size_t count, Pile size) {
      const std::string text =
          count == 0 ? std::to_string(size) + '\n' : write(Input{std::vector(count, size)});
      return nimbell::solve(text, {.game = game, .strict = true}).has_value();
    };
    EXPECT_TRUE(takes(piles, least) && takes(piles, most)) << game;
    EXPECT_FALSE(takes(piles, least - 1) || takes(piles, most + 1) || takes(piles + 1, least))
        << game;
  }
}

}  // namespace
}  // namespace nimbell::fimber
