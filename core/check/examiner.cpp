#include "core/check/examiner.hpp"

#include <algorithm>

#include "core/fimber/examiner.hpp"
#include "core/fimber/game.hpp"
#include "core/halli_galli/examiner.hpp"
#include "core/halli_galli/game.hpp"
#include "core/stone_towers/examiner.hpp"

namespace nimbell::check {

// Apart from the games' descriptors, so that a host that checks nothing links none of this.
std::unique_ptr<Examiner> examiner_for(const Game& game) {
  if (&game == &halli_galli::game) return halli_galli::make_examiner();
  if (&game == &fimber::game) return fimber::make_examiner();
  return stone_towers::make_examiner();
}

std::vector<SuiteFile> suite_files(const Game& game, std::uint64_t seed) {
  const auto examiner = examiner_for(game);
  std::vector<SuiteFile> files;
  for (const auto& [name, input] : examiner->suite(seed)) {
    // The number keeps the suite's order, small tests first, in a sorted listing.
    const std::string stem = std::to_string(1001 + files.size() / 2).substr(1) + "-" + name;
    files.push_back({stem + ".in", input});
    files.push_back({stem + ".out", std::string(examiner->answer(input, 0)) + '\n'});
  }
  return files;
}

std::string name_of(MistakeSet set, std::span<const Mistake> mistakes) {
  std::string name;
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if ((set >> i & 1) != 0) (name += name.empty() ? "" : "+") += mistakes[i].id;
  }
  return name;
}

std::vector<Test> separating_tests(Examiner& examiner, std::span<const std::string> probes) {
  std::vector<bool> wanted(probes.size());
  for (std::size_t i = 0; i < examiner.mistakes().size(); ++i) {
    const auto probe = std::ranges::find_if(probes, [&](const std::string& input) {
      return examiner.answer(input, 1U << i) != examiner.answer(input, 0);
    });
    if (probe != probes.end()) wanted[static_cast<std::size_t>(probe - probes.begin())] = true;
  }
  std::vector<Test> tests;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    if (wanted[i]) tests.push_back({"rule", probes[i]});
  }
  return tests;
}

}  // namespace nimbell::check
