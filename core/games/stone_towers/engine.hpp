// Stone towers as an engine. It takes no parameters.
#pragma once

#include <memory>

#include "core/games/common/game_problem.hpp"
#include "core/games/stone_towers/solver.hpp"
#include "core/playground/engine.hpp"

namespace nimbell::stone_towers {

extern const Engine engine;

class TowersInstance : public Instance {
 public:
  TowersInstance(const Problem& problem, Input input) : Instance(problem), input_(input) {}

  const Input& input() const { return input_; }

  std::string text() const override { return write(input_); }
  Report solve(Detail detail) const override;
  Result<void> pack(const Progress& progress, BitWriter& out) const override;

 private:
  Input input_;
};

Report report_on(const Problem& problem, const Input& input, const Outcome& outcome);
void unpack(BitReader& in, LinkContents& link);
Json describe(const Problem& problem, const Progress& progress);
std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem);
const Message& mistake_title(std::size_t row);

}  // namespace nimbell::stone_towers
