#include "core/games/common/one_number.hpp"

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
  NumberCase(const NumberRules& rules, std::uint64_t number, bool is_in_bounds)
      : rules_(rules), number_(number), is_in_bounds_(is_in_bounds) {}

  std::string_view answer(MistakeSet mistakes) const override {
    return rules_.answer(number_, mistakes);
  }
  std::uint64_t effort() const override { return rules_.effort(number_); }
  std::string sharpened() const override { return line_of(number_); }
  bool judge_may_send() const override { return is_in_bounds_; }

 private:
  const NumberRules& rules_;
  std::uint64_t number_;
  bool is_in_bounds_;
};

class NumberExaminer final : public ProblemExaminer {
 public:
  NumberExaminer(const Problem& problem, NumberRules rules)
      : ProblemExaminer(problem), rules_(std::move(rules)) {}

  std::unique_ptr<Case> parse(std::string_view text) override {
    const std::uint64_t number = lone_number(text).value_or(1);
    const Bounds& bounds = problem().bounds;
    return std::make_unique<NumberCase>(rules_, number,
                                        number >= bounds.least_value && number <= bounds.value);
  }

  std::vector<Test> suite(std::uint64_t seed) override {
    // So many that a program which errs on one run in twenty is nearly sure to be caught.
    constexpr std::uint64_t kEveryUpTo = 160;
    std::vector<std::uint64_t> numbers;
    const Bounds& bounds = problem().bounds;
    for (auto number = bounds.least_value; number <= std::min(kEveryUpTo, bounds.value); ++number)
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
      if (number >= problem().bounds.least_value && number <= largest)
        texts.push_back(line_of(number));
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
    const std::string_view last_answer = rules_.answer(sorted.back(), kNoMistakes);
    std::vector<std::size_t> chosen;
    bool has_both = false;
    for (std::size_t index = sorted.size() - 1; index > 0; --index) {
      const bool differs = rules_.answer(sorted[index], kNoMistakes) != last_answer;
      if (chosen.size() < kLargest || (differs && !has_both)) chosen.push_back(index);
      has_both = has_both || differs;
    }
    return chosen;
  }

  NumberRules rules_;
};

}  // namespace

std::unique_ptr<ProblemExaminer> examine_one_number(const Problem& problem, NumberRules rules) {
  return std::make_unique<NumberExaminer>(problem, std::move(rules));
}

}  // namespace nimbell::check
