#include "core/input/scanner.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/input/headings.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/support/bits.hpp"
#include "core/support/characters.hpp"

namespace nimbell {
namespace {

char32_t peek(std::string_view text) {
  return text.empty() ? U'\n' : take_character(text);
}

std::string_view between(std::string_view from, std::string_view to) {
  return from.substr(0, from.size() - to.size());
}

constexpr bool is_blank(char c) {
  return c == ' ' || c == '\n' || c == '\r';
}

// How far, in whole blocks, a text is the same as it is `period` bytes on, but for its digits.
// The inner loop has no branch, so that it is vectorised.
std::size_t length_repeating(std::string_view text, std::size_t period) {
  constexpr std::size_t kBlock = 64;
  const auto shape = [](char byte) {
    return static_cast<unsigned char>(byte - '0') < 10 ? '0' : byte;
  };
  std::size_t length = 0;
  for (; length + period + kBlock <= text.size(); length += kBlock) {
    const char* const block = text.data() + length;
    char differences = 0;
    for (std::size_t i = 0; i < kBlock; ++i)
      differences |= shape(block[i]) ^ shape(block[i + period]);
    if (differences != 0) break;
  }
  return length;
}

// Before this offset there is always a word ahead and a blank after it,
// so loops over blanks and over digits need no bound of their own.
std::size_t end_of_last_closed_word(std::string_view text) {
  while (!text.empty() && !is_blank(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text.size();
}

// Reads up to eight digits from eight bytes, with no branch on how many there are, which a
// processor cannot predict. The first byte must be a digit.
std::uint64_t take_eight_digits(const char*& at) {
  constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
  std::uint64_t digits = little_endian<std::uint64_t>(at) ^ ('0' * kEachByte);
  const std::uint64_t above_nine = (digits | (digits + (0x80 - 10) * kEachByte)) & 0x80 * kEachByte;
  const int count = std::countr_zero(above_nine) / 8;
  at += count;
  // Neighbours join into twos, then fours, then all eight.
  digits <<= 64 - 8 * count;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF'00FF'00FF'00FF;
  digits = (digits * 100 + (digits >> 16)) & 0x0000'FFFF'0000'FFFF;
  return (digits * 10'000 + (digits >> 32)) & 0xFFFF'FFFF;
}

// The loops that look at each character in turn first pass over what is plain, of which a bad paste
// may have millions.
std::size_t take_ascii_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(static_cast<unsigned char>(text[count]))) ++count;
  text.remove_prefix(count);
  return count;
}

std::size_t take_digits(std::string_view& text) {
  std::size_t count = take_ascii_digits(text);
  for (; is_digit(peek(text)); ++count) take_character(text);
  return count;
}

// The digits and commas at the front of a text, if they are shaped like "12,345,678".
struct Thousands {
  std::string_view source;
  bool certain = false;  // "1,000" is no list, since nobody writes 000 for a number
};

Thousands thousands_at(std::string_view text) {
  std::string_view rest = text;
  const std::size_t lead = take_digits(rest);
  if (lead == 0 || lead > 3) return {};

  Thousands found;
  while (peek(rest) == U',') {
    take_character(rest);
    const bool padded = peek(rest) == U'0';
    const std::size_t digits = take_digits(rest);
    if (digits == 0) break;
    if (digits != 3) return {};
    found = {between(text, rest), found.certain || padded};
  }
  return found;
}

// The front of a text, up to the first separator that comes after `from` bytes.
std::string_view word_at(std::string_view text, std::size_t from, bool across_zero_width) {
  std::string_view rest = text.substr(from);
  take_ascii_digits(rest);
  std::string_view after_word = rest;
  while (!is_separator(peek(rest)) || (across_zero_width && peek(rest) == kZeroWidthSpace)) {
    if (take_character(rest) != kZeroWidthSpace) after_word = rest;
  }
  return between(text, after_word);
}

Token classify(std::string_view word) {
  using enum Token::Kind;
  Token token{.kind = Number, .source = word};
  if (const char32_t sign = peek(word); sign == U'-' || sign == U'+') {
    token.kind = sign == U'-' ? Negative : Signed;
    take_character(word);
  }

  constexpr std::uint64_t kLargest = std::numeric_limits<std::uint64_t>::max();
  bool has_digits = false;
  while (!word.empty()) {
    const char32_t c = take_character(word);
    if (is_digit(c)) {
      has_digits = true;
      token.value = token.value >= kLargest / 10 ? kLargest : token.value * 10 + (c - U'0');
      if (token.value == kLargest) take_ascii_digits(word);
    } else if (c == U'.' || c == U'/') {
      token.kind = Fraction;
    } else if (!is_separator(c)) {
      has_digits = false;
      break;
    }
  }
  if (!has_digits) token.kind = Word;
  return token;
}

}  // namespace

Scanner::Scanner(std::string_view text, Reading reading)
    : text_(text),
      rest_(text),
      after_last_token_(text.substr(0, 0)),
      tidy_end_(end_of_last_closed_word(text)),
      reading_(reading) {}

Token Scanner::next() {
  for (bool starts_line = !in_input_;;) {
    starts_line |= skip_separators();
    if (rest_.empty()) return {.source = after_last_token_};
    if (starts_line && !is_digit(peek(rest_)) && skip_line_around_input()) continue;

    Token token = take_token();
    token.starts_line = starts_line;
    after_last_token_ = rest_.substr(0, 0);
    in_input_ = true;
    return token;
  }
}

template <class Number>
std::size_t Scanner::next_tidy(std::span<Number> out, std::uint64_t most) {
  constexpr std::ptrdiff_t kSafeDigits = 19;
  const char* const end = text_.data() + tidy_end_;
  const char* taken = rest_.data();
  std::size_t count = 0;
  while (count < out.size() && taken < end) {
    const char* at = taken;
    while (is_blank(*at)) ++at;
    const char* const first = at;
    const bool may_be_long =
        sizeof(Number) > 1 && end - at >= 8 && is_digit(static_cast<unsigned char>(*at));
    std::uint64_t value = may_be_long ? take_eight_digits(at) : 0;
    for (unsigned digit = 0; (digit = static_cast<unsigned>(*at - '0')) < 10; ++at) {
      value = value * 10 + digit;
    }
    if (value - 1 >= most || at - first > kSafeDigits || !is_blank(*at)) break;
    out[count++] = static_cast<Number>(value);
    taken = at;
  }
  rest_.remove_prefix(static_cast<std::size_t>(taken - rest_.data()));
  if (count > 0) after_last_token_ = rest_.substr(0, 0);
  return count;
}

template std::size_t Scanner::next_tidy(std::span<std::uint8_t>, std::uint64_t);
template std::size_t Scanner::next_tidy(std::span<std::uint64_t>, std::uint64_t);

std::size_t Scanner::skip_tidy_rows(std::size_t digits) {
  const std::string_view line_end = rest_.starts_with('\r') ? "\r\n" : "\n";
  const std::size_t width = line_end.size() + 2 * digits - 1;
  const auto is_tidy = [&](std::string_view row) {
    bool tidy = row.front() == line_end.front() && row[line_end.size() - 1] == '\n';
    for (std::size_t at = line_end.size(); at < width; at += 2) {
      tidy &= is_digit(static_cast<unsigned char>(row[at])) &&
              row[at + 1] == (at + 1 < width ? ' ' : line_end.front());
    }
    return tidy;
  };
  std::size_t count = 0;
  if (rest_.size() > width && is_tidy(rest_)) count = length_repeating(rest_, width) / width;
  rest_.remove_prefix(count * width);
  for (; rest_.size() > width && is_tidy(rest_); ++count) rest_.remove_prefix(width);
  if (count > 0) after_last_token_ = rest_.substr(0, 0);
  return count;
}

// Returns whether a line ended on the way.
bool Scanner::skip_separators() {
  bool line_ended = false;
  for (; !rest_.empty() && is_blank(rest_.front()); rest_.remove_prefix(1))
    line_ended |= rest_.front() != ' ';
  while (!rest_.empty() && is_separator(peek(rest_))) line_ended |= take_character(rest_) == U'\n';
  return line_ended;
}

bool Scanner::skip_line_around_input() {
  const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
  if (is_output_heading(line)) {
    note_skipped("skipped_output", msg::skipped_output, line);
    rest_.remove_prefix(rest_.size());
    return true;
  }
  if (is_fence(line)) {
    note_skipped("skipped_fence", msg::skipped_fence, line);
  } else if (!in_input_ && is_input_heading(line)) {
    note_skipped("skipped_heading", msg::skipped_heading, line);
  } else {
    return false;
  }
  rest_.remove_prefix(line.size());
  return true;
}

void Scanner::note_skipped(std::string_view code, const Message& message, std::string_view line) {
  // A whole pasted web page would bury the answer in notes, so each kind has one.
  const auto earlier = std::ranges::find(skipped_, code, &Diagnostic::code);
  if (earlier == skipped_.end()) {
    skipped_.push_back({code, Text(message, excerpt(line)), place_of(line)});
  } else if (code == "skipped_heading") {
    earlier->cause = msg::skipped_headings;
  }
}

Token Scanner::take_token() {
  // In "1,2,345" the 2 belongs to a list that began earlier, so it joins nothing.
  const bool in_list =
      in_input_ && rest_.data() == after_last_token_.data() + 1 && *after_last_token_.data() == ',';
  const Thousands thousands = in_list ? Thousands{} : thousands_at(rest_);

  std::string_view word = word_at(rest_, thousands.certain ? thousands.source.size() : 0, false);
  if (reading_ == Reading::Joined) {
    const std::string_view joined = word_at(rest_, thousands.source.size(), true);
    if (doubtful_.empty() && joined.size() != word.size()) doubtful_ = joined;
    word = joined;
  }
  rest_.remove_prefix(word.size());
  return classify(word);
}

std::vector<std::uint64_t> numbers_in(std::string_view text) {
  std::vector<std::uint64_t> numbers;
  Scanner scanner(text, Reading::Split);
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next())
    numbers.push_back(token.value);
  return numbers;
}

}  // namespace nimbell
