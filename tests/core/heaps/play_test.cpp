#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/games.hpp"
#include "core/games/heaps/position.hpp"
#include "core/games/heaps/rules.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/play.hpp"

namespace nimbell::fimber {
namespace {

constexpr std::array kMoveSets{"fibonacci", "any", "1,3,4", "2,4,7"};

std::shared_ptr<Values> values_for(std::string_view moves) {
  return std::make_shared<Values>(MoveSet::parse(moves).value());
}

std::vector<Move> legal_moves(std::span<const Pile> piles, const MoveSet& moves) {
  std::vector<Move> legal;
  for (std::size_t index = 0; index < piles.size(); ++index) {
    for (Pile take = 1; take <= piles[index]; ++take) {
      if (moves.allows(take)) legal.push_back({index, take});
    }
  }
  return legal;
}

std::vector<Move> moves_of(const Position& position) {
  return legal_moves(position.piles(), position.values().moves());
}

// Full game search, which knows nothing of values or XOR.
struct Search {
  bool mover_wins(const std::vector<Pile>& piles) {
    if (const auto found = known.find(piles); found != known.end()) return found->second;
    bool wins = false;
    for (const Move move : legal_moves(piles, moves)) wins |= this->wins(piles, move);
    return known[piles] = wins;
  }

  bool wins(std::vector<Pile> piles, Move move) {
    piles[move.pile] -= move.take;
    return !mover_wins(piles);
  }

  MoveSet moves;
  std::map<std::vector<Pile>, bool> known{};
};

TEST(FimberInput, IsWrittenAsEachNumberAloneWouldBe) {
  Random random(1);
  for (std::size_t round = 0; round < 400; ++round) {
    Input input;
    std::string plain = std::to_string(round % 20) + '\n';
    while (input.piles.size() < round % 20) {
      input.piles.push_back(random.next() >> random.between(round % 64, 63));
      plain += std::to_string(input.piles.back()) + ' ';
    }
    plain.back() = '\n';
    ASSERT_EQ(write(input), plain);
  }
}

TEST(FimberReport, GivesTheXorTheCountAndTheFirstMove) {
  EXPECT_EQ(to_json(nimbell::solve("2\n4 9\n"), Language::English).text(),
            R"({"game": "fimber", "answer": "koosaga", "xor": 5, "winning_moves": 1, )"
            R"("move": {"pile": 2, "take": 5}, "moves": "fibonacci", "reason": "The values XOR to )"
            R"(5, not 0, so the first player wins. Take 5 from pile 2.", "warnings": []})");
  EXPECT_EQ(nimbell::solve("2\n1 5\n")->fields.text(),
            R"({"xor": 0, "winning_moves": 0, "move": null, "moves": "fibonacci"})");
}

TEST(FimberReport, OtherMovesReachTenToThe18thWithoutTheJudgesWarning) {
  const Report nim = nimbell::solve("2\n1000000000000000000 1\n", {.moves = "any"}).value();
  EXPECT_TRUE(nim.warnings.empty());
  EXPECT_EQ(nim.fields.text(),
            R"({"xor": "1000000000000000001", "winning_moves": 1, )"
            R"("move": {"pile": 1, "take": "999999999999999999"}, "moves": "any"})");
  EXPECT_TRUE(nimbell::solve("1\n1000000000000000000\n", {.moves = "2,4,7"})
                  ->fields.text()
                  .ends_with(R"("period": 3, "pre_period": 8})"));
  EXPECT_EQ(nimbell::solve("1\n1000000000000000001\n", {.moves = "any"}).error().code, "too_large");
}

TEST(FimberReport, WithNoPeriodOnlyPilesBeyondTheBudgetAreRefused) {
  const Options options{.moves = "3001,6500,9501"};
  EXPECT_TRUE(nimbell::solve("1\n4000000\n", options)
                  ->fields.text()
                  .ends_with(R"("period": null, "pre_period": null})"));
  EXPECT_EQ(
      nimbell::solve("1\n4000001\n", options).error().cause.in(Language::English),
      "These moves show no period within 4,000,000 stones, so a pile of 4000001 is out of reach.");
}

