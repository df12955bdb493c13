// Tells from the paths of a class's files whose each is, and which problem it is for.
// docs/marking.md has the layouts.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/marking/file_kinds.hpp"
#include "core/marking/label.hpp"

namespace nimbell::marking {

struct PathToPlace {
  std::string path;
  FileKind kind = FileKind::Program;
  bool is_loose = false;  // it was given by itself, and not in a folder or a zip
};

struct Placement {
  std::string student;             // empty if the path does not say
  std::string tag;                 // which tells namesakes apart
  std::set<std::string> problems;  // all that it names: ids, or a judge's numbers
  bool is_from_course_site = false;
};

struct Course {
  std::span<const Label> problems;  // that are being marked
  std::span<const Label> others;    // that a file may name by mistake
  std::set<std::string> students;   // who have handed in before
};

std::vector<Placement> place(std::span<const PathToPlace> files, const Course& course);

}  // namespace nimbell::marking
