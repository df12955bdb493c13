#include "core/input/rows.hpp"

#include <utility>

namespace nimbell {

Rows rows_after(Scanner scanner, std::size_t numbers_per_row) {
  const std::size_t tidy = scanner.skip_tidy_rows(numbers_per_row);
  Rows rows = plain_rows_after(std::move(scanner), numbers_per_row);
  rows.count += tidy;
  return rows;
}

Rows plain_rows_after(Scanner scanner, std::size_t numbers_per_row) {
  Token token = scanner.next();
  const auto pass_line = [&] {
    std::size_t passed = 0;
    for (; token.kind != Token::Kind::End && !token.starts_line; ++passed) token = scanner.next();
    return passed;
  };

  Rows rows;
  for (pass_line(); token.kind != Token::Kind::End; ++rows.count) {
    const Token first = std::exchange(token, scanner.next());
    const std::size_t numbers = 1 + pass_line();
    if (numbers != numbers_per_row && !rows.first_ragged) rows.first_ragged = {first, numbers};
  }
  return rows;
}

}  // namespace nimbell
