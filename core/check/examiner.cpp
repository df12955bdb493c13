#include "core/check/examiner.hpp"

#include "core/games/common/game_problem.hpp"

namespace nimbell::check {

std::string name_of(MistakeSet set, std::span<const Mistake> mistakes) {
  std::string name;
  for (std::size_t row = 0; row < mistakes.size(); ++row) {
    if (has_row(set, row)) (name += name.empty() ? "" : "+") += mistakes[row].id;
  }
  return name;
}

std::vector<Test> separating_tests(Examiner& examiner, std::span<const std::string> probes) {
  std::vector<std::size_t> unshown;
  for (std::size_t row = 0; row < examiner.mistakes().size(); ++row) unshown.push_back(row);

  std::vector<Test> tests;
  for (const std::string& text : probes) {
    if (unshown.empty()) break;
    const auto probe = parse_case(examiner, text);
    const std::string right(probe->answer(kNoMistakes));
    const auto shows = [&](std::size_t row) { return probe->answer(only(row)) != right; };
    if (std::erase_if(unshown, shows) > 0) tests.push_back({"rule", text});
  }
  return tests;
}

}  // namespace nimbell::check
