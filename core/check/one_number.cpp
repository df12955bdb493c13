#include "core/check/one_number.hpp"

#include <algorithm>
#include <utility>

#include "core/support/random.hpp"

namespace nimbell::check {
namespace {

std::string line_of(std::uint64_t number) {
  return std::to_string(number) + '\n';
}

class NumberCase final : public Case {
 public:
  NumberCase(const Answers& answers, const WinnerOf& winner_of, std::uint64_t number)
      : answers_(answers), winner_of_(winner_of), number_(number) {}

  std::string_view answer(MistakeSet mistakes) const override {
    return answers_.of(winner_of_(number_, mistakes));
  }

  // A solution that has not seen the pattern counts up to the number.
  std::uint64_t effort() const override { return 10 * number_; }
  std::string sharpened() const override { return line_of(number_); }

 private:
  const Answers& answers_;
  const WinnerOf& winner_of_;
  std::uint64_t number_;
};

class NumberExaminer final : public ProblemExaminer {
 public:
  NumberExaminer(const Problem& problem, WinnerOf winner_of)
      : ProblemExaminer(problem), winner_of_(std::move(winner_of)) {}

  std::unique_ptr<Case> parse(std::string_view text) override {
    return std::make_unique<NumberCase>(problem().answers, winner_of_,
                                        lone_number(text).value_or(1));
  }

  std::vector<Test> suite(std::uint64_t seed) override {
    // So many that a program which errs on one run in twenty is nearly sure to be caught.
    constexpr std::uint64_t kEveryUpTo = 160;
    std::vector<std::uint64_t> numbers;
    for (std::uint64_t number = 1; number <= std::min(kEveryUpTo, problem().bounds.value); ++number)
      numbers.push_back(number);
    for (const std::string& text : probes(seed)) numbers.push_back(lone_number(text).value_or(1));
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());

    std::vector<Test> tests;
    tests.reserve(numbers.size());
    for (const std::uint64_t number : numbers)
      tests.push_back({number <= kEveryUpTo ? "small" : "large", line_of(number)});
    for (const std::size_t index : decisive_among(numbers)) tests[index].name = kDecisive;
    return tests;
  }

  // Every small number, then at each size a run of four and four more that leave 3 by 4, as the
  // rare answer of a short period may. Last, the largest.
  std::vector<std::string> probes(std::uint64_t seed) override {
    constexpr std::uint64_t kSmall = 24;
    constexpr std::uint64_t kLargestTried = 6;
    const std::uint64_t largest = problem().bounds.value;
    std::vector<std::string> texts;
    const auto add = [&](std::uint64_t number) {
      if (number <= largest) texts.push_back(line_of(number));
    };

    for (std::uint64_t number = 1; number <= kSmall; ++number) add(number);
    Random random(seed);
    for (std::uint64_t size = 64; size < largest; size *= 3) {
      const std::uint64_t base = random.between(size / 2, size) / 4 * 4;
      for (const std::uint64_t more : {0U, 1U, 2U, 3U, 7U, 11U, 15U, 19U}) add(base + more);
    }
    for (std::uint64_t less = std::min(kLargestTried, largest); less-- > 0;) add(largest - less);
    return texts;
  }

 private:
  // The indices of the largest four, and of the largest with the other answer if they all agree.
  std::vector<std::size_t> decisive_among(std::span<const std::uint64_t> sorted) const {
    constexpr std::size_t kLargest = 4;
    const Side last_winner = winner_of_(sorted.back(), kNoMistakes);
    std::vector<std::size_t> chosen;
    bool has_both = false;
    for (std::size_t index = sorted.size() - 1; index > 0; --index) {
      const bool differs = winner_of_(sorted[index], kNoMistakes) != last_winner;
      if (chosen.size() < kLargest || (differs && !has_both)) chosen.push_back(index);
      has_both = has_both || differs;
    }
    return chosen;
  }

  WinnerOf winner_of_;
};

}  // namespace

std::unique_ptr<ProblemExaminer> examine_one_number(const Problem& problem, WinnerOf winner_of) {
  return std::make_unique<NumberExaminer>(problem, std::move(winner_of));
}

}  // namespace nimbell::check
