// Any heap game as the checker sees it.
#include <algorithm>
#include <utility>

#include "core/games/heaps/answer_key.hpp"
#include "core/games/heaps/balancer.hpp"
#include "core/games/heaps/games.hpp"
#include "core/games/heaps/recorded/comparisons.hpp"
#include "core/games/heaps/suite.hpp"

namespace nimbell::fimber {
namespace {

// What the problems of one pile and of many share.
template <class Base>
class HeapProblem : public Base {
 public:
  explicit HeapProblem(const Variant& variant) : Base(variant), key_(this->game()) {}

  trace::Comparer recognise(const trace::Trace& telling) override {
    return fimber::recognise(key_.rules(), telling);
  }
  std::vector<std::string> telling_inputs() override {
    return fimber::telling_inputs(key_.rules());
  }

 protected:
  AnswerKey key_;
};

class OnePileProblem final : public HeapProblem<OneNumberProblem> {
 public:
  using HeapProblem::HeapProblem;

  std::string_view answer_to(Pile pile, check::MistakeSet mistakes) override {
    return key_.answer({{pile}}, mistakes);
  }
  std::uint64_t effort_of(Pile pile) override { return key_.effort({{pile}}); }
};

class PilesProblem final : public HeapProblem<GameProblem> {
 public:
  explicit PilesProblem(const Variant& variant)
      : HeapProblem(variant),
        largest_(game().bounds.value),
        balancer_(*key_.rules().values(), largest_) {}

  std::unique_ptr<GameInput> parse(std::string_view text) override {
    const auto read_piles = [&](Reader& reader) { return key_.rules().read(reader); };
    return std::make_unique<PilesInput>(*this, parse_tidy(text, read_piles), text.size());
  }

  std::vector<check::Test> tests(std::uint64_t seed) override {
    if (key_.is_searched()) return make_searched_suite(*this, seed);
    return make_suite(*this, balancer_, key_.rules().moves(), seed);
  }

  std::vector<std::string> probes(std::uint64_t seed) override;

 private:
  class PilesInput final : public GameInput {
   public:
    PilesInput(PilesProblem& owner, Input input, std::size_t bytes)
        : owner_(owner), input_(std::move(input)), bytes_(bytes) {}

    std::string_view answer(check::MistakeSet mistakes) const override {
      return owner_.key_.answer(input_, mistakes);
    }
    std::uint64_t effort() const override { return bytes_ + owner_.key_.effort(input_); }
    std::string sharpened() const override { return write(owner_.balancer_.balanced(input_)); }
    bool judge_may_send() const override { return owner_.key_.judge_may_send(input_); }

   private:
    PilesProblem& owner_;
    Input input_;
    std::size_t bytes_;
  };

  Pile largest_;
  Balancer balancer_;
};

std::vector<std::string> PilesProblem::probes(std::uint64_t seed) {
  Random random(~seed);
  std::vector<std::string> texts;
  const auto add_as_it_is = [&](const Input& input) {
    if (key_.judge_may_send(input)) texts.push_back(write(input));
  };
  const auto add = [&](std::vector<Pile> piles) {
    // Were all of them balanced, any fault that unbalances them would look like any other.
    const int kind = random.below(4);
    Input input = within_bounds(std::move(piles), game().bounds);
    if (kind != 0) input = balancer_.balanced(input);
    random.shuffle(input.piles);
    add_as_it_is(kind == 1 ? balancer_.tipped(random, input) : input);
  };
  for (Pile pile = 1; pile <= 24; ++pile) add_as_it_is({{pile}});
  if (key_.rules().moves().is_chain()) std::ranges::for_each(tiny_piles(), add_as_it_is);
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

std::unique_ptr<GameProblem> problem_for(const Variant& variant) {
  if (variant.game().layout.per_item > 0) return std::make_unique<PilesProblem>(variant);
  return std::make_unique<OnePileProblem>(variant);
}

}  // namespace nimbell::fimber
