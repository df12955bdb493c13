// The examiner of any heap problem.
#include <algorithm>
#include <utility>

#include "core/check/one_number.hpp"
#include "core/fimber/balancer.hpp"
#include "core/fimber/engine.hpp"
#include "core/fimber/mistakes.hpp"
#include "core/fimber/suite.hpp"

namespace nimbell::fimber {
namespace {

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

  std::vector<check::Test> suite(std::uint64_t seed) override {
    return make_suite(*this, balancer_, values_.moves(), seed);
  }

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

  Pile largest_;
  Values values_;
  Balancer balancer_;
  MistakenSolver mistaken_;
};

std::vector<std::string> HeapsExaminer::probes(std::uint64_t seed) {
  Random random(~seed);
  std::vector<std::string> texts;
  const auto add = [&](std::vector<Pile> piles) {
    // Were all of them balanced, any fault that unbalances them would look like any other.
    const int kind = random.below(4);
    Input input = within_bounds(std::move(piles), problem().bounds);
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
