// A class's files, each with its student, its problem and its result. It runs nothing: a host asks
// what is next, and hands in the results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/marking/label.hpp"
#include "core/marking/row.hpp"

namespace nimbell::marking {

// Unless it is given, a mark's seed is drawn from between these.
inline constexpr std::uint64_t kLeastSeed = 100'000;
inline constexpr std::uint64_t kMostSeed = 999'999;

class Sheet {
 public:
  // `rows` are those of an earlier sheet.
  Sheet(std::vector<Label> problems, std::uint64_t seed, std::vector<Row> rows = {});

  // A batch's. For each problem, a student's later hand-in replaces the earlier one.
  void add(std::vector<Row> rows);

  // Someone who is yet to hand in.
  void add_student(const std::string& name);
  void remove_student(const std::string& name);

  // The teacher's own word on a file.
  void assign(std::size_t row, const std::string& student, const std::string& problem);
  void remove(std::size_t row);

  void set_results(std::size_t row, Results results);
  void set_failure(std::size_t row, Text why);

  std::span<const Label> problems() const { return problems_; }
  std::uint64_t seed() const { return seed_; }
  std::span<const Row> rows() const { return rows_; }
  std::set<std::string> students() const;
  Text title_of(const Row& row) const;  // of its problem

  // One problem's programs come together.
  std::optional<std::size_t> next_waiting() const;

  // "3 of 15, about 2 min left: ", to go before the progress of the program that is next.
  // `seconds_each` is how long one has taken so far, or 0.
  Text progress(double seconds_each) const;
  double share_done() const;

  // A failure outweighs a program with no verdict, and a student with nothing to mark is one such.
  enum class Outcome : std::uint8_t { NoPrograms, AllPass, SomeFail, NoVerdict };
  Outcome outcome() const;

 private:
  bool has_already(const Row& row) const;
  void name_after_file(Row& row, std::uint32_t first_arrival) const;
  void find_replaced();
  std::size_t count(Standing standing) const;
  std::size_t programs() const;

  std::vector<Label> problems_;
  std::uint64_t seed_;
  std::vector<Row> rows_;
};

}  // namespace nimbell::marking
