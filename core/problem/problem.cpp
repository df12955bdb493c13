#include "core/problem/problem.hpp"

#include <algorithm>
#include <ranges>

#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell::check {

bool Problem::accepts(std::string_view /*input*/, std::string_view answer,
                      std::string_view output) {
  const auto line = [](auto piece) { return trimmed({piece.begin(), piece.end()}); };
  return std::ranges::equal(std::views::split(answer, '\n'),
                            std::views::split(trimmed(output), '\n'), {}, line, line);
}

Text Problem::size_in_words(std::string_view input) {
  return {msg::size_in_bytes, input.size()};
}

std::string_view trimmed(std::string_view output) {
  return output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
}

bool ends_with_word(std::string_view output, std::string_view word) {
  return output.size() > word.size() && output.ends_with(word) &&
         std::string_view(" \t\n:>?").contains(output[output.size() - word.size() - 1]);
}

std::vector<TestFile> test_files(Problem& problem, std::uint64_t seed) {
  std::vector<TestFile> files;
  for (const auto& [name, input] : problem.tests(seed)) {
    // The number keeps the small tests first in a sorted listing.
    const std::string stem = std::to_string(1001 + files.size() / 2).substr(1) + "-" + name;
    files.push_back({stem + ".in", input});
    files.push_back({stem + ".out", problem.answer(input) + '\n'});
  }
  return files;
}

}  // namespace nimbell::check
