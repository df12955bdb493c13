#include "core/games/halli_galli/problem.hpp"
#include "core/games/halli_galli/game.hpp"
#include "core/games/halli_galli/knife_edge.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

class DealInput final : public GameInput {
 public:
  DealInput(const Game& game, std::string_view text)
      : game_(game), input_(parse_tidy(text, read)), bytes_(text.size()) {}

  std::string_view answer(check::MistakeSet mistakes) const override {
    const Outcome outcome =
        mistakes == check::kNoMistakes ? solve(input_) : mistaken_outcome(input_, mistakes);
    return answer_of(game_, outcome.winner());
  }

  std::uint64_t effort() const override { return bytes_ + std::uint64_t{20} * solve(input_).steps; }
  std::string sharpened() const override { return stopped(input_, {}); }

  std::optional<std::uint64_t> parting_step(check::MistakeSet mistakes) const override {
    return halli_galli::parting_step(input_, mistakes);
  }

 private:
  const Game& game_;
  Input input_;
  std::size_t bytes_;
};

}  // namespace

std::unique_ptr<GameInput> DealProblem::parse(std::string_view text) {
  return std::make_unique<DealInput>(game(), text);
}

std::vector<std::string> DealProblem::probes(std::uint64_t seed) {
  Random random(~seed);
  std::vector<std::string> texts = small_games(random, 1500, 4);
  for (std::string& text : small_games(random, 700, 12)) texts.push_back(std::move(text));
  return texts;
}

std::unique_ptr<GameProblem> problem_for(const Variant& variant) {
  return std::make_unique<DealProblem>(variant);
}

}  // namespace nimbell::halli_galli
