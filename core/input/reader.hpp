// Reads the numbers of a game's input and checks each against its bounds.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/input/scanner.hpp"
#include "core/input/source.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell {

// One kind of number in an input. The smallest value of each is 1.
struct Field {
  const Message& name;       // "the number of piles"
  const Message& too_small;  // {0} is what was found
  const Message& too_large;  // {0} is what was found and {1} the limit
  std::uint64_t limit;
  std::uint64_t judge_limit;
};

// A count at the top of an input, and the items that it announces.
struct List {
  const Field& field;
  const Message& miscounted;  // {0} items were announced and {1} found
  std::size_t items;
  std::size_t numbers_per_item = 1;
};

// The first error sticks and later reads do nothing, so a game's reader has no error paths.
class Reader {
 public:
  // A strict reader refuses what is beyond the judge's bounds; otherwise that is a warning.
  Reader(std::string_view text, Reading reading, bool strict);

  // 0 after an error.
  std::uint64_t number(const Field& field);

  // Reads the list that ends the input.
  template <class Number>
  std::vector<Number> list(const List& list);

  // The same for a list whose items each have a line. `ragged` names a line of {0} numbers, which
  // is the error if the count is wrong too, and otherwise a warning.
  std::vector<std::uint8_t> rows(const List& list, const Message& ragged);

  // Checks that nothing is left, and gives the warnings or the first error.
  Result<std::vector<Diagnostic>> finish();

  const Scanner& scanner() const { return scanner_; }

 private:
  std::uint64_t accept(const Token& token, const Field& field);
  void check_end(const List& list, std::size_t numbers_found);
  void fail(std::string_view code, Text cause, const Token& token);

  Scanner scanner_;
  std::optional<Diagnostic> error_;
  std::vector<Diagnostic> warnings_;
  std::vector<const Message*> warned_of_;  // by the field's name
  bool strict_;
};

// Reads one number that was typed into a field, by the same rules.
Result<std::uint64_t> read_number(std::string_view text, const Field& field);

// Whether all that is wrong so far is how many numbers there are.
bool is_miscount(const Diagnostic& error);

// The value of a text that is one whole number and nothing else. 0 is one too.
std::optional<std::uint64_t> lone_number(std::string_view text);

template <class Input>
struct Parsed {
  Input input;
  std::vector<Diagnostic> warnings;
};

// The error for a number that gives a valid input both as one number and as several.
Diagnostic ambiguous(const Scanner& joined);

// The first place where a source differs from the judge's way of writing it.
std::optional<Diagnostic> first_untidy(const Source& source, std::string_view tidy);

// Runs `read` over a source, twice where a comma may or may not separate thousands.
// Input needs a write(input) beside it that gives the judge's form. O(text).
template <class Read, class Input = std::invoke_result_t<Read, Reader&>>
Result<Parsed<Input>> parse(const Source& source, bool strict, Read read) {
  const auto attempt = [&](Reader& reader) -> Result<Parsed<Input>> {
    Input input = read(reader);
    auto warnings = reader.finish();
    if (!warnings) return std::unexpected(warnings.error());
    if (auto untidy = strict ? first_untidy(source, write(input)) : std::nullopt) {
      return std::unexpected(*untidy);
    }
    return Parsed<Input>{std::move(input), std::move(*warnings)};
  };

  Reader joined(source.text(), Reading::Joined, strict);
  auto first = attempt(joined);
  if (joined.scanner().doubtful().empty()) return first;

  Reader split(source.text(), Reading::Split, strict);
  auto second = attempt(split);
  if (first && second) return std::unexpected(ambiguous(joined.scanner()));
  return second ? std::move(second) : std::move(first);
}

// For text that Nimbell wrote itself, and so knows to be valid.
template <class Read>
auto parse_tidy(std::string_view text, Read read) {
  Reader reader(text, Reading::Split, false);  // NOLINT(misc-const-correctness): `read` moves it on
  auto input = read(reader);
  assert(reader.finish());
  return input;
}

}  // namespace nimbell
