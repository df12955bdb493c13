// One file of a class, and what has become of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/check/result.hpp"

namespace nimbell::marking {

inline constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20;

// Only what is read counts.
inline constexpr std::uint64_t kMostMegabytesOfProgram = 1;
inline constexpr std::uint64_t kMostMegabytesOfNotebook = 20;
inline constexpr std::uint64_t kMostMegabytesOfInnerZip = 500;
inline constexpr std::size_t kMostProgramsOfStudent = 100;
inline constexpr std::uint64_t kMostMegabytesOfStudent = 10;

// In English and in Korean, since the page's language may change.
using Results = std::array<check::CheckResult, 2>;

// How a row counts, in the order in which groups are listed.
enum class Standing : std::uint8_t { Failed, NoVerdict, Passed, Waiting, Skipped };

struct Row {
  // What was found in the file. The page stores these by name.
  enum class State : std::uint8_t {
    Program,
    NoFile,  // the row only says that the student is in the class
    Spare,   // it names no problem, and its student has a program that is named for each
    NotProgram,
    Tools,
    Archive,
    Unreadable,
    TooLarge,
    ZipNotOpened,
    TooMuch,  // it stands for all programs of its hand-in
    Empty,
    NotText,
  };

  std::string file;
  State state = State::Program;
  std::string student{};
  bool is_nameless = false;     // `student` is then the name of a file
  std::string problem{};        // the id of one that is being marked, or empty
  std::string other_problem{};  // its number or title, if it names one that is not
  std::uint32_t arrival = 0;    // a later hand-in's is higher
  std::string time{};           // from its hand-in's record
  std::string browser{};        // from there too
  std::string language{};       // an id of kSourceLanguages
  std::string source{};
  bool is_doubtful = false;  // as NotebookProgram has it

  // The rest is not stored.
  bool is_replaced = false;
  std::optional<Results> results{};  // with the start of each of the long texts
  Text failure{};                    // why the tools could not check it

  // The whole input, answer and link. Many programs fail on the same large test.
  std::array<std::shared_ptr<const std::string>, 3> long_texts{};

  // It was handed in as work, whether or not it can be checked.
  bool is_work() const;
  bool is_unplaced() const { return state == State::Program && problem.empty(); }

  Standing standing() const;
  Text verdict_title() const;
  std::string language_title() const;

  // If it has no verdict of its own, this is one of no verdict whose message says why.
  check::CheckResult result(Language in) const;
  check::CheckResult whole_result(Language in) const;

  bool has_verdict() const;
};

// The fields of a result that Row::long_texts holds.
inline constexpr std::array kLongFields{&check::CheckResult::input, &check::CheckResult::expected,
                                        &check::CheckResult::link};

}  // namespace nimbell::marking
