// One heap problem under one set of rules: its own, or a variant.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include "core/games/heaps/input.hpp"
#include "core/games/heaps/parameters.hpp"
#include "core/playground/game.hpp"

namespace nimbell::fimber {

// How an input is solved, and so how it is explained.
enum class Method : std::uint8_t {
  Xor,        // of the piles' values
  OnePile,    // winning and losing sizes
  MisereNim,  // the XOR, until every value is 1
  Search,     // of every position, since no shortcut is known
  Splitting,
};

class HeapRules {
 public:
  explicit HeapRules(const Game& game);
  HeapRules(const Game& game, const Parameters& parameters);

  // An empty variant stands for the problem's own rules.
  static Result<HeapRules> of(const Game& game, std::string_view variant);

  const Game& game() const { return game_; }
  const MoveSet& moves() const { return values_->moves(); }
  Ending ending() const { return ending_; }
  const std::string& variant() const { return variant_; }

  bool has_one_pile() const { return game_.layout.per_item == 0; }
  bool splits() const { return moves().kind() == MoveSet::Kind::Split; }
  Method method_for(std::size_t piles) const;

  // Those of the normal ending. They are extended as they are needed, and shared with other inputs.
  const std::shared_ptr<Values>& values() const { return values_; }

  // The judge's bounds hold for the problem's own rules alone.
  Field count_field() const;
  Field size_field() const;

  Input read(Reader& reader) const;
  std::string write(const Input& input) const;

  // Refuses what is within the fields, and still is no game or has no sound method.
  Result<void> vet(const Input& input) const;

  // Whether the judge rules the input out for having no first move, as odd-even Nim's does.
  bool lacks_promised_move(const Input& input) const;

 private:
  const Game& game_;
  std::shared_ptr<Values> values_;
  Ending ending_;
  std::string variant_;
};

// The table as text, to set beside a program's own array.
// A header, and then a line for each size from 0: the size, a tab, and its value. For one pile it
// has the winner instead. `last` is at most the values' limit.
std::string table_text(const HeapRules& rules, Pile last);

}  // namespace nimbell::fimber
