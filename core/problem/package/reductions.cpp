#include "core/problem/package/reductions.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <deque>
#include <memory>
#include <ranges>
#include <set>
#include <utility>

namespace nimbell::check {
namespace {

using Row = std::vector<std::string>;  // the tokens of a line
using Rows = std::vector<Row>;
using Edit = std::function<void(Rows&)>;
using Edits = std::deque<Edit>;

// A long input gets its turn at the finer cuts once the coarser ones have made it short.
constexpr std::size_t kMostPieces = 64;
constexpr std::size_t kMostCounts = 12;

// A run of lines, of tokens or of characters.
struct Piece {
  std::size_t first;
  std::size_t size;
};

std::optional<std::int64_t> integer_in(std::string_view token) {
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  // A zero in front marks a string of digits.
  const bool is_integer = stop == token.data() + token.size() && error == std::errc() &&
                          (token.size() == 1 || token[0] != '0');
  return is_integer ? std::optional(value) : std::nullopt;
}

// 0 if it cannot be one.
std::size_t count_in(std::string_view token) {
  const std::int64_t value = integer_in(token).value_or(0);
  return value > 0 && value < INT32_MAX ? static_cast<std::size_t>(value) : 0;
}

void cut(auto& items, Piece piece) {
  const auto at = [&](std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size()));
  };
  items.erase(at(piece.first), at(piece.first + piece.size));
}

// The last comes first, since what follows a piece may refer to it. Nothing if an earlier number of
// parts has come down to single items already.
std::vector<Piece> pieces_of(std::size_t size, std::size_t parts) {
  std::vector<Piece> pieces;
  if (size == 0 || (parts > 2 && parts / 2 >= size)) return pieces;
  const std::size_t each = (size + parts - 1) / parts;
  for (std::size_t end = size; end > 0; end -= std::min(each, end))
    pieces.push_back({end - std::min(each, end), std::min(each, end)});
  return pieces;
}

// A permutation stays one.
void cut_tokens(Row& row, std::size_t skipped, Piece piece) {
  const auto counts = [&] {
    std::set<std::size_t> values;
    for (const std::string& token : row | std::views::drop(skipped)) values.insert(count_in(token));
    return std::vector(values.begin(), values.end());
  };
  const std::vector<std::size_t> before = counts();
  const bool is_permutation = before.size() == row.size() - skipped && before.front() == 1 &&
                              before.back() == before.size();
  cut(row, {skipped + piece.first, piece.size});
  if (!is_permutation) return;
  const std::vector<std::size_t> left = counts();
  for (std::string& token : row | std::views::drop(skipped))
    token = std::to_string(std::ranges::lower_bound(left, count_in(token)) - left.begin() + 1);
}

// A number, and all that it may be the count of.
struct Count {
  std::size_t row;
  std::size_t column;
  std::size_t value;
  std::vector<std::size_t> lists{};   // rows with that many tokens, in its own row after itself
  std::vector<std::size_t> words{};   // rows that end in a token of that many characters
  std::vector<std::size_t> blocks{};  // rows that begin that many lines alike

  bool counts_anything() const { return !lists.empty() || !words.empty() || !blocks.empty(); }
};

Count count_at(const Rows& rows, std::size_t row, std::size_t column) {
  Count count{row, column, count_in(rows[row][column])};
  if (count.value == 0) return count;
  if (rows[row].size() - column - 1 == count.value) count.lists.push_back(row);
  for (std::size_t at = row + 1; at < rows.size(); ++at) {
    if (rows[at].size() == count.value) count.lists.push_back(at);
    if (!rows[at].empty() && rows[at].back().size() == count.value) count.words.push_back(at);
    const bool may_begin = at == row + 1 || rows[at].size() != rows[at - 1].size();
    // A tree has one line fewer than vertices.
    if (may_begin && count.blocks.size() < 2 && at + count.value - 1 <= rows.size())
      count.blocks.push_back(at);
  }
  // Such as the queries that follow another number's lines.
  if (const std::size_t last = rows.size() - std::min(count.value, rows.size());
      last > row && std::ranges::count(count.blocks, last) == 0)
    count.blocks.push_back(last);
  return count;
}

