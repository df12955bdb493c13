// What the name of one folder or file says: a problem, a person, both or neither.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "core/marking/label.hpp"

namespace nimbell::marking {

struct PathName {
  std::set<std::string> problems{};  // their ids, or a judge's number that none of them has

  // What is left without those and without words such as "main" or "week 3".
  std::string person{};

  // Four or five digits in `person`, which may be a judge's number as well as a student's.
  std::string number{};
  std::string person_without_number{};

  // Moodle and Canvas put this beside the person's name.
  std::string course_id{};
};

class NameReader {
 public:
  // Where two labels have one name, it is the earlier one's.
  explicit NameReader(std::span<const Label> labels);

  // `name` has no slash and no ending.
  PathName read(std::string_view name) const;

 private:
  std::map<std::string, std::string> ids_;  // by their names, without spaces or punctuation
};

}  // namespace nimbell::marking
