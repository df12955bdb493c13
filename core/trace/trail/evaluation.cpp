#include "core/trace/trail/evaluation.hpp"

#include <algorithm>
#include <compare>

namespace nimbell::trace {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Words words) {
  return std::ranges::count(words, word) > 0;
}

Datum truth_of(std::optional<bool> truth) {
  return truth ? Datum{Datum::Kind::Truth, *truth ? 1 : 0} : Datum();
}

std::optional<bool> compared(std::string_view sign, std::strong_ordering order) {
  if (is_among(sign, {"==", "==="})) return std::is_eq(order);
  if (is_among(sign, {"!=", "!=="})) return std::is_neq(order);
  if (is_among(sign, {"<", ">="})) return std::is_lt(order) == (sign == "<");
  if (is_among(sign, {">", "<="})) return std::is_gt(order) == (sign == ">");
  return std::nullopt;
}

bool is_and(const Expression& expression) {
  return is_among(expression.label, {"&&", "and"});
}

bool short_circuits(const Expression& expression) {
  return expression.kind == Expression::Kind::Binary &&
         (is_and(expression) || is_among(expression.label, {"||", "or"}));
}

// Brackets, or a cast to an integer.
bool only_encloses(const Expression& expression) {
  if (expression.kind != Expression::Kind::Other || expression.operands.size() != 1) return false;
  const std::string& before = expression.pieces[0];
  return before.starts_with('(') &&
         (before.contains("long") || before.contains("int") ||
          (before.find_first_not_of("( ") == std::string::npos &&
           expression.pieces[1].find_first_not_of(") ") == std::string::npos));
}

}  // namespace

Datum Datum::of(std::string_view spelt) {
  if (spelt.empty() || spelt == "_" || spelt == "?") return {};
  const std::string text(spelt);
  if (spelt.size() > 1 && spelt.front() == spelt.back() && (spelt[0] == '"' || spelt[0] == '\''))
    return {Kind::Text, 0, text};
  const auto number = number_in(spelt.substr(0, spelt.find_last_not_of("uUlL") + 1));
  if (!number) return {Kind::Other, 0, text};
  return {spelt.ends_with('e') ? Kind::Truth : Kind::Integer, *number, text};
}

Datum Datum::of(const Value& value) {
  constexpr std::size_t kMostCells = 10;
  if (!value.length) return of(value.text);
  std::string cells;
  for (std::size_t index = 0; index < std::min(value.head.size(), kMostCells); ++index)
    (cells += index == 0 ? "" : ", ") += value.head[index];
  if (*value.length > kMostCells) cells += ", …";
  return {Kind::List, static_cast<Number>(*value.length), '[' + cells + ']'};
}

std::optional<bool> Datum::truth() const {
  return is_number() ? std::optional(number != 0) : std::nullopt;
}

Datum Evaluator::of(const Expression& expression) const {
  using enum Expression::Kind;
  if (Datum known = lookup_(expression); known.is_known()) return known;
  if (only_encloses(expression)) return of(expression.operands[0]);
  if (short_circuits(expression) || expression.kind == Choice) return of_branches(expression);
  switch (expression.kind) {
    case Literal: return Datum::of(expression.label);
    case Member:
    case Call:
    case Method: return of_call(expression);
    case Prefix:
    case Postfix: return of_sign(expression);
    case Binary: {
      // In Python, `a < b < c` compares b twice.
      const Expression& left = expression.operands[0];
      const bool is_chain =
          left.kind == Binary && compared(left.label, std::strong_ordering::equal);
      return is_chain ? Datum() : combined(expression.label, of(left), of(expression.operands[1]));
    }
    default: return {};
  }
}

Datum Evaluator::of_call(const Expression& call) const {
  const Datum list = call.operands.size() == 1 ? of(call.operands[0]) : Datum();
  const bool is_plain_text =
      list.kind == Datum::Kind::Text &&
      std::ranges::all_of(list.spelt, [](char c) { return c >= ' ' && c <= '~' && c != '\\'; });
  if (list.kind != Datum::Kind::List && !is_plain_text) return {};
  const Number length = is_plain_text ? std::ssize(list.contents()) : list.number;
  if (is_among(call.label, {"len", "size", "length"})) return Datum::integer(length);
  return is_among(call.label, {"empty", "isEmpty"}) ? truth_of(length == 0) : Datum();
}

