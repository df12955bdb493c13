// What a lesson can show, as data. web/views/lessons/ has one widget for each kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/messages/text.hpp"
#include "core/playground/match.hpp"

namespace nimbell::learn {

inline constexpr Side kYou = Side::First;
inline constexpr Side kNimbell = Side::Second;

// The first player's colour also stands for a win, and the second's for a loss.
enum class Tone : std::uint8_t { Plain, First, Second, Marked };

constexpr Tone tone_of(Side side) {
  return side == Side::First ? Tone::First : Tone::Second;
}

enum class Ring : std::uint8_t { None, Related, Current };

struct Cell {
  Text label{};
  Tone tone = Tone::Plain;
  Ring ring = Ring::None;
  Text caption{};      // under it
  std::string pick{};  // the name of the option that a click on it chooses
};

struct Arc {
  std::size_t from;
  std::size_t to;  // a smaller index
  Side side = kYou;
};

// Pile sizes from 0 up, with moves between them. A small screen shows those nearest the focus.
struct Strip {
  std::vector<Cell> cells;
  std::vector<Arc> arcs{};
  std::size_t focus = 0;
};

// Rows that wrap where they must.
struct Rows {
  struct Row {
    Text title;
    std::vector<Cell> cells;
  };

  std::vector<Row> rows;
};

struct Grid {
  Text legend;
  std::vector<Text> columns;
  std::vector<Rows::Row> rows;
};

struct Stones {
  struct Pile {
    Text title;
    std::uint64_t left;
    std::vector<Side> just_taken{};  // by whom, for each stone
  };

  std::vector<Pile> piles;
};

struct Towers {
  struct Stone {
    std::uint64_t size;
    Side side;
  };

  std::vector<std::vector<Stone>> towers;  // bottom stone first
  std::vector<std::uint64_t> left;
  std::uint64_t largest;
};

// It grows to the right, and has a row for each leaf.
struct Tree {
  struct Node {
    Cell cell;
    std::size_t depth;
    std::size_t row;
    std::optional<std::size_t> parent;
  };

  Text legend;
  std::size_t depths;
  std::vector<Node> nodes{};
  std::vector<Text> outcomes{};  // of each row
};

struct Bars {
  struct Bar {
    Text title;
    float share;
    Text figure;
  };

  std::vector<Bar> bars;
};

using Picture = std::variant<Strip, Rows, Grid, Stones, Towers, Tree, Bars>;

// For a screen reader, and for a browser that cannot draw.
Text in_words(const Picture& picture);

}  // namespace nimbell::learn
