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

  // A course site has put the person's name there, so it is certain.
  bool is_from_course_site = false;

  // What tells namesakes apart: their id on that site, or their part of the class.
  std::string tag{};
};

// One name has all the words of the other, as "20231234 Kim" has those of "kim".
bool may_be_one_person(std::string_view name, std::string_view other);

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
