// Tests for any heap problem, sized to its bounds.
#include <algorithm>
#include <utility>

#include "core/check/one_number.hpp"
#include "core/fimber/balancer.hpp"
#include "core/fimber/engine.hpp"
#include "core/fimber/mistakes.hpp"

namespace nimbell::fimber {
namespace {

using check::Test;

class HeapsExaminer final : public check::ProblemExaminer {
 public:
  HeapsExaminer(const Problem& problem, MoveSet moves)
      : ProblemExaminer(problem),
        largest_(problem.bounds.value),
        values_(std::move(moves)),
        balancer_(values_, largest_) {}

  std::unique_ptr<check::Case> parse(std::string_view text) override {
    const auto read_piles = [&](Reader& reader) { return read(reader, values_); };
    return std::make_unique<PilesCase>(*this, parse_tidy(text, read_piles), text.size());
  }

  std::vector<Test> suite(std::uint64_t seed) override;
  std::vector<std::string> probes(std::uint64_t seed) override;

 private:
  class PilesCase final : public check::Case {
   public:
    PilesCase(HeapsExaminer& examiner, Input input, std::size_t bytes)
        : examiner_(examiner), input_(std::move(input)), bytes_(bytes) {}

    std::string_view answer(check::MistakeSet mistakes) const override {
      return examiner_.problem().answers.of(examiner_.winner(input_, mistakes));
    }

    // A table tries some thirty moves for every size up to the largest pile.
    std::uint64_t effort() const override {
      return bytes_ + std::uint64_t{30} * std::ranges::max(input_.piles);
    }

    std::string sharpened() const override { return write(examiner_.balancer_.balanced(input_)); }

   private:
    HeapsExaminer& examiner_;
    Input input_;
    std::size_t bytes_;
  };

  Side winner(const Input& input, check::MistakeSet mistakes) {
    if (mistakes != check::kNoMistakes) return mistaken_.winner(input, mistakes);
    return solve(input, values_).total != 0 ? Side::First : Side::Second;
  }

  // As many of the piles as the judge might send, with room left for balancing and tipping them.
  Input within_bounds(std::vector<Pile> piles) const {
    constexpr std::uint64_t kRoom = 3;
    const std::uint64_t most = std::max(problem().bounds.items, kRoom + 1) - kRoom;
    piles.resize(static_cast<std::size_t>(std::min<std::uint64_t>(piles.size(), most)));
    for (Pile& pile : piles) pile = std::clamp<Pile>(pile, 1, largest_);
    return {std::move(piles)};
  }

  void add_test(std::vector<Test>& tests, const char* name, const Input& input) const {
    const bool fits =
        input.piles.size() <= problem().bounds.items && std::ranges::max(input.piles) <= largest_;
    if (fits) tests.push_back({name, write(input)});
  }

  Pile largest_;
  Values values_;
  Balancer balancer_;
  MistakenSolver mistaken_;
};

std::vector<Test> HeapsExaminer::suite(std::uint64_t seed) {
  std::vector<Test> tests;
  for (const Input& edge : {Input{{1}}, {{4}}, {{1, 1}}, {{1, 5}}, {{1, 2}}, {{1, 2, 3}}})
    add_test(tests, "edge", edge);
  for (Test& test : separating_tests(*this, probes(seed))) tests.push_back(std::move(test));

  Random random(seed);
  const auto draw = [&](std::uint64_t count, Pile least, Pile most) {
    return balancer_.nonzero_piles(random, count, least, most);
  };
  const auto add_pair = [&](const char* name, std::vector<Pile> piles) {
    Input input = balancer_.balanced(within_bounds(std::move(piles)));
    random.shuffle(input.piles);
    add_test(tests, name, input);
    add_test(tests, name, balancer_.tipped(random, input));
  };
  for (const Pile most : {10U, 30U, 200U, 3000U}) add_pair("small", draw(3, 1, most));
  for (const Pile most : {20'000U, 200'000U, 1'000'000U}) {
    if (most <= largest_) add_pair("medium", draw(200, most / 2, most));
  }

  std::vector<Pile> around_moves;
  for (const Pile move : values_.moves().up_to(largest_))
    around_moves.insert(around_moves.end(), {move, move + 1, move + 2});
  const bool is_fibonacci = values_.moves().kind() == MoveSet::Kind::Fibonacci;
  if (!around_moves.empty()) add_pair(is_fibonacci ? "fibonacci" : "moves", around_moves);

  const auto smallest = balancer_.smallest_of_each_value();
  if (smallest.size() > 1) {
    add_pair("every-value", {smallest.begin(), smallest.end() - 1});
    add_pair("highest-value", {smallest.back(), smallest[(smallest.size() - 1) / 2]});
  }
  add_pair("largest-piles", {largest_, largest_ - 1, largest_ - 2});
  // Each balanced input may by chance hide a table that is wrong all over.
  for (int i = 0; i < 3; ++i) add_pair("large", draw(2000, largest_ / 4 * 3, largest_));
  for (int i = 0; i < 3 && problem().bounds.items > 1; ++i) {
    Input full = balancer_.balanced({draw(problem().bounds.items - 1, 1, largest_)});
    if (i == 2) full.piles.back() = full.piles.back() == 1 ? 2 : 1;
    full.piles.resize(std::min<std::size_t>(full.piles.size(), problem().bounds.items));
    add_test(tests, "largest", full);
  }
  return tests;
}

std::vector<std::string> HeapsExaminer::probes(std::uint64_t seed) {
  Random random(~seed);
  std::vector<std::string> texts;
  const auto add = [&](std::vector<Pile> piles) {
    // Were all of them balanced, any fault that unbalances them would look like any other.
    const int kind = random.below(4);
    Input input = within_bounds(std::move(piles));
    if (kind != 0) input = balancer_.balanced(input);
    random.shuffle(input.piles);
    if (kind == 1) input = balancer_.tipped(random, input);
    if (input.piles.size() <= problem().bounds.items) texts.push_back(write(input));
  };
  for (Pile pile = 1; pile <= std::min<Pile>(24, largest_); ++pile)
    texts.push_back(write(Input{{pile}}));
  for (int i = 0; i < 100; ++i) add({random.between(1, 30), random.between(1, 30)});
  for (const Pile first : balancer_.smallest_of_each_value()) {
    for (int i = 0; i < 4; ++i) add({first, random.between(1, 30)});
  }
  for (int i = 0; i < 600; ++i)
    add({random.between(1, std::max<Pile>(largest_ >> random.below(3), 1))});
  for (int i = 0; i < 40; ++i) add({largest_, random.between(1, 100)});
  for (int i = 0; i < 60; ++i) add(balancer_.nonzero_piles(random, 100, largest_ / 4, largest_));
  return texts;
}

}  // namespace

std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem) {
  MoveSet moves = MoveSet::parse(problem.parameters).value();
  if (problem.layout.per_item > 0)
    return std::make_unique<HeapsExaminer>(problem, std::move(moves));

  const auto values = std::make_shared<Values>(std::move(moves));
  return check::examine_one_number(problem, [values](Pile pile, check::MistakeSet /*none*/) {
    values->reach(pile);
    return values->of(pile) != 0 ? Side::First : Side::Second;
  });
}

}  // namespace nimbell::fimber
