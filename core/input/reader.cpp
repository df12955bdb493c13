#include "core/input/reader.hpp"

#include <algorithm>
#include <span>
#include "core/input/rows.hpp"

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

using enum Token::Kind;

Reader::Reader(std::string_view text, Reading reading, bool strict)
    : scanner_(text, reading), strict_(strict) {}

std::uint64_t Reader::number(const Field& field) {
  return error_ ? 0 : accept(scanner_.next(), field);
}

template <class Item>
std::vector<Item> Reader::list(const List& list) {
  if (error_) return {};
  std::vector<Item> numbers(list.items * list.numbers_per_item);
  const Field& field = list.field;
  std::size_t found = 0;
  while (!error_) {
    // Only the first number beyond the judge's bound needs the slow path, for its warning.
    const bool warned = std::ranges::count(warned_of_, &field.name) > 0;
    found += scanner_.next_tidy(std::span(numbers).subspan(found),
                                warned ? field.limit : field.judge_limit);
    if (found == numbers.size()) break;
    const Token token = scanner_.next();
    if (token.kind == End) break;
    numbers[found++] = static_cast<Item>(accept(token, field));
  }
  if (!error_) check_end(list, found);
  return numbers;
}

template std::vector<std::uint8_t> Reader::list(const List&);
template std::vector<std::uint64_t> Reader::list(const List&);

std::vector<std::uint8_t> Reader::rows(const List& list, const Message& ragged) {
  if (error_) return {};
  const Scanner start = scanner_;
  auto numbers = this->list<std::uint8_t>(list);
  if (error_ && !is_miscount(*error_)) return numbers;

  // All on one line is a way of writing it, and no slip.
  const auto [count, row] = rows_after(start, list.numbers_per_item);
  if (!row || (count == 1 && row->numbers > list.numbers_per_item + 1)) return numbers;

  Text cause(ragged, row->numbers);
  if (!error_) {
    warnings_.push_back(
        {"ragged_rows", Text(msg::read_in_order, cause), scanner_.place_of(row->first.source)});
    return numbers;
  }
  if (count != list.items) cause = Text::join({cause, {list.miscounted, list.items, count}}, " ");
  fail(error_->code, cause, row->first);
  return numbers;
}

Result<std::vector<Diagnostic>> Reader::finish() {
  if (const Token extra = error_ ? Token{} : scanner_.next(); extra.kind != End) {
    fail("too_many_numbers", Text(msg::expected_end, excerpt(extra.source)), extra);
  }
  if (error_) return std::unexpected(*error_);
  std::vector<Diagnostic> warnings = scanner_.skipped();
  warnings.insert(warnings.end(), warnings_.begin(), warnings_.end());
  return warnings;
}

std::uint64_t Reader::accept(const Token& token, const Field& field) {
  if (token.kind == Number && token.value >= 1 && token.value <= field.judge_limit) {
    return token.value;
  }
  const Text found = excerpt(token.source);
  if (token.kind == End && !scanner_.has_started()) {
    fail("no_numbers", msg::no_numbers, token);
  } else if (token.kind == End) {
    fail("too_few_numbers", Text(msg::ends_early, field.name), token);
  } else if (token.kind == Word) {
    fail("not_a_number", Text(msg::not_a_number, field.name, found), token);
  } else if (token.kind == Fraction) {
    fail("not_whole", Text(msg::not_whole, field.name, found), token);
  } else if (token.kind == Signed) {
    fail("signed", Text(msg::has_sign, field.name, found), token);
  } else if (token.kind == Negative || token.value == 0) {
    fail("too_small", Text(field.too_small, found), token);
  } else if (token.value > field.limit) {
    fail("too_large", Text(field.too_large, found, field.limit), token);
  } else if (strict_) {
    fail("beyond_judge", Text(msg::beyond_judge, field.name, field.judge_limit, found), token);
  } else if (std::ranges::count(warned_of_, &field.name) == 0) {
    warned_of_.push_back(&field.name);
    warnings_.push_back({"beyond_judge",
                         Text(msg::beyond_judge, field.name, field.judge_limit, found),
                         scanner_.place_of(token.source)});
  }
  return error_ ? 0 : token.value;
}

void Reader::check_end(const List& list, std::size_t numbers_found) {
  const Token after = scanner_.next();
  if (after.kind != End && after.kind != Number) {
    fail("not_a_number", Text(msg::expected_end, excerpt(after.source)), after);
    return;
  }
  for (Token extra = after; extra.kind == Number; extra = scanner_.next()) ++numbers_found;
  if (numbers_found == list.items * list.numbers_per_item) return;

  Text cause(list.miscounted, list.items, numbers_found / list.numbers_per_item);
  if (numbers_found % list.numbers_per_item != 0) cause = Text(msg::and_a_number_over, cause);
  fail(after.kind == End ? "too_few_numbers" : "too_many_numbers", cause, after);
}

void Reader::fail(std::string_view code, Text cause, const Token& token) {
  error_ = {code, std::move(cause), scanner_.place_of(token.source)};
}

Result<std::uint64_t> read_number(std::string_view text, const Field& field) {
  Reader reader(text, Reading::Joined, false);
  const std::uint64_t number = reader.number(field);
  const auto warnings = reader.finish();
  if (warnings) return number;
  // In an input, words alone would be a heading.
  if (!reader.scanner().has_started())
    return failure("not_a_number", Text(msg::not_a_number, field.name, excerpt(text)));
  return failure(warnings.error().code, warnings.error().cause);
}

bool is_miscount(const Diagnostic& error) {
  return error.code == "too_few_numbers" || error.code == "too_many_numbers";
}

std::optional<std::uint64_t> lone_number(std::string_view text) {
  Scanner scanner(text, Reading::Joined);
  const Token token = scanner.next();
  const bool alone =
      token.kind == Number && scanner.next().kind == End && scanner.skipped().empty();
  return alone && token.value != UINT64_MAX ? std::optional(token.value) : std::nullopt;
}

Diagnostic ambiguous(const Scanner& joined) {
  return {"ambiguous", Text(msg::ambiguous, excerpt(joined.doubtful())),
          joined.place_of(joined.doubtful())};
}

std::optional<Diagnostic> first_untidy(const Source& source, std::string_view tidy) {
  const std::string_view bytes = source.bytes();
  if (bytes == tidy) return std::nullopt;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(bytes, tidy).in1 - bytes.begin());
  const Message* expected = &msg::strict_digit;
  if (same == tidy.size()) {
    expected = &msg::strict_end;
  } else if (tidy[same] == ' ') {
    expected = &msg::strict_space;
  } else if (tidy[same] == '\n') {
    expected = &msg::strict_newline;
  }
  return Diagnostic{"not_strict", Text(msg::not_strict, *expected),
                    place_of(bytes.substr(same, 1), bytes)};
}

}  // namespace nimbell