TEST(FimberSolver, FindsTheWinningMovesOfThePlainRulesInBothDirections) {
  Random random(12);
  for (int trial = 0; trial < 400; ++trial) {
    const auto values = values_for(kMoveSets.at(trial % 4));
    const Input input =
        testing::random_piles(random, 1 + random.below(12U), trial % 4 == 0 ? 1500 : 60);
    const std::vector<Move> expected = plain_winning_moves(input, values->moves());
    const Outcome outcome = solve(input, *values);

    std::vector<Move> forward;
    std::vector<Move> backward;
    for (auto move = outcome.move; move;
         move = winning_move_after(*move, input.piles, outcome.total, *values)) {
      forward.push_back(*move);
    }
    for (std::optional move = Move{input.piles.size(), 0};
         (move = winning_move_before(*move, input.piles, outcome.total, *values));) {
      backward.insert(backward.begin(), *move);
    }
    ASSERT_EQ(forward, expected) << write(input);
    ASSERT_EQ(backward, expected) << write(input);
    ASSERT_EQ(count_winning_moves(input.piles, outcome.total, *values), expected.size());
  }
}

TEST(FimberPosition, EveryJudgementEqualsFullSearch) {
  for (const auto* name : kMoveSets) {
    const auto values = values_for(name);
    Search search{values->moves()};
    Position position({{12, 12, 12}}, values);
    std::set<std::vector<Pile>> seen;
    const std::function<void()> visit = [&] {
      const std::vector<Pile> piles(position.piles().begin(), position.piles().end());
      if (!seen.insert(piles).second) return;
      ASSERT_EQ(position.mover_wins(), search.mover_wins(piles));
      ASSERT_EQ(position.is_over(), moves_of(position).empty());
      std::uint64_t winning = 0;
      for (const Move move : moves_of(position)) {
        ASSERT_EQ(position.wins(move), search.wins(piles, move));
        winning += position.wins(move) ? 1 : 0;
        position.play(move);
        visit();
        position.undo(move);
      }
      ASSERT_EQ(position.winning_moves(), winning);
    };
    visit();
    EXPECT_GT(seen.size(), 900) << name;
  }
}

TEST(FimberPosition, WinsEveryWonPositionAgainstEveryReply) {
  for (const auto* name : kMoveSets) {
    const auto values = values_for(name);
    testing::for_each_list<Pile>(3, 6, [&](const std::vector<Pile>& piles) {
      Match match(Position({piles}, values));
      ASSERT_TRUE(testing::wins_against_every_reply(match, match.favourite(), moves_of)) << name;
    });
  }
}

TEST(FimberPosition, WinsLargeGamesAgainstRandomPlay) {
  Random random(13);
  for (const auto* name : {"fibonacci", "any"}) {
    const auto values = values_for(name);
    Match match(Position(testing::random_piles(random, 200, values->limit() / 10), values));
    const Side side = match.favourite();
    ASSERT_TRUE(testing::play_out(match, side, [&](const Position& position) {
      std::size_t index = random.below(position.piles().size());
      while (position.piles()[index] == 0) index = (index + 1) % position.piles().size();
      const MoveSet& moves = values->moves();
      return Move{index, moves.nth(random.below(moves.count_up_to(position.piles()[index])))};
    }));
    EXPECT_EQ(side_of_turn(match.turns().size() - 1), side) << name;
  }
}

TEST(FimberPosition, TalliesManyPilesAtOnceAsOneByOne) {
  Random random(12);
  const auto values = std::make_shared<Values>();
  std::vector<Pile> piles(700);
  for (Pile& pile : piles) pile = random.between(1, 100'000);
  Position at_once({piles}, values);
  Position one_by_one({}, values);
  for (const Pile& pile : piles) one_by_one.add_piles({&pile, 1});

  // Each move changes the XOR, and so reads another of the tallies.
  for (std::size_t index = 0; index < 200; ++index) {
    ASSERT_EQ(at_once.total(), one_by_one.total());
    ASSERT_EQ(at_once.legal_moves(), one_by_one.legal_moves());
    ASSERT_EQ(at_once.winning_moves(), one_by_one.winning_moves());
    for (Position* position : {&at_once, &one_by_one}) position->play({index, 1});
  }
}

TEST(FimberPosition, FromALostPositionLeavesRoomForAMistake) {
  const auto values = values_for("fibonacci");
  testing::for_each_list<Pile>(2, 14, [&](const std::vector<Pile>& piles) {
    Position position({piles}, values);
    if (position.mover_wins()) return;
    const auto allows_a_mistake = [&](Move move) {
      position.play(move);
      const bool allows = position.winning_moves() < moves_of(position).size();
      position.undo(move);
      return allows;
    };
    EXPECT_EQ(allows_a_mistake(position.best_move()),
              std::ranges::any_of(moves_of(position), allows_a_mistake));
  });
}

}  // namespace
}  // namespace nimbell::fimber
