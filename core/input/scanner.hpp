// Cuts UTF-8 text into numbers, passing over the headings and fences around them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/messages/diagnostic.hpp"

namespace nimbell {

// "1,250" is one number or two, and so are digits with a zero-width space between them.
enum class Reading : std::uint8_t { Joined, Split };

struct Token {
  enum class Kind : std::uint8_t { Number, Negative, Signed, Fraction, Word, End };

  Kind kind = Kind::End;
  std::uint64_t value = 0;  // saturates, so an overflow is above every limit
  std::string_view source;  // for End, the empty view just after the last token
  bool starts_line = false;
};

class Scanner {
 public:
  // The text must outlive the scanner.
  Scanner(std::string_view text, Reading reading);

  Token next();

  // The fast twin of next(), for the bulk of an input. It fills `out` while it meets ASCII
  // numbers from 1 to `most` between spaces or line ends, and returns how many it took.
  template <class Number>
  std::size_t next_tidy(std::span<Number> out, std::uint64_t most);

  // Passes over the lines ahead while each is so many single digits, with one space between them.
  // Returns how many it passed.
  std::size_t skip_tidy_rows(std::size_t digits);

  bool has_started() const { return in_input_; }
  Place place_of(std::string_view part) const { return nimbell::place_of(part, text_); }
  const std::vector<Diagnostic>& skipped() const { return skipped_; }

  // The first number so far that was Joined and could be Split; empty if none.
  std::string_view doubtful() const { return doubtful_; }

 private:
  bool skip_separators();
  bool skip_line_around_input();
  void note_skipped(std::string_view code, const Message& message, std::string_view line);
  Token take_token();

  std::string_view text_;
  std::string_view rest_;
  std::string_view after_last_token_;
  std::string_view doubtful_;
  std::vector<Diagnostic> skipped_;
  std::size_t tidy_end_;
  Reading reading_;
  bool in_input_ = false;
};

// Of a tidy text, whatever its problem.
std::vector<std::uint64_t> numbers_in(std::string_view text);

}  // namespace nimbell
