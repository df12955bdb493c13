// Every choice on every screen, judged again by brute force from what the student sees.
#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <ranges>
#include <stdexcept>

#include "tests/web/lessons/reading.hpp"

namespace nimbell::learn {
namespace {

using plain::Number;
using plain::Numbers;

constexpr Round kRounds = 5;

Number value_of(Number pile) {
  static const auto kValues = plain::fibonacci_values(3'000'000);
  return kValues.at(pile);
}

// The number that begins each row's title, in a picture of binary digits.
Numbers piles_in(const Picture& picture) {
  Numbers piles;
  for (const Rows::Row& row : std::get<Grid>(picture).rows) {
    if (!english(row.title).starts_with("XOR")) piles.push_back(number_in(english(row.title)));
  }
  return piles;
}

Number xor_of(const Numbers& piles) {
  return std::accumulate(piles.begin(), piles.end(), Number{0}, std::bit_xor());
}

struct Turn {
  const Question& question;
  const Option& option;
  const Reply& reply;

  std::string asked() const { return english(question.words); }
  Number chosen() const { return number_in(english(option.label)); }
  std::string told() const {
    return english(reply.playout.empty() ? reply.words : reply.playout.front().words);
  }
};

struct Taking {
  bool is_yours;
  Number take;
  Numbers before;
  Numbers after;
};

std::optional<Taking> taking_in(const std::string& words) {
  const auto groups = find_in(words, "(You|Nimbell) took #(?: from (.))?, leaving @");
  if (!groups) return std::nullopt;
  const Numbers after = numbers_in(groups->at(3));
  Taking taking{groups->at(0) == "You", number_in(groups->at(1)), after, after};
  const std::string& letter = groups->at(2);
  taking.before.at(letter.empty() ? 0 : static_cast<std::size_t>(letter[0] - 'A')) += taking.take;
  return taking;
}

Numbers left_by(const std::string& words) {
  const auto taking = taking_in(words);
  if (!taking) throw std::runtime_error("No move is told in: " + words);
  return taking->after;
}

std::optional<bool> is_right_of_towers(const Turn& turn, const plain::Towers& game) {
  if (const auto stone = find_in(turn.asked(), "You play stone #"))
    return game.after(number_in(stone->at(0))).first_wins() == (turn.option.name == "win");
  return game.after(turn.chosen()).first_wins();
}

std::optional<bool> is_right_of_cards(const Turn& turn) {
  plain::Cards cards = cards_of(turn.question.picture);
  const std::string asked = turn.asked();
  const std::string label = english(turn.option.label);
  if (asked.contains("play first")) return turn.chosen() == cards.decks[0].front();
  if (asked.contains("How many")) {
    for (std::size_t step = 0; step < number_in(asked); ++step) cards.play(step % 2);
    return numbers_in(label) == Numbers{cards.grounds[0].size(), cards.grounds[1].size()};
  }
  const std::size_t player = asked.starts_with("Do") ? 0 : 1;
  cards.play(player);
  if (asked.contains("What happens"))
    return label.contains("loses") == cards.decks.at(player).empty();
  return std::ranges::equal(numbers_in(label), cards.decks.at(asked.contains("is Do") ? 0 : 1));
}

std::optional<bool> is_right_of_xor(const Turn& turn) {
  const auto piles = [&] { return piles_in(turn.question.picture); };
  if (const auto place = find_in(turn.asked(), "digit in the column headed #"))
    return xor_of(piles()) / number_in(place->at(0)) % 2 == turn.chosen();
  if (turn.asked().starts_with("From which pile")) {
    const Number pile = piles().at(number_in(turn.option.name) - 1);
    return (pile ^ xor_of(piles())) < pile;
  }
  if (const auto letter = find_in(turn.asked(), "Flip the digits of (.)")) {
    Numbers after = piles();
    after.at(static_cast<std::size_t>(letter->at(0)[0] - 'A')) = turn.chosen();
    return !heaps_of(turn.question).mover_wins(after);
  }
  return std::nullopt;
}

std::optional<bool> is_right_of_values(const Turn& turn) {
  const std::string asked = turn.asked();
  if (const auto pile = find_in(asked, "the value of a pile of #"))
    return value_of(number_in(pile->at(0))) == turn.chosen();
  if (const auto wanted = find_in(asked, "(?:Move to the value|Bring it back to) #")) {
    const Number pile = std::get<Strip>(turn.question.picture).focus;
    return value_of(pile - turn.chosen()) == number_in(wanted->at(0));
  }
  if (asked.contains("How many stones in B")) {
    const Number pile = std::get<Stones>(turn.question.picture).piles[0].left;
    return !heaps_of(turn.question).mover_wins({pile, turn.chosen()});
  }
  if (asked.contains("How many places"))
    return turn.chosen() == std::ranges::max(plain::fibonacci_values(3'000'000)) + 1U;
  return std::nullopt;
}

std::optional<bool> is_right_of_heaps(const Turn& turn) {
  plain::Heaps& game = heaps_of(turn.question);
  const std::string asked = turn.asked();
  if (const auto piles = find_in(asked, "(?:with a pile of|with the position|So what is) @"))
    return game.mover_wins(numbers_in(piles->at(0))) == (turn.option.name == "win");
  if (asked.starts_with("Your move")) return !game.mover_wins(left_by(turn.told()));
  if (asked.contains("how many sizes back")) return turn.chosen() == game.takes.back();
  if (!asked.contains("part that repeats")) return std::nullopt;
  return std::ranges::all_of(std::views::iota(Number{0}, Number{100}), [&](Number pile) {
    return game.mover_wins({pile}) == game.mover_wins({pile + turn.chosen()});
  });
}

bool is_of_cards(const Question& question) {
  return english(question.rules).contains("rings");
}

// Nothing for a question that it cannot read.
std::optional<bool> is_right(const Turn& turn) {
  if (const auto towers = towers_of(turn.question.picture))
    return is_right_of_towers(turn, *towers);
  if (is_of_cards(turn.question)) return is_right_of_cards(turn);
  return is_right_of_xor(turn).or_else([&] { return is_right_of_values(turn); }).or_else([&] {
    return is_right_of_heaps(turn);
  });
}

std::optional<bool> you_win_in(const std::vector<PlayoutStep>& playout) {
  return find_in(english(playout.back().words), "The winner: (You|Nimbell)")
      .transform([](const Groups& groups) { return groups[0] == "You"; });
}

// The moves are legal and follow one another, and the winner never lets go.
void expect_true_takings(const Question& question, const std::vector<PlayoutStep>& playout) {
  plain::Heaps& game = heaps_of(question);
  std::optional<Taking> last;
  for (const PlayoutStep& moment : playout) {
    const auto taking = taking_in(english(moment.words));
    if (!taking) continue;
    EXPECT_TRUE(game.allows(taking->take));
    EXPECT_TRUE(!last || (last->after == taking->before && last->is_yours != taking->is_yours));
    if (const auto you_win = you_win_in(playout)) {
      EXPECT_EQ(game.mover_wins(taking->after) != taking->is_yours, *you_win);
    }
    last = taking;
  }
}

void expect_true_stacking(plain::Towers game, const std::vector<PlayoutStep>& playout) {
  for (const PlayoutStep& moment : std::span(playout).first(playout.size() - 1)) {
    const std::string words = english(moment.words);
    ASSERT_TRUE(game.allows(number_in(words))) << words;
    EXPECT_EQ(words.starts_with("You"), game.is_first_to_move);
    EXPECT_EQ(words.contains("started a tower"), game.starts_tower());
    game = game.after(number_in(words));
    EXPECT_EQ(game.first_wins(), you_win_in(playout));
  }
  EXPECT_TRUE(game.left.empty());
  EXPECT_EQ(number_in(english(playout.back().words)), game.towers);
}

void expect_true_cards(plain::Cards cards, const std::vector<PlayoutStep>& playout) {
  for (const PlayoutStep& moment : playout) {
    const auto step = find_in(english(moment.words), "(Do|Su) plays the top card, a #");
    if (!step) continue;
    const std::size_t player = step->at(0) == "Do" ? 0 : 1;
    EXPECT_EQ(cards.decks.at(player).front(), number_in(step->at(1)));
    cards.play(player);
  }
  EXPECT_EQ(cards_of(playout.back().picture), cards);
}

// Those that a sentence makes of values, of digits and of single piles.
void expect_true_claims(const Question& question, const std::string& words) {
  for (const auto* pattern : {"leaves #, whose value is #", "A pile of # has the value #"}) {
    if (const auto claim = find_in(words, pattern)) {
      EXPECT_EQ(value_of(number_in(claim->at(0))), number_in(claim->at(1))) << words;
    }
  }
  if (const auto claim = find_in(words, "Not every #: a pile of # is a loss, but a pile of #")) {
    const Number lost = number_in(claim->at(1));
    const Number won = number_in(claim->at(2));
    EXPECT_EQ(std::max(lost, won) - std::min(lost, won), number_in(claim->at(0)));
    EXPECT_TRUE(heaps_of(question).mover_wins({won}) && !heaps_of(question).mover_wins({lost}));
  }
  if (const auto claim = find_in(words, "The number of ones is #")) {
    const Number place = number_in(english(question.words));
    const auto has_one = [&](Number pile) { return (pile & place) != 0; };
    EXPECT_EQ(std::ranges::count_if(piles_in(question.picture), has_one), number_in(claim->at(0)));
  }
}

void expect_true(const Question& question, const Reply& reply) {
  expect_true_claims(question, english(reply.words));
  for (const PlayoutStep& moment : reply.playout)
    expect_true_claims(question, english(moment.words));
  if (reply.playout.empty()) return;
  if (const auto claim = find_in(english(reply.words), "leaves an XOR of #")) {
    Numbers left = left_by(english(reply.playout.front().words));
    if (!heaps_of(question).takes.empty()) std::ranges::transform(left, left.begin(), value_of);
    EXPECT_EQ(xor_of(left), number_in(claim->at(0)));
    EXPECT_TRUE(english(in_words(reply.playout.front().picture)).contains("XOR = " + claim->at(0)));
  }
  if (const auto claim = find_in(english(reply.words), "leaves the values # and #")) {
    const Numbers left = left_by(english(reply.playout.front().words));
    const auto& shown = std::get<Stones>(reply.playout.front().picture).piles;
    for (std::size_t pile = 0; pile < left.size(); ++pile) {
      EXPECT_EQ(value_of(left[pile]), number_in(claim->at(pile)));
      EXPECT_TRUE(english(shown[pile].title).ends_with("value " + claim->at(pile)));
    }
  }
  if (const auto towers = towers_of(question.picture)) {
    expect_true_stacking(*towers, reply.playout);
  } else if (is_of_cards(question)) {
    expect_true_cards(cards_of(question.picture), reply.playout);
  } else {
    expect_true_takings(question, reply.playout);
  }
}

void expect_fair(const Turn& turn) {
  SCOPED_TRACE(look_of(turn.question) + " → " + turn.option.name);
  const Reply& reply = turn.reply;
  expect_true(turn.question, reply);
  if (reply.judgement == Judgement::None) return;
  EXPECT_EQ(is_right(turn), reply.judgement == Judgement::Right);
  if (reply.judgement == Judgement::Right) return;

  ASSERT_FALSE(reply.playout.empty());
  EXPECT_FALSE(reply.next);
  // A game that refutes "I lose" or a period is won. Any other is lost.
  const bool shows_a_win = turn.option.name == "lose" || turn.asked().contains("part that repeats");
  EXPECT_EQ(you_win_in(reply.playout).value_or(shows_a_win), shows_a_win);
}

class EveryChoice : public ::testing::TestWithParam<std::size_t> {};

TEST_P(EveryChoice, IsJudgedRightlyAndEveryWrongOneIsTrulyRefuted) {
  std::size_t refuted = 0;
  const auto visit = [&](const Question& question) {
    bool goes_on = question.is_last() || question.work;
    for (const Option& option : options_of(question)) {
      const Reply reply = option.reply();
      expect_fair({question, option, reply});
      goes_on = goes_on || reply.next;
      refuted += reply.judgement == Judgement::Wrong ? 1 : 0;
    }
    if (question.demonstration) expect_true(question, question.demonstration());
    EXPECT_TRUE(goes_on) << look_of(question);
  };
  for (const Screen& screen : lessons()[GetParam()]->screens) {
    for (Round round = 0; round < (screen.has_rounds ? kRounds : 1); ++round)
      walk(screen.begin(round), visit);
  }
  EXPECT_GT(refuted, 30);
}

INSTANTIATE_TEST_SUITE_P(Lesson, EveryChoice, ::testing::Range<std::size_t>(0, 8));

}  // namespace
}  // namespace nimbell::learn
