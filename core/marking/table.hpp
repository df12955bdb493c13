// A sheet in one language, as a table of students by problems.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/marking/sheet.hpp"

namespace nimbell::marking {

struct Cell {
  Standing standing = Standing::Skipped;
  std::string text;
  std::optional<std::size_t> row{};  // of the sheet: one of the student's programs
};

struct StudentLine {
  std::string student;
  std::string note;  // such as "second hand-in"
  std::vector<Cell> cells;
  std::size_t passed = 0;
  bool has_nothing = false;  // that can be marked
};

struct Column {
  std::string title;
  std::size_t passed = 0;
};

// A file that has no result, or that may not be where it belongs.
struct Remark {
  std::size_t row;
  std::string file;
  std::string why;
};

struct Table {
  std::vector<Column> columns;
  std::vector<StudentLine> lines;  // by their names
  std::vector<Remark> questions;   // that the teacher can settle
  std::vector<Remark> unmarked;
  std::string tools;  // one sentence on all the folders that were passed over, if any were
};

Table table_of(const Sheet& sheet, Language language);

}  // namespace nimbell::marking