std::vector<Count> counts_in(const Rows& rows) {
  constexpr std::size_t kLongestHeading = 5;
  std::vector<Count> counts;
  for (std::size_t row = 0; row < std::min(rows.size(), kMostPieces); ++row) {
    const std::size_t columns = rows[row].size() <= kLongestHeading ? rows[row].size() : 1;
    // A line among its like is data.
    const bool is_data = row > 1 && columns > 1 && rows[row].size() == rows[row - 1].size();
    for (std::size_t column = 0; column < columns && !is_data; ++column) {
      if (Count count = count_at(rows, row, column); count.counts_anything())
        counts.push_back(std::move(count));
      if (counts.size() == kMostCounts) return counts;
    }
  }
  return counts;
}

void cut_across(Rows& rows, const Count& count, Piece piece, std::size_t most_rows) {
  for (const std::size_t row : count.lists | std::views::take(most_rows))
    cut_tokens(rows[row], row == count.row ? count.column + 1 : 0, piece);
  if (!count.lists.empty()) return;
  for (const std::size_t row : count.words | std::views::take(most_rows))
    cut(rows[row].back(), piece);
}

// For the numbers that may not be above a count, such as indices.
void clamp(Rows& rows, std::size_t from, std::size_t to) {
  for (std::string& token : rows | std::views::join) {
    if (count_in(token) > to && count_in(token) <= from) token = std::to_string(to);
  }
}

// Cuts a piece of what a number counts, and lowers the number to match.
void add_counted_cuts(const Count& count, Piece piece, Edits& edits) {
  const auto add = [&](const Edit& cut_piece) {
    for (const bool clamps : {false, true}) {
      edits.emplace_back([=, &count](Rows& rows) {
        rows[count.row][count.column] = std::to_string(count.value - piece.size);
        cut_piece(rows);
        if (clamps) clamp(rows, count.value, count.value - piece.size);
      });
    }
  };
  const std::size_t across = count.lists.empty() ? count.words.size() : count.lists.size();
  if (across > 0) add([=, &count](Rows& rows) { cut_across(rows, count, piece, across); });
  if (across > 1) add([=, &count](Rows& rows) { cut_across(rows, count, piece, 1); });
  for (const std::size_t block : count.blocks) {
    add([=](Rows& rows) { cut(rows, {block + piece.first, piece.size}); });
    if (across < count.value) continue;
    // A square loses its columns with its rows.
    add([=, &count](Rows& rows) {
      cut_across(rows, count, piece, across);
      cut(rows, {block + piece.first, piece.size});
    });
  }
}

// Where the first line is the number of cases, a case may be a few lines, or as many more as the
// numbers of its own first line say.
void add_case_cuts(const Rows& input, Edits& edits) {
  const std::size_t cases = input.size() > 2 && input[0].size() == 1 ? count_in(input[0][0]) : 0;
  if (cases < 2) return;
  for (std::size_t first = 1; first < std::min(input.size(), 4 * kMostPieces); ++first) {
    if (input[first].size() != input[1].size()) continue;
    std::set<std::size_t> sizes{(input.size() - 1) / cases};
    std::size_t sum = 0;
    for (const std::string& token : input[first] | std::views::take(3)) {
      sum += count_in(token);
      sizes.insert({count_in(token), count_in(token) + 1, count_in(token) + 2, sum + 1});
    }
    for (const std::size_t size : sizes) {
      if (size == 0 || first + size > input.size()) continue;
      edits.emplace_back([=](Rows& rows) {
        rows.resize(first + size);
        cut(rows, {1, first - 1});
        rows[0][0] = "1";
      });
    }
  }
}

