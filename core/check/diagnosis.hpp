// Names the mistakes of a wrong program, by comparing it with variants of the rules.
//
// A wrong name is worse than none. So the simplest variant that fits all that is known is only a
// suspect, until the program has also agreed with it where it differs from the right rules, where
// it differs from each rival, and where it is right.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/examiner.hpp"

namespace nimbell::check {

class Case;

class Diagnosis {
 public:
  Diagnosis(Examiner& examiner, std::uint64_t seed) : examiner_(examiner), seed_(seed) {}

  // The output of a run that ended well.
  void observe(const std::string& input, const std::string& output);

  // A run that did not, which no variant explains.
  void observe_failure(const std::string& input);

  // Keeps the questions to inputs of at most this effort. It must come before the first of them.
  void limit_effort(std::uint64_t most) {
    assert(probes_.empty());
    most_effort_ = most;
  }

  // The inputs to run and observe next. None once the diagnosis is made.
  std::vector<std::string> questions();

  // After that: the mistakes, or 0 if the program matches none.
  MistakeSet finding() const { return finding_; }

 private:
  struct Probe {
    std::string text;
    std::shared_ptr<const Case> parsed;
  };

  struct Observation {
    std::string output;
    std::shared_ptr<const Case> parsed{};  // only once it is needed, as most never are
  };

  void prepare_probes();
  bool fits(MistakeSet set);
  std::optional<MistakeSet> suspect();
  std::vector<MistakeSet> rivals_of(MistakeSet suspect) const;
  bool can_join(MistakeSet set, std::size_t mistake) const;

  // Ordered by length, so that a variant is usually ruled out before a long input is played.
  struct Shorter {
    bool operator()(const std::string& a, const std::string& b) const {
      return a.size() != b.size() ? a.size() < b.size() : a < b;
    }
  };

  Examiner& examiner_;
  std::uint64_t seed_;
  std::optional<std::uint64_t> most_effort_;
  std::vector<Probe> probes_;
  std::map<std::string, Observation, Shorter> observed_;
  MistakeSet finding_ = 0;
};

}  // namespace nimbell::check
