// What a program has printed, and what that shows beyond right and wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/games/common/game_problem.hpp"

namespace nimbell::check {

// Nothing for an output that is one of the problem's answers.
std::vector<Text> remarks_on_output(const std::string& output, std::string_view expected,
                                    const Answers& answers);

// As the output of a program does that prints a prompt, or traces its steps.
bool ends_with_word(std::string_view output, std::string_view word);

class Outputs {
 public:
  void observe(const std::string& input, const std::string& output);

  // Two things that it has printed for one input.
  const std::optional<std::pair<std::string, std::string>>& contradiction() const {
    return contradiction_;
  }

  // Whether its output has changed with its input, which shows that it reads that.
  bool follow_input() const;

  // Small inputs that it has yet to answer, and on which each known mistake would show.
  std::vector<std::string> survey(ProblemExaminer& examiner, std::uint64_t seed) const;

  // The row of the known mistake that explains most of the wrong outputs, if one does.
  std::optional<std::size_t> nearest_mistake(ProblemExaminer& examiner, bool is_surveyed) const;

 private:
  std::map<std::string, std::string> by_input_;
  std::optional<std::pair<std::string, std::string>> contradiction_;
};

}  // namespace nimbell::check