void add_plain_cuts(const Rows& input, std::size_t parts, Edits& edits) {
  for (const Piece piece : pieces_of(input.size(), parts))
    edits.emplace_back([=](Rows& rows) { cut(rows, piece); });
  for (std::size_t row = 0; row < std::min(input.size(), kMostCounts); ++row) {
    const Row& tokens = input[row];
    for (const Piece piece : pieces_of(tokens.size() > 1 ? tokens.size() : 0, parts))
      edits.emplace_back([=](Rows& rows) { cut(rows[row], piece); });
    for (std::size_t column = 0; column < std::min(tokens.size(), kMostCounts); ++column) {
      const std::size_t size = integer_in(tokens[column]) ? 0 : tokens[column].size();
      for (const Piece piece : pieces_of(size > 1 ? size : 0, parts))
        edits.emplace_back([=](Rows& rows) { cut(rows[row][column], piece); });
    }
  }
}

// Towards zero, by ever smaller steps. What fails may be only the odd numbers, or the even ones.
std::vector<std::int64_t> numbers_below(std::int64_t value) {
  std::vector<std::int64_t> numbers{0, 1, 2, 3};
  for (std::int64_t step = value / 2; step != 0; step /= 4) numbers.push_back(value - step);
  for (const std::int64_t step : {2, 1}) numbers.push_back(value > 0 ? value - step : value + step);
  return numbers;
}

void add_lowerings(const Rows& input, Edits& edits) {
  std::set<std::string> seen;
  std::size_t count = 0;
  for (std::size_t row = 0; row < input.size() && count < 4 * kMostPieces; ++row) {
    for (std::size_t column = 0; column < input[row].size() && count < 4 * kMostPieces; ++column) {
      const std::string& token = input[row][column];
      const std::int64_t value = integer_in(token).value_or(0);
      if (value == 0) continue;
      ++count;
      const bool is_repeated = !seen.insert(token).second;
      for (const std::int64_t lower : numbers_below(value)) {
        const std::string text = std::to_string(lower);
        edits.emplace_back([=](Rows& rows) { rows[row][column] = text; });
        // What fails may be that they are equal.
        if (is_repeated)
          edits.emplace_back([=](Rows& rows) {
            for (Row& each : rows | std::views::drop(1)) std::ranges::replace(each, token, text);
          });
      }
    }
  }
}

Rows rows_of(std::string_view input) {
  Rows rows;
  for (const auto line : std::views::split(trimmed(input), '\n')) {
    Row& row = rows.emplace_back();
    for (const auto token : std::views::split(line, ' '))
      row.emplace_back(token.begin(), token.end());
  }
  return rows;
}

std::string text_of_rows(const Rows& rows) {
  std::string text;
  for (const Row& row : rows) {
    for (const std::string& token : row) (text += &token == row.data() ? "" : " ") += token;
    text += '\n';
  }
  return text;
}

class Reductions {
 public:
  Reductions(std::string input, bool lowers_first) : input_(std::move(input)) {
    if (lowers_first) add_lowerings(rows_, edits_);
    add_case_cuts(rows_, edits_);
    for (std::size_t parts = 2; parts <= kMostPieces; parts *= 2) {
      for (const Count& count : counts_) {
        for (const Piece piece : pieces_of(count.value, parts))
          add_counted_cuts(count, piece, edits_);
      }
      add_plain_cuts(rows_, parts, edits_);
    }
    if (!lowers_first) add_lowerings(rows_, edits_);
  }

  std::optional<std::string> next() {
    for (; !edits_.empty(); edits_.pop_front()) {
      Rows rows = rows_;
      edits_.front()(rows);
      std::string text = text_of_rows(rows);
      if (text.empty() || text.size() > input_.size()) continue;
      if (text.size() == input_.size() && text >= input_) continue;
      edits_.pop_front();
      return text;
    }
    return std::nullopt;
  }

 private:
  std::string input_;
  Rows rows_ = rows_of(input_);
  std::vector<Count> counts_ = counts_in(rows_);  // The edits refer to these.
  Edits edits_;
};

}  // namespace

// Once a number has been lowered, every cut has just failed, and would mostly fail again.
Candidates reductions_of(const std::string& input, std::string_view before) {
  const auto gaps_in = [](std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return c == ' ' || c == '\n'; });
  };
  return [reductions = std::make_shared<Reductions>(input, gaps_in(input) == gaps_in(before))] {
    return reductions->next();
  };
}

}  // namespace nimbell::check
