// The statements of a recorded program, in the same terms for every language.
//
// A host writes it at the head of a recording: a record a line, with tabs between the fields.
//
//   l  LANGUAGE
//   s  KIND LINE PARENT IS_ELSE TRY  a site, whose expression follows; they count from 1
//   e  KIND LABEL PIECE...           an expression, whose operands follow, to go between its pieces
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimbell::trace {

using Line = std::uint32_t;
using SiteId = std::size_t;  // 0 for none

struct Expression {
  enum class Kind : std::uint8_t {
    Name,
    Declared,  // a name that is new; the operands are an array's sizes
    Literal,
    Member,  // of the operand
    Index,
    Call,    // the operands are its arguments
    Method,  // and here its object comes before them
    Prefix,
    Postfix,
    Binary,
    Choice,      // in the order of the source
    Assignment,  // the targets, and then the value
    Closure,     // a lambda or a comprehension, with what it reads from outside
    Other,
  };

  Kind kind = Kind::Other;
  std::string label{};  // a name, a literal or an operator
  std::vector<std::string> pieces{""};
  std::vector<Expression> operands{};

  // As the source has it.
  std::string text() const;

  // Itself and all that it is made of, each after its operands.
  std::vector<const Expression*> parts() const;

  bool is_call() const { return kind == Kind::Call || kind == Kind::Method; }
  bool is_increment() const { return label == "++" || label == "--"; }

  // What it gives a value to, with Python's `a, b` taken apart.
  std::vector<const Expression*> targets() const;
};

// A statement, or the head of a function, a decision or a loop.
struct Site {
  enum class Kind : std::uint8_t {
    Statement,
    Function,  // its expression has only its name
    Return,
    Break,
    Continue,
    If,
    Loop,  // with a condition
    Each,  // a loop over a collection, as an assignment of that to its variable
    Step,  // the first or the last part of a loop's head
    Switch,
  };

  Kind kind = Kind::Statement;
  Line line = 0;
  SiteId parent = 0;  // the decision or the function that it is directly under
  bool is_else = false;
  std::int64_t try_block = 0;  // the innermost around it, and negative in that one's handlers
  Expression expression{};

  SiteId function = 0;
  std::array<std::vector<SiteId>, 2> branches{};  // all that is under it if false, and if true

  bool is_loop() const { return kind == Kind::Loop || kind == Kind::Each; }
  bool is_decision() const { return is_loop() || kind == Kind::If || kind == Kind::Switch; }
  bool is_jump() const {
    return kind == Kind::Return || kind == Kind::Break || kind == Kind::Continue;
  }
  std::span<const SiteId> branch(bool outcome) const { return branches.at(outcome ? 1 : 0); }
};

struct Outline {
  // Takes its records off the front.
  static Outline take_from(std::string_view& text);

  const Site& operator[](SiteId site) const { return sites[site]; }
  bool is_within(SiteId inner, SiteId outer) const;

  // The loop, the switch or the function that a jump leaves.
  SiteId left_by(SiteId jump) const;

  std::string language;
  std::vector<Site> sites{1};
};

}  // namespace nimbell::trace
