#include "core/check/numbers.hpp"

#include <algorithm>

#include "core/input/reader.hpp"
#include "core/input/scanner.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

std::vector<std::uint64_t> numbers_in(std::string_view input) {
  std::vector<std::uint64_t> numbers;
  Scanner scanner(input, Reading::Split);
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next())
    numbers.push_back(token.value);
  return numbers;
}

bool needs_64_bits(std::string_view input) {
  return std::ranges::any_of(numbers_in(input),
                             [](std::uint64_t each) { return each > INT32_MAX; });
}

Text why_late_on_little_work(const Problem& problem, std::string_view input) {
  constexpr std::uint64_t kLongLoop = 100'000;
  if (lone_number(input).value_or(0) <= kLongLoop) return msg::may_never_end;
  return {msg::may_count_up_to_n, problem.bounds.value};
}

Text size_in_words(ProblemExaminer& examiner, std::string_view input) {
  const Layout layout = examiner.problem().layout;
  const std::vector<std::uint64_t> numbers = numbers_in(input);
  // A game may end long before its M. With no mistake, two games only part at their end.
  if (const auto steps = examiner.parting_step(input, kNoMistakes))
    return {msg::size_n_and_m, numbers[0], *steps};
  if (layout.per_item == 0) return {msg::size_n, numbers[0]};
  return {msg::size_of_list, numbers[0], *std::max_element(numbers.begin() + 1, numbers.end())};
}

}  // namespace nimbell::check
