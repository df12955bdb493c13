// The files of a group, and what has become of each. It reads and runs nothing: a host offers it
// names, and hands in what it asks for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/result.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::marking {

inline constexpr std::size_t kMostFiles = 5'000;
inline constexpr std::uint64_t kMostMegabytes = 100;
inline constexpr std::uint64_t kMostMegabytesOfProgram = 1;

// In English and in Korean, since the page's language may change.
using Results = std::array<check::CheckResult, 2>;

struct Row {
  enum class State : std::uint8_t {
    Skipped,  // it is no program
    Waiting,
    Uncheckable,  // which is no fault of the program's, and no pass either
    Checked,
  };

  std::string file;
  std::string language{};  // an id of kSourceLanguages
  State state = State::Skipped;
  Text note{};  // why it has no results
  std::string source{};
  Results results{};

  // One of no verdict, with the note for its message, unless the row is checked.
  check::CheckResult result(Language in) const;
};

// What the host is to do with a file.
enum class Want : std::uint8_t { Nothing, Text, Entries };

// A file, before any of it is read.
struct Offer {
  std::string zip;   // the name of the one that holds it, if any
  std::string path;  // from the top of that zip, or else as it is to be shown
  std::uint64_t bytes = 0;

  std::string name() const { return zip.empty() ? path : zip + '/' + path; }
};

// A host offers the files of a folder or a zip in the order of their names, and a hidden folder as
// one file.
class Sheet {
 public:
  // An entry of a zip is offered with the size that it claims. After a failure, the host goes back
  // to a copy of the sheet or gives up.
  Result<Want> offer(const Offer& offer);

  // For a file whose text was wanted. Nothing if it, or a zip, could not be read.
  void add(std::string file, std::optional<std::string_view> bytes);

  void set_results(std::size_t row, Results results);
  void set_uncheckable(std::size_t row, Text why);

  std::span<const Row> rows() const { return rows_; }
  std::optional<std::size_t> next_waiting() const;

  // "3 of 15: ", to go before the progress of the program that is next.
  Text progress() const;
  double share_done() const;

  // A failure outweighs a program with no verdict.
  enum class Outcome : std::uint8_t { NoPrograms, AllPass, SomeFail, NoVerdict };
  Outcome outcome() const;

 private:
  void keep(Row row);
  std::size_t count(Row::State state) const;
  std::size_t programs() const { return rows_.size() - count(Row::State::Skipped); }

  std::vector<Row> rows_;
  std::size_t offered_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace nimbell::marking
