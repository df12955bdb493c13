// Works out an expression from the values of its variables, as far as integers and texts go. It
// tells which cell an index meant, and which operands were read at all.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/trace/recording.hpp"

namespace nimbell::trace {

struct Datum {
  enum class Kind : std::uint8_t { Unknown, Integer, Truth, Text, List, Other };

  // A scalar, as a recording or a source spells it.
  static Datum of(std::string_view spelt);
  static Datum of(const Value& value);
  static Datum integer(Number number) { return {Kind::Integer, number, std::to_string(number)}; }

  bool is_known() const { return kind != Kind::Unknown; }
  bool is_number() const { return kind == Kind::Integer || kind == Kind::Truth; }
  std::optional<bool> truth() const;

  // Of a text, without its quotes.
  std::string_view contents() const { return std::string_view(spelt).substr(1, spelt.size() - 2); }

  Kind kind = Kind::Unknown;
  Number number = 0;  // or the length of a list
  std::string spelt{};
};

class Evaluator {
 public:
  // Gives the value of a variable, a cell or a call, and Unknown for anything else.
  using Lookup = std::function<Datum(const Expression&)>;

  // With `wraps_at`, each result keeps only so many bits. Otherwise one past 64 bits is Unknown.
  Evaluator(std::string_view language, Lookup lookup, int wraps_at = 0)
      : language_(language), lookup_(std::move(lookup)), wraps_at_(wraps_at) {}

  Datum of(const Expression& expression) const;
  Datum combined(std::string_view sign, const Datum& left, const Datum& right) const;

  // Whether an operand of `&&`, `||` or a choice was evaluated, if that can be told.
  std::optional<bool> reaches(const Expression& expression, std::size_t operand) const;

 private:
  Datum of_call(const Expression& call) const;
  Datum of_sign(const Expression& expression) const;
  Datum of_branches(const Expression& expression) const;
  std::optional<Number> arithmetic(std::string_view sign, Number left, Number right) const;

  std::string_view language_;
  Lookup lookup_;
  int wraps_at_;
};

}  // namespace nimbell::trace
