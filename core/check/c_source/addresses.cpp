#include "core/check/c_source/addresses.hpp"

namespace nimbell::check::c_source {
namespace {

Span tokens_on(const Tokens& tokens, Line line) {
  Span span{0, 0};
  for (; span.end < tokens.size() && tokens.line(span.end) <= line; ++span.end) {
    if (tokens.line(span.end) < line) span.first = span.end + 1;
  }
  return span;
}

// Not as in `bits & mask`, and not for scanf(), which writes there.
bool is_address_of(const Tokens& tokens, std::size_t at) {
  const bool follows_cast = tokens[at - 1] == ")" && tokens[at - 2] == "*";
  return tokens[at] == "&" && tokens[tokens.parent(at) - 1] != "scanf" &&
         (follows_cast || tokens.is_any(at - 1, {"(", ",", "=", "return", "-", "<", "!=", "=="}));
}

// As `deck.cards[n]` does.
bool starts_element(const Tokens& tokens, std::size_t at) {
  while (tokens.is_word(at) || tokens.is_any(at, {".", "->", "("})) ++at;
  return tokens[at] == "[";
}

// As the argument `table[0] + size` or `*table + size` does.
bool adds_to_first_row(const Tokens& tokens, std::size_t plus) {
  if (tokens[plus] != "+") return false;
  return tokens[plus - 1] == "]" ? tokens[plus - 2] == "0" && tokens[plus - 5] == ","
                                 : tokens[plus - 2] == "*" && tokens[plus - 3] == ",";
}

}  // namespace

bool may_only_take_address(const Tokens& tokens, const Fault& fault) {
  if (fault.kind != Fault::Kind::Misuse || !fault.line) return false;
  const Span line = tokens_on(tokens, *fault.line);
  const auto [index, size] = fault.bad_index.value_or(BadIndex{});
  const bool is_just_past_end = fault.bad_index && (!index || !size || index == size);
  for (std::size_t at = line.first; at < line.end; ++at) {
    if (is_address_of(tokens, at) &&
        (tokens[at + 1] == "*" || (is_just_past_end && starts_element(tokens, at + 1))))
      return true;
    if (index > size && adds_to_first_row(tokens, at)) return true;
  }
  return index && *index < 0 && tokens.has(line, {"-"}) && !tokens.has(line, {"["});
}

}  // namespace nimbell::check::c_source
