#include <algorithm>
#include <map>

#include "core/games/common/game_problem.hpp"
#include "core/support/random.hpp"

namespace nimbell {
namespace {

std::string line_of(std::uint64_t number) {
  return std::to_string(number) + '\n';
}

class NumberInput final : public GameInput {
 public:
  NumberInput(OneNumberProblem& owner, std::uint64_t number) : owner_(owner), number_(number) {}

  std::string_view answer(check::MistakeSet mistakes) const override {
    return owner_.answer_to(number_, mistakes);
  }
  std::uint64_t effort() const override { return owner_.effort_of(number_); }
  std::string sharpened() const override { return line_of(number_); }
  bool judge_may_send() const override {
    const Bounds& bounds = owner_.game().bounds;
    return number_ >= bounds.least_value && number_ <= bounds.value;
  }

 private:
  OneNumberProblem& owner_;
  std::uint64_t number_;
};

// The indices of the largest four, and of the largest with the other answer if they all agree.
std::vector<std::size_t> decisive_among(std::span<const std::uint64_t> sorted,
                                        OneNumberProblem& owner) {
  constexpr std::size_t kLargest = 4;
  const std::string_view last_answer = owner.answer_to(sorted.back(), check::kNoMistakes);
  std::vector<std::size_t> chosen;
  bool has_both = false;
  for (std::size_t index = sorted.size() - 1; index > 0; --index) {
    const bool differs = owner.answer_to(sorted[index], check::kNoMistakes) != last_answer;
    if (chosen.size() < kLargest || (differs && !has_both)) chosen.push_back(index);
    has_both = has_both || differs;
  }
  return chosen;
}

}  // namespace

std::unique_ptr<GameInput> OneNumberProblem::parse(std::string_view text) {
  return std::make_unique<NumberInput>(*this, lone_number(text).value_or(1));
}

std::vector<check::Test> OneNumberProblem::tests(std::uint64_t seed) {
  // So many that a program which errs on one run in twenty is nearly sure to be caught.
  constexpr std::uint64_t kEveryUpTo = 160;
  std::vector<std::uint64_t> numbers;
  const Bounds& bounds = game().bounds;
  for (auto number = bounds.least_value; number <= std::min(kEveryUpTo, bounds.value); ++number)
    numbers.push_back(number);
  for (const std::string& text : probes(seed)) numbers.push_back(lone_number(text).value_or(1));
  // Even a rare answer gets new numbers, so that no table of the public tests passes.
  constexpr int kDraws = 100;
  constexpr int kOfEachAnswer = 4;
  const std::uint64_t most = std::min<std::uint64_t>(bounds.value, 1000);
  std::map<std::string, int> drawn;
  Random random(~seed);
  for (int draw = 0; draw < kDraws && seed != check::kPublicSeed && most > kEveryUpTo; ++draw) {
    const std::uint64_t number = random.between(kEveryUpTo + 1, most);
    if (++drawn[answer(line_of(number))] <= kOfEachAnswer) numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());

  std::vector<check::Test> made;
  made.reserve(numbers.size());
  for (const std::uint64_t number : numbers)
    made.push_back({number <= kEveryUpTo ? "small" : "large", line_of(number)});
  for (const std::size_t index : decisive_among(numbers, *this))
    made[index].name = check::kDecisive;
  return made;
}

std::vector<std::string> OneNumberProblem::first_sizes(std::size_t count) {
  std::vector<std::string> texts;
  for (auto number = game().bounds.least_value;
       number <= game().bounds.value && texts.size() < count; ++number)
    texts.push_back(line_of(number));
  return texts;
}

// Every small number, then at each size a run of four and four more that leave 3 by 4, as the
// rare answer of a short period may. Last, the largest.
std::vector<std::string> OneNumberProblem::probes(std::uint64_t seed) {
  constexpr std::uint64_t kSmall = 24;
  constexpr std::uint64_t kLargestTried = 6;
  const std::uint64_t largest = game().bounds.value;
  std::vector<std::string> texts;
  const auto add = [&](std::uint64_t number) {
    if (number >= game().bounds.least_value && number <= largest) texts.push_back(line_of(number));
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

}  // namespace nimbell
