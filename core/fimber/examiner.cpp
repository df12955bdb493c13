// Random piles say "koosaga" whatever their values are. A XOR of 0 is the sensitive case: get
// any one value wrong, or leave out a pile, and the answer changes.
#include "core/fimber/examiner.hpp"

#include <algorithm>
#include <array>

#include "core/fimber/mistakes.hpp"
#include "core/fimber/solver.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

using check::Test;

constexpr Pile kLargest = kPileSize.judge_limit;

class FimberExaminer final : public check::Examiner {
 public:
  FimberExaminer() {
    values_.reach(kLargest);
    for (Pile pile = kLargest; pile > 0; --pile)
      smallest_with_.at(static_cast<std::size_t>(values_.of(pile))) = pile;
  }

  double time_limit() const override { return 0.5; }
  std::span<const check::Mistake> mistakes() const override { return kMistakes; }

  std::string_view answer(std::string_view text, check::MistakeSet mistakes) override {
    const Input input = parsed(text);
    return mistakes == 0 ? solve(input, values_).answer() : mistaken_.answer(input, mistakes);
  }

  std::vector<Test> suite(std::uint64_t seed) override {
    std::vector<Test> tests;
    for (const char* edge : {"1\n1\n", "1\n4\n", "2\n1 1\n", "2\n1 5\n", "2\n1 2\n", "3\n1 2 3\n"})
      tests.push_back({"edge", edge});
    for (Test& test : separating_tests(*this, probes(seed))) tests.push_back(std::move(test));

    Random random(seed);
    const auto add_pair = [&](const std::string& name, const std::vector<Pile>& piles) {
      Input input = balanced({piles});
      random.shuffle(input.piles);
      tests.push_back({name, write(input)});
      tests.push_back({name, write(tipped(random, input))});
    };
    for (const Pile largest : {10U, 30U, 200U, 3000U})
      add_pair("small", mattering(random, 3, 1, largest));
    for (const Pile largest : {20'000U, 200'000U, 1'000'000U})
      add_pair("medium", mattering(random, 200, largest / 2, largest));

    std::vector<Pile> around_moves;
    for (const Pile move : values_.moves().up_to(kLargest))
      around_moves.insert(around_moves.end(), {move, move + 1, move + 2});
    add_pair("fibonacci", around_moves);
    add_pair("every-value", {smallest_with_.begin(), smallest_with_.end() - 1});
    add_pair("highest-value", {smallest_with_.back(), smallest_with_[7]});
    add_pair("largest-piles", {kLargest, kLargest - 1, kLargest - 2});
    // Each balanced input hides a table that is wrong all over one time in sixteen.
    for (int i = 0; i < 3; ++i)
      add_pair("large", mattering(random, 2000, kLargest * 3 / 4, kLargest));
    for (int i = 0; i < 3; ++i) {
      Input full = balanced({mattering(random, kPileCount.judge_limit - 1, 1, kLargest)});
      if (i == 2) full.piles.back() = full.piles.back() == 1 ? 2 : 1;
      tests.push_back({"largest", write(full)});
    }
    return tests;
  }

  std::vector<std::string> probes(std::uint64_t seed) override {
    Random random(~seed);
    std::vector<std::string> texts;
    const auto add = [&](const std::vector<Pile>& piles) {
      // Were all of them balanced, any fault that unbalances them would look like any other.
      const int kind = random.below(4);
      Input input = kind == 0 ? Input{piles} : balanced({piles});
      random.shuffle(input.piles);
      texts.push_back(write(kind == 1 ? tipped(random, input) : input));
    };
    for (Pile pile = 1; pile <= 24; ++pile) texts.push_back(write(Input{{pile}}));
    for (int i = 0; i < 100; ++i) add({random.between(1, 30), random.between(1, 30)});
    for (const Pile first : smallest_with_) {
      for (int i = 0; i < 4; ++i) add({first, random.between(1, 30)});
    }
    for (int i = 0; i < 600; ++i) add({random.between(1, kLargest >> random.below(3))});
    for (int i = 0; i < 40; ++i) add({kLargest, random.between(1, 100)});
    for (int i = 0; i < 60; ++i) add(mattering(random, 100, kLargest / 4, kLargest));
    return texts;
  }

  std::string sharpen(std::string_view text) override { return write(balanced(parsed(text))); }

  // The table tries some thirty moves for every size up to the largest pile.
  std::uint64_t effort(std::string_view text) override {
    return text.size() + std::uint64_t{30} * std::ranges::max(parsed(text).piles);
  }

 private:
  Input parsed(std::string_view text) const {
    return parse_tidy(text, [&](Reader& reader) { return read(reader, values_); });
  }

  // With one pile more where it takes that to make the XOR 0.
  Input balanced(Input input) {
    const Value total = solve(input, values_).total;
    if (total != 0) input.piles.push_back(smallest_with_.at(static_cast<std::size_t>(total)));
    return input;
  }

  // A balanced input wins by one more pile at one end, which a loop that is one short misses.
  Input tipped(Random& random, Input input) const {
    const Pile pile = mattering(random, 1, 1, 30).front();
    input.piles.insert(random.below(2) == 0 ? input.piles.begin() : input.piles.end(), pile);
    return input;
  }

  // Piles whose values are not 0, so that leaving any one out changes the XOR.
  std::vector<Pile> mattering(Random& random, std::uint64_t count, Pile least, Pile most) const {
    std::vector<Pile> piles;
    while (piles.size() < count) {
      const Pile pile = random.between(least, most);
      if (values_.of(pile) != 0) piles.push_back(pile);
    }
    return piles;
  }

  Values values_;
  std::array<Pile, 16> smallest_with_{};  // each value
  MistakenSolver mistaken_;
};

}  // namespace

std::unique_ptr<check::Examiner> make_examiner() {
  return std::make_unique<FimberExaminer>();
}

}  // namespace nimbell::fimber
