// The record in a hand-in's zip, which says whose it is and which program is for which problem.
// docs/links.md has the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimbell::marking {

inline constexpr std::string_view kRecordName = "nimbell-handin.txt";

struct HandedIn {
  std::string problem;  // its id in the page
  std::string variant;
  std::string file;  // empty if the student has no program for it

  bool operator==(const HandedIn&) const = default;
};

struct HandIn {
  std::string student;
  std::string homework;  // its title
  std::string time;      // ISO 8601 in UTC, so that a later one sorts later
  std::vector<HandedIn> programs;
  std::string browser{};  // a random id, by which two students of one name are noticed

  bool operator==(const HandIn&) const = default;
};

std::string write_record(const HandIn& hand_in);

// Nothing if it is no record, or is of a later version.
std::optional<HandIn> read_record(std::string_view bytes);

}  // namespace nimbell::marking
