// The engine of heap games.
//
// Its parameters are in parameters.hpp. A problem's layout is kCountedList for many piles, or
// kOneNumber for one.
#pragma once

#include <memory>
#include <string>

#include "core/games/heaps/heap_rules.hpp"
#include "core/playground/engine.hpp"

namespace nimbell::fimber {

extern const Engine engine;

class HeapsInstance final : public Instance {
 public:
  HeapsInstance(HeapRules rules, Input input);

  const HeapRules& rules() const { return rules_; }
  const Input& input() const { return input_; }
  Values& values() const { return *rules_.values(); }
  Pile largest_pile() const { return largest_pile_; }
  Method method() const { return rules_.method_for(input_.piles.size()); }

  std::string text() const override { return rules_.write(input_); }
  std::string variant() const override { return rules_.variant(); }
  Report solve(Detail detail) const override;
  Result<void> pack(const Progress& progress, BitWriter& out) const override;

 private:
  HeapRules rules_;
  Input input_;
  Pile largest_pile_;
};

void unpack(BitReader& in, Link& link);
Json describe(const Link& link);
Result<OwnRules> own_rules(const Game& game, std::string_view variant);

// Piles count from 1 here.
Json to_json(Move move);

// What the search for a period found. Empty where none is sought.
Text describe_period(const Values& values);

// With leading zeros up to `width` digits.
std::string binary(Value value, int width);

}  // namespace nimbell::fimber
