#include "core/input/headings.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "core/support/characters.hpp"

namespace nimbell {
namespace {

bool mentions(std::string_view line, std::initializer_list<std::string_view> keywords) {
  const std::string lower = in_lower_case(line);
  return std::ranges::any_of(keywords, [&](std::string_view word) { return lower.contains(word); });
}

bool mentions_input(std::string_view line) {
  return mentions(line, {"입력", "input"});
}

// How many separate numbers stand in a text.
int count_numbers(std::string_view text) {
  int count = 0;
  for (bool in_number = false; !text.empty();) {
    const bool digit = is_digit(take_character(text));
    count += digit && !in_number ? 1 : 0;
    in_number = digit;
  }
  return count;
}

}  // namespace

bool is_fence(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  const std::size_t end = line.find_first_not_of("`~ ");
  return end == std::string_view::npos || !is_digit(static_cast<unsigned char>(line[end]));
}

bool is_output_heading(std::string_view line) {
  return mentions(line, {"출력", "정답", "결과", "output", "expected", "answer"}) &&
         !mentions_input(line);
}

bool is_input_heading(std::string_view line) {
  const int numbers = count_numbers(line);
  if (numbers == 0 || line.starts_with('#') || line.starts_with("//")) return true;

  const std::size_t colon = line.find_last_of(":=");
  if (colon != std::string_view::npos && count_numbers(line.substr(colon)) > 0) return false;
  return numbers == 1 &&
         (mentions_input(line) || mentions(line, {"예제", "문제", "샘플", "테스트", "케이스",
                                                  "sample", "example", "test", "case", "problem"}));
}

}  // namespace nimbell
