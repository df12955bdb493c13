// A C or C++ source as tokens. It is not parsed and its macros are not expanded, so what is found
// in it is only a suspicion, which a run must confirm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/host.hpp"

namespace nimbell::check::c_source {

enum class Dialect : std::uint8_t { C, Cpp };

// The tokens from `first` up to `end`, which is left out.
struct Span {
  std::size_t first;
  std::size_t end;
};

class Tokens {
 public:
  enum class Directives : std::uint8_t { Skipped, Kept };

  // The source must outlive them. One that is longer than people write has none.
  explicit Tokens(std::string_view source, Directives directives = Directives::Skipped);

  std::string_view source() const { return source_; }
  std::size_t size() const { return tokens_.size(); }

  // Any index will do for these four. Past either end, a token is empty.
  std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at].text : ""; }
  bool is_any(std::size_t at, std::initializer_list<std::string_view> texts) const;
  bool is_word(std::size_t at) const;
  bool starts_statement(std::size_t at) const { return is_any(at - 1, {";", "{", "}"}); }

  Line line(std::size_t at) const { return tokens_[at].line; }

  // The other bracket of a pair. Any other token is its own partner.
  std::size_t partner(std::size_t at) const { return tokens_[at].partner; }

  // The innermost bracket that is open there, or else size().
  std::size_t parent(std::size_t at) const;

  // Among a function's statements, and not among a class's members.
  bool is_in_function(std::size_t at) const { return tokens_[at].is_in_function; }

  // The first of these texts in the span, or else its end.
  std::size_t find(Span span, std::initializer_list<std::string_view> texts) const;
  bool has(Span span, std::initializer_list<std::string_view> texts) const {
    return find(span, texts) < span.end;
  }
  Span all() const { return {0, size()}; }

  // As find(), but it passes over what is in brackets.
  std::size_t find_outside_brackets(Span span, std::initializer_list<std::string_view> texts) const;

  // The parts of the span between the commas that are outside brackets.
  std::vector<Span> split(Span span) const;

  // Whether the parenthesis closes the parameters of a function that is being defined.
  bool ends_parameters(std::size_t at) const;

 private:
  struct Token {
    std::string_view text;
    Line line;
    std::size_t partner;
    std::size_t parent = SIZE_MAX;
    bool is_in_function = false;
  };

  void scan(Directives directives);
  void pair_brackets();
  bool opens_statements(std::size_t brace) const;

  std::string_view source_;
  std::vector<Token> tokens_;
};

// A source whose tokens are being replaced. What lies between them stays, and so do its lines.
class Rewrite {
 public:
  // They must outlive it.
  explicit Rewrite(const Tokens& tokens);

  std::string& operator[](std::size_t at) { return texts_[at]; }

  // Takes the tokens out, and gives them on one line.
  std::string cut(Span span);

  std::string text() const;

 private:
  std::string_view gap_before(std::size_t at) const;

  const Tokens& tokens_;
  std::vector<std::string> texts_;
};

}  // namespace nimbell::check::c_source
