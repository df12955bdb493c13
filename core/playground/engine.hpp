// All that shared code knows of a family of games: it reads inputs, which then speak for
// themselves.
#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/input/source.hpp"
#include "core/playground/game.hpp"
#include "core/support/bit_stream.hpp"

namespace nimbell {

// One valid input of a problem, parsed. Each engine has its own kind, which holds its own types.
class Instance {
 public:
  explicit Instance(const Game& game) : game_(game) {}
  virtual ~Instance() = default;

  const Game& game() const { return game_; }

  // As the judge writes it.
  virtual std::string text() const = 0;

  // In the engine's own spelling. Empty where the rules are the problem's.
  virtual std::string variant() const { return {}; }

  // The report has no warnings, since those are about a text.
  virtual Report solve(Detail detail) const = 0;

  // Writes the engine's part of a link. Fails if the progress breaks the rules.
  virtual Result<void> pack(const Progress& progress, BitWriter& out) const = 0;

 private:
  const Game& game_;
};

using InstancePtr = std::shared_ptr<const Instance>;

// For parse(), which compares a strict text with this.
inline std::string write(const InstancePtr& instance) {
  return instance->text();
}

// An instance as its own engine's kind, which it must be.
template <class Kind>
std::shared_ptr<const Kind> as_kind(InstancePtr instance) {
  assert(dynamic_cast<const Kind*>(instance.get()) != nullptr);
  return std::static_pointer_cast<const Kind>(std::move(instance));
}

// core/link/link.hpp
struct Link;

// What a variant makes of a problem.
struct OwnRules {
  std::string variant;  // as Instance::variant()
  Bounds bounds;        // within which a program can be expected to solve it
  Text rules;
  Text format;
};

struct Engine {
  std::string_view id;  // by which the page finds its session and its view

  // An empty variant stands for the problem's parameters. O(text), and it solves nothing.
  Result<Parsed<InstancePtr>> (*read)(const Game&, const Source&, std::string_view variant,
                                      bool strict);

  // Fills in the text, the variant and the progress, or leaves `in` failed.
  void (*unpack)(BitReader& in, Link& link);

  // The fields of a link's rules and progress that this family has.
  Json (*describe)(const Link& link);

  // Refuses a recipe whose input would not be what its shape promises. Null where all are.
  Result<void> (*vet)(const Recipe& recipe) = nullptr;

  // Null where no problem allows variants.
  Result<OwnRules> (*own_rules)(const Game&, std::string_view variant) = nullptr;
};

// The input that an order asks for. Links may hold recipes that this refuses.
Result<std::string> generate(const Game& game, const Order& order);

}  // namespace nimbell