Datum Evaluator::of_sign(const Expression& expression) const {
  Datum operand = of(expression.operands[0]);
  const std::string& sign = expression.label;
  if (sign == "not" && operand.kind == Datum::Kind::List) return truth_of(operand.number == 0);
  if (!operand.is_number()) return {};
  if (is_among(sign, {"!", "not"})) return truth_of(operand.number == 0);
  if (sign == "-") return combined(sign, Datum::integer(0), operand);
  if (!expression.is_increment()) return {};
  if (expression.kind == Expression::Kind::Postfix) return operand;
  return combined(sign.substr(1), operand, Datum::integer(1));
}

Datum Evaluator::of_branches(const Expression& expression) const {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.kind != Expression::Kind::Choice) {
    const std::optional<bool> goes_on = reaches(expression, 1);
    const Datum last = goes_on ? of(operands[*goes_on ? 1 : 0]) : Datum();
    return language_ == "python" || language_ == "javascript" ? last : truth_of(last.truth());
  }
  const std::optional<bool> takes_last = reaches(expression, 2);
  if (!takes_last) return {};
  const std::size_t first_arm = language_ == "python" ? 0 : 1;
  return of(operands[*takes_last ? 2 : first_arm]);
}

std::optional<bool> Evaluator::reaches(const Expression& expression, std::size_t operand) const {
  const bool is_choice = expression.kind == Expression::Kind::Choice;
  const std::size_t test = is_choice && language_ == "python" ? 1 : 0;
  if (operand == test || !(is_choice || short_circuits(expression))) return true;
  const Datum value = of(expression.operands[test]);
  const bool is_list = value.kind == Datum::Kind::List && language_ == "python";
  const std::optional<bool> truth = is_list ? value.number != 0 : value.truth();
  if (!truth) return std::nullopt;
  return *truth == (is_choice ? operand != 2 : is_and(expression));
}

Datum Evaluator::combined(std::string_view sign, const Datum& left, const Datum& right) const {
  if (left.kind == Datum::Kind::Text && right.kind == Datum::Kind::Text) {
    // Elsewhere these signs are about addresses, or about the codes of characters.
    if (language_ != "python" && language_ != "javascript") return {};
    if (sign == "+")
      return Datum::of('"' + std::string(left.contents()).append(right.contents()) + '"');
    return truth_of(compared(sign, left.contents() <=> right.contents()));
  }
  if (!left.is_number() || !right.is_number()) return {};
  if (const auto truth = compared(sign, left.number <=> right.number)) return truth_of(truth);
  const std::optional<Number> result = arithmetic(sign, left.number, right.number);
  if (!result) return {};
  return Datum::integer(wraps_at_ == 32 ? static_cast<std::int32_t>(*result) : *result);
}

std::optional<Number> Evaluator::arithmetic(std::string_view sign, Number left,
                                            Number right) const {
  constexpr Number kMostShifted = 30;
  Number result = 0;
  const auto unless_past = [&](bool overflows) {
    return overflows && wraps_at_ == 0 ? std::nullopt : std::optional(result);
  };
  if (sign == "+") return unless_past(__builtin_add_overflow(left, right, &result));
  if (sign == "-") return unless_past(__builtin_sub_overflow(left, right, &result));
  if (sign == "*") return unless_past(__builtin_mul_overflow(left, right, &result));
  if (sign == "&") return left & right;
  if (sign == "|") return left | right;
  if (sign == "^") return left ^ right;
  if (is_among(sign, {"<<", ">>"}) && right >= 0 && right <= kMostShifted)
    return sign == ">>" ? left >> right : arithmetic("*", left, Number{1} << right);
  if (right <= 0) return std::nullopt;

  const bool is_python = language_ == "python";
  const bool rounds_down = is_python && left % right < 0;
  if (sign == "%") return left % right + (rounds_down ? right : 0);
  const bool divides =
      is_python ? sign == "//" : sign == "/" && (language_ != "javascript" || left % right == 0);
  return divides ? std::optional(left / right - (rounds_down ? 1 : 0)) : std::nullopt;
}

}  // namespace nimbell::trace
