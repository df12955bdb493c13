// Names the mistakes of a wrong program, by comparing it with mistaken forms of the rules.
//
// A wrong name is worse than none. So the simplest form that fits all that is known is only a
// suspect, until the program has also agreed with it where it differs from the right rules, where
// it differs from each rival, and where it is right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/problem/mistakes.hpp"

namespace nimbell::check {

class MistakeMatcher {
 public:
  // It asks only about inputs of at most this effort.
  MistakeMatcher(KnownMistakes& known, std::uint64_t seed, std::uint64_t most_effort = UINT64_MAX)
      : known_(known), seed_(seed), most_effort_(most_effort) {}

  // An empty output fits no mistake.
  void observe(const std::string& input, const std::string& output);

  // The inputs to run and observe next. None once it has decided.
  std::vector<std::string> questions();

  // After that: the mistakes, or 0 if the program matches none.
  MistakeSet match() const { return match_; }

 private:
  struct Probe {
    std::string text;
    std::shared_ptr<const ParsedInput> parsed;
  };

  struct Observation {
    std::string output;
    std::shared_ptr<const ParsedInput> parsed{};  // only once it is needed, as most never are
  };

  void prepare_probes();
  bool fits(MistakeSet set);
  std::optional<MistakeSet> suspect();
  std::vector<MistakeSet> rivals_of(MistakeSet suspect) const;
  bool can_join(MistakeSet set, std::size_t mistake) const;

  // Ordered by length, so that a mistake is usually ruled out before a long input is played.
  struct Shorter {
    bool operator()(const std::string& a, const std::string& b) const {
      return a.size() != b.size() ? a.size() < b.size() : a < b;
    }
  };

  KnownMistakes& known_;
  std::uint64_t seed_;
  std::uint64_t most_effort_;
  std::vector<Probe> probes_;
  std::map<std::string, Observation, Shorter> observed_;
  MistakeSet match_ = 0;
};

}  // namespace nimbell::check
