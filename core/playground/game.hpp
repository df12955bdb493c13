// A built-in problem, as plain data over an engine. core/games/ has the records and their list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/playground/generator.hpp"
#include "core/playground/match.hpp"
#include "core/playground/report.hpp"
#include "core/problem/mistakes.hpp"

namespace nimbell {

struct Engine;

struct Example {
  const Message& title;  // what it teaches
  std::string_view text;
  std::string_view moves{};
  Recipe recipe{};  // where the text is empty
};

// An input is `header` numbers, the first of which is N, and then `per_item` times N more.
struct Layout {
  std::size_t header;
  std::size_t per_item;

  bool operator==(const Layout&) const = default;
};

// The forms that an input can have.
inline constexpr Layout kOneNumber{.header = 1, .per_item = 0};
inline constexpr Layout kCountedList{.header = 1, .per_item = 1};

// The largest numbers that the judge sends. Nimbell's own limits are the engine's.
struct Bounds {
  std::uint64_t items = 1;
  std::uint64_t value;      // of an item, or of the one number
  std::uint64_t steps = 0;  // in a game that has them
  std::uint64_t least_value = 1;
};

// What the judge wants printed.
struct Answers {
  std::string_view first_wins;
  std::string_view second_wins;
  std::string_view draw{};

  constexpr std::string_view of(std::optional<Side> winner) const {
    if (!winner) return draw;
    return winner == Side::First ? first_wins : second_wins;
  }

  constexpr bool is_count() const { return first_wins.empty(); }
};

// The judge wants no word, but the number of first moves that win.
inline constexpr Answers kCountOfWinningMoves{};

// An answer is a view. This keeps one copy of each that is worked out, for ever.
std::string_view intern(std::string answer);

// The parts of the list of problems.
enum class Chapter : std::uint8_t { Featured, OnePile, ManyPiles };

struct Game {
  std::string_view id;
  unsigned number;  // on the Baekjoon Online Judge
  Chapter chapter = Chapter::Featured;
  const Message& title;
  const Message& summary;  // of a few words
  const Message& rules;
  const Message& format;

  // Only the engine reads the parameters. A variant is the user's own choice of them.
  const Engine& engine;
  std::string_view parameters{};
  bool allows_variants = false;

  Layout layout;
  bool known_by_layout = false;  // a text of this layout is taken for this problem, unasked
  Bounds bounds;
  Answers answers;
  double seconds;
  bool stretches_time = true;  // for slower languages
  unsigned megabytes;

  const Generator& generator;
  std::span<const check::Mistake> mistakes{};  // the engine's table, if it holds for this problem
  std::span<const Example> examples;
  std::string_view lesson{};  // the id of the one that leads to it

  std::string text_of(const Example& example) const {
    return example.text.empty() ? generator.make(example.recipe) : std::string(example.text);
  }
};

using Games = std::span<const Game* const>;

// By id or by number.
Result<const Game*> find_game(std::string_view name, Games games);

// The same kind of number, with a problem's own bound for the judge's.
constexpr Field bounded(Field field, std::uint64_t bound) {
  field.judge_limit = bound < field.limit ? bound : field.limit;
  return field;
}

}  // namespace nimbell
