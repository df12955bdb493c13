// What the stages of a job have learnt of a program so far. result.hpp puts it into words.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/check/host.hpp"
#include "core/check/source_fixes.hpp"
#include "core/problem/mistakes.hpp"
#include "core/trace/trail/trail.hpp"

namespace nimbell::check {

enum class Verdict : std::uint8_t {
  Pass,
  WrongAnswer,
  Crash,
  TimeLimit,
  CompileError,
  Inconclusive,  // a limit of the host was in the way
};

// Either may be unknown.
struct BadIndex {
  std::optional<std::int64_t> index;
  std::optional<std::int64_t> size;
};

// What went wrong in a run, and where.
struct Fault {
  enum class Kind : std::uint8_t {
    Misuse,              // undefined behaviour, which a program may also survive
    BrokenPrecondition,  // of the library's, which may explain a failure but is too slight to be
                         // one
    Unset,               // a variable that is used before it is set
    Unspecified,         // an order that the language leaves open
    NotCode,             // text that has come along with a source
    ExtraOutput,         // a prompt, or debugging text
    StackOverflow,
    Ending,        // an exception, an abort or an exit status
    ThreadEnding,  // an exception that ends a thread, and leaves the exit status at 0
    Memory,        // past the problem's limit
    OpensFile,     // which may be harmless, if the program then turns to its input
    Interrupted,   // where it spent its time, or else where it was when the host stopped it
  };

  Kind kind;
  Text cause;
  std::optional<Line> line{};
  std::optional<BadIndex> bad_index{};
};

// A compiler's error, in its own words.
struct Mark {
  Line line = 0;
  std::string message;
};

// Of the problem's tests. The rest were not run, or had no verdict.
struct Score {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t total = 0;
};

// A run on an input of one number.
struct Size {
  std::string input;
  std::string expected;
  std::string actual;
  bool is_right = false;
};

struct Facts {
  Verdict verdict = Verdict::Pass;
  std::size_t tests = 0;                       // that were judged, up to the first failure
  std::map<HostLimit, std::size_t> skipped{};  // tests, which `tests` leaves out
  Score score{};
  double slowest = 0;  // in seconds

  // The counterexample. For a compile error there is only the compiler's run.
  std::string input{};
  std::string expected{};
  Run run{};
  std::string link{};
  bool is_users_input = false;
  bool is_first_failure = false;  // as the suite met it, with its cause still to be found

  Text reason{};        // why its answer is right
  Text largest_test{};  // of a pass, by its sizes
  Text tried{};         // where the tests of a pass came from, if they were not Nimbell's own
  bool has_answer = true;

  std::vector<Size> sizes{};
  std::vector<Mistake> mistakes{};
  std::optional<std::uint64_t> parting_step{};

  std::vector<Fault> faults{};  // of the failure
  std::vector<Mark> marks{};    // of a compile error
  std::vector<Text> remarks{};  // on the verdict
  std::vector<Text> guesses{};  // at a mistake, for want of anything better
  std::vector<Text> caveats{};
  SourceFixes fixes{};

  // What a recording has shown.
  bool has_difference = false;
  std::vector<Line> lines{};  // the only one that can be its cause, and then its callers
  std::vector<Text> comparison{};
  std::vector<trace::Step> trail{};
  bool is_trail_of_crash = false;

  // It ran to its end, and printed something wrong.
  bool has_wrong_output() const {
    return verdict == Verdict::WrongAnswer && run.end == Run::End::Finished;
  }

  bool has_failed() const { return verdict != Verdict::Pass && verdict != Verdict::Inconclusive; }

  bool blames(Fault::Kind kind) const { return std::ranges::count(faults, kind, &Fault::kind) > 0; }

  // For a fault that a run has shown to be the whole cause. What the outputs suggested is dropped.
  void blame(Fault fault) {
    faults = {std::move(fault)};
    mistakes.clear();
    parting_step.reset();
    remarks.clear();
    guesses.clear();
  }

  // The ids of the mistakes, joined by '+'.
  std::string mistake() const {
    std::string ids;
    for (const Mistake& each : mistakes) (ids += ids.empty() ? "" : "+") += each.id;
    return ids;
  }
};

}  // namespace nimbell::check
