#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/knife_edge.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/games/halli_galli/suite.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

class DealCase final : public check::Case {
 public:
  DealCase(const Problem& problem, std::string_view text)
      : problem_(problem), input_(parse_tidy(text, read)), bytes_(text.size()) {}

  std::string_view answer(check::MistakeSet mistakes) const override {
    const Outcome outcome =
        mistakes == check::kNoMistakes ? solve(input_) : mistaken_outcome(input_, mistakes);
    return answer_of(problem_, outcome.winner());
  }

  std::uint64_t effort() const override { return bytes_ + std::uint64_t{20} * solve(input_).steps; }
  std::string sharpened() const override { return stopped(input_, {}); }

  std::optional<std::uint64_t> parting_step(check::MistakeSet mistakes) const override {
    return halli_galli::parting_step(input_, mistakes);
  }

 private:
  const Problem& problem_;
  Input input_;
  std::size_t bytes_;
};

class DealExaminer final : public check::ProblemExaminer {
 public:
  using ProblemExaminer::ProblemExaminer;

  std::unique_ptr<check::Case> parse(std::string_view text) override {
    return std::make_unique<DealCase>(problem(), text);
  }

  std::vector<check::Test> suite(std::uint64_t seed) override { return make_suite(*this, seed); }

  std::vector<std::string> probes(std::uint64_t seed) override {
    Random random(~seed);
    std::vector<std::string> texts = small_games(random, 1500, 4);
    for (std::string& text : small_games(random, 700, 12)) texts.push_back(std::move(text));
    return texts;
  }
};

}  // namespace

std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem) {
  return std::make_unique<DealExaminer>(problem);
}

}  // namespace nimbell::halli_galli
