// What marking knows of a problem: the names that it goes by.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/messages/text.hpp"

namespace nimbell::marking {

struct Label {
  std::string id;
  std::string variant{};  // rules of one's own
  Text title{};
  std::vector<std::string> aliases{};  // first its number, if it has one

  bool goes_by(const std::string& name) const {
    return id == name || std::ranges::count(aliases, name) > 0;
  }
};

}  // namespace nimbell::marking
