#include "core/check/c_source/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/support/characters.hpp"

namespace nimbell::check::c_source {
namespace {

// Some searches take time in the square of this.
constexpr std::size_t kMostTokens = 20'000;

constexpr auto kLongOperators = std::to_array<std::string_view>(
    {"<<=", ">>=", "::", "->", "++", "--", "<<", ">>", "<=", ">=", "==",
     "!=",  "&&",  "||", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="});

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80) != 0;
}

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

// Of the space, comment or joined line end that the text starts with. 0 for a token.
std::size_t length_of_gap(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) return length_through(text, "\n", 0);
  return static_cast<unsigned char>(text[0]) <= ' ' ? 1 : 0;
}

std::size_t length_of_quoted(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' ? 2 : 1;
  return at < text.size() && text[at] == text[0] ? at + 1 : std::min(at, text.size());
}

std::size_t length_of_token(std::string_view text) {
  if (text.starts_with("R\"")) {
    const std::size_t open = std::min(text.find('('), text.size());
    return length_through(text, ')' + std::string(text.substr(2, open - 2)) + '"', open);
  }
  if (text[0] == '"' || text[0] == '\'') return length_of_quoted(text);
  const bool is_number = is_digit(text[0]);
  const auto goes_on = [&](char c) {
    return is_letter(c) || is_digit(c) || (is_number && (c == '.' || c == '\''));
  };
  if (goes_on(text[0]))
    return static_cast<std::size_t>(std::ranges::find_if_not(text, goes_on) - text.begin());
  const auto found = std::ranges::find_if(
      kLongOperators, [&](std::string_view each) { return text.starts_with(each); });
  return found == kLongOperators.end() ? 1 : found->size();
}

}  // namespace

Tokens::Tokens(std::string_view source, Directives directives) : source_(source) {
  scan(directives);
  if (size() > kMostTokens) tokens_.clear();
  pair_brackets();
}

void Tokens::scan(Directives directives) {
  Line line = 1;
  bool is_skipping = false;
  for (std::string_view rest = source_; !rest.empty() && size() <= kMostTokens;) {
    const std::size_t gap = length_of_gap(rest);
    const std::string_view text = rest.substr(0, gap > 0 ? gap : length_of_token(rest));
    if (text == "#" || text == "\n") is_skipping = text == "#" && directives == Directives::Skipped;
    if (gap == 0 && !is_skipping) tokens_.push_back({text, line, size()});
    line += static_cast<Line>(std::ranges::count(text, '\n'));
    rest.remove_prefix(text.size());
  }
}

void Tokens::pair_brackets() {
  struct Open {
    std::size_t at;
    bool holds_statements;
  };
  std::vector<Open> open{{SIZE_MAX, false}};
  for (std::size_t at = 0; at < size(); ++at) {
    Token& token = tokens_[at];
    if (is_any(at, {")", "]", "}"}) && open.size() > 1) {
      token.partner = open.back().at;
      tokens_[token.partner].partner = at;
      open.pop_back();
    }
    token.parent = open.back().at;
    token.is_in_function = open.back().holds_statements;
    if (is_any(at, {"(", "["})) open.push_back({at, token.is_in_function});
    if (token.text == "{") open.push_back({at, opens_statements(at)});
  }
}

bool Tokens::opens_statements(std::size_t brace) const {
  Span heading{brace, brace};
  while (heading.first > 0 && !starts_statement(heading.first)) --heading.first;
  if (is_any(brace - 1, {")", "const", "noexcept", "override"})) return true;
  if (has(heading, {"struct", "class", "union", "enum", "namespace"})) return false;
  return is_in_function(brace) || has(heading, {"->"});
}

bool Tokens::is_any(std::size_t at, std::initializer_list<std::string_view> texts) const {
  return std::ranges::find(texts, (*this)[at]) != texts.end();
}

bool Tokens::is_word(std::size_t at) const {
  return at < size() && is_letter(tokens_[at].text[0]) && !tokens_[at].text.ends_with('"');
}

std::size_t Tokens::parent(std::size_t at) const {
  return std::min(tokens_[at].parent, size());
}

std::size_t Tokens::find(Span span, std::initializer_list<std::string_view> texts) const {
  while (span.first < span.end && !is_any(span.first, texts)) ++span.first;
  return std::min(span.first, span.end);
}

std::size_t Tokens::find_outside_brackets(Span span,
                                          std::initializer_list<std::string_view> texts) const {
  while (span.first < span.end && !is_any(span.first, texts))
    span.first = std::max(span.first, partner(span.first)) + 1;
  return std::min(span.first, span.end);
}

std::vector<Span> Tokens::split(Span span) const {
  std::vector<Span> parts;
  for (; span.first < span.end; span.first = parts.back().end + 1)
    parts.push_back({span.first, find_outside_brackets(span, {","})});
  return parts;
}

bool Tokens::ends_parameters(std::size_t at) const {
  return (*this)[at] == ")" && !is_in_function(at) &&
         is_any(at + 1, {"{", "const", "noexcept", "override", "->", ":"});
}

Rewrite::Rewrite(const Tokens& tokens) : tokens_(tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) texts_.emplace_back(tokens[at]);
}

std::string Rewrite::cut(Span span) {
  std::string taken;
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (at > span.first && !gap_before(at).empty()) taken += ' ';
    taken += std::exchange(texts_[at], {});
  }
  return taken;
}

std::string Rewrite::text() const {
  std::string whole;
  for (std::size_t at = 0; at < texts_.size(); ++at) (whole += gap_before(at)) += texts_[at];
  return whole += gap_before(texts_.size());
}

std::string_view Rewrite::gap_before(std::size_t at) const {
  const std::string_view source = tokens_.source();
  const auto offset_of = [&](std::size_t token) {
    return token < tokens_.size() ? static_cast<std::size_t>(tokens_[token].data() - source.data())
                                  : source.size();
  };
  const std::size_t start = at == 0 ? 0 : offset_of(at - 1) + tokens_[at - 1].size();
  return source.substr(start, offset_of(at) - start);
}

}  // namespace nimbell::check::c_source
