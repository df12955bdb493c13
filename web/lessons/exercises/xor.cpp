#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "web/lessons/exercises/heap_pictures.hpp"
#include "web/lessons/exercises/xor_messages.hpp"

namespace nimbell::learn {
namespace {

// The XOR is filled in as far as a column.
Grid with_digits_before(const Heaps& game, std::size_t column) {
  Grid grid = std::get<Grid>(as_bits_with_xor(game));
  Rows::Row& total = grid.rows.back();
  total.title = Text::literal("XOR").emphasised(Emphasis::Strong);
  std::fill(total.cells.begin() + static_cast<std::ptrdiff_t>(column), total.cells.end(), Cell());
  total.cells[column] = {Text::literal("?"), Tone::Plain, Ring::Current};
  return grid;
}

Question ask_digit(const Heaps& game, std::size_t column) {
  const std::size_t columns = bits_of(game).columns.size();
  if (column == columns)
    return game.drawn(as_bits_with_xor).question({say::the_xor, game.sizes(), game.total()});

  const Value place = Value{1} << (columns - 1 - column);
  const auto digit_of = [place](Value value) -> Value { return (value & place) != 0 ? 1 : 0; };
  const auto ones = std::ranges::count(game.piles(), 1U, digit_of);
  const Text reason(digit_of(game.total()) == 1 ? say::odd_ones : say::even_ones, ones);

  Question question = game.question({say::which_digit, place});
  question.picture = with_digits_before(game, column);
  question.rows = {numbers(0, 1, [=](Value guess) {
    if (guess == digit_of(game.total()))
      return right({say::right_because, reason}, ask_digit(game, column + 1));
    Grid grid = with_digits_before(game, column);
    std::vector<PlayoutStep> counting;
    for (std::size_t pile = 0; pile < game.piles().size(); ++pile) {
      grid.rows[pile].cells[column].ring = Ring::Related;
      counting.push_back(
          {grid, {say::has_digit, Heaps::letter_of(pile), digit_of(game.piles()[pile])}});
    }
    counting.push_back({grid, reason});
    return wrong(say::count_the_ones, std::move(counting));
  })};
  return question;
}

Question ask_new_size(const Heaps& game, std::size_t pile) {
  const Pile size = game.piles()[pile];
  Question question = game.question({say::how_many_stay, Heaps::letter_of(pile)});
  question.rows = {numbers(0, size - 1, [=](Pile left) {
    const Heaps::Move move{pile, size - left};
    const Heaps moved = game.after(move);
    if (moved.mover_wins()) return wrong({say::xor_not_zero, moved.total()}, play_out(game, move));
    return right({say::right_because, moved.last_move()},
                 moved.question({say::restored, size, game.total(), left}));
  })};
  return question;
}

Reply judge_pile(const Heaps& game, std::size_t pile) {
  const Pile size = game.piles()[pile];
  const Value highest = std::bit_floor(game.total());
  const Text letter = Heaps::letter_of(pile);
  if (const Pile wanted = size ^ game.total(); wanted > size)
    return wrong({say::would_grow, letter, highest, size, wanted}, play_out(game, {pile, 1}));
  return right({say::right_pile, letter, highest}, ask_new_size(game, pile));
}

}  // namespace

Question work_out_xor(const Heaps& game) {
  return ask_digit(game, 0);
}

Question try_to_keep_zero(const Heaps& game) {
  constexpr std::size_t kTries = 3;
  const auto moves = game.moves();
  const auto keeping =
      std::ranges::count_if(moves, [&](Heaps::Move move) { return game.after(move).total() == 0; });
  return Attempts<Heaps>{
      .game = game,
      .cases = kTries,
      .case_of = std::identity(),
      .comment =
          [=](Heaps::Move move) {
            return Text(say::zero_is_gone, Heaps::letter_of(move.pile), game.after(move).total());
          },
      .request = [](const auto& seen) { return Text(say::keep_zero, kTries - seen.size()); },
      .moral = {say::no_move_keeps_zero, moves.size(), keeping}}
      .question();
}

Question restore_zero(const Heaps& game) {
  Question question = game.question(say::which_pile);
  OptionRow& row = question.rows.emplace_back();
  for (std::size_t pile = 0; pile < game.piles().size(); ++pile)
    row.options.push_back({"pile-" + std::to_string(pile + 1),
                           {say::pile_button, Heaps::letter_of(pile)},
                           [=] { return judge_pile(game, pile); }});
  return question;
}

}  // namespace nimbell::learn
