#include "core/problem/problem.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

bool Problem::accepts(std::string_view /*input*/, std::string_view answer,
                      std::string_view output) {
  const auto line = [](auto piece) { return trimmed({piece.begin(), piece.end()}); };
  return std::ranges::equal(std::views::split(answer, '\n'),
                            std::views::split(trimmed(output), '\n'), {}, line, line);
}

// More numbers than are due may well be a wrong answer.
std::string_view Problem::extra_in(std::string_view output, std::string_view answer) {
  const std::string_view extra = before_last_word(output, answer);
  return extra.find_first_not_of("0123456789- \n") == std::string_view::npos ? "" : extra;
}

Text Problem::size_in_words(std::string_view input) {
  return {msg::size_in_bytes, input.size()};
}

std::string_view trimmed(std::string_view output) {
  return output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
}

std::string_view before_last_word(std::string_view output, std::string_view word) {
  if (word.empty() || output.size() <= word.size() || !output.ends_with(word)) return {};
  const std::string_view before = output.substr(0, output.size() - word.size());
  const auto last = static_cast<unsigned char>(before.back());
  return std::isalnum(last) != 0 || last == '-' || last == '.' ? "" : trimmed(before);
}

std::vector<File> test_files(Problem& problem, std::uint64_t seed) {
  std::vector<File> files;
  for (const auto& [name, input] : problem.tests(seed)) {
    // The number keeps the small tests first in a sorted listing.
    const std::string number = std::to_string(1 + files.size() / 2);
    std::string stem(3 - std::min<std::size_t>(number.size(), 3), '0');
    stem.append(number).append("-").append(name);
    files.push_back({stem + ".in", input});
    files.push_back({stem + ".out", problem.answer(input) + '\n'});
  }
  return files;
}

}  // namespace nimbell::check
