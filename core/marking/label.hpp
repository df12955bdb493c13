// What marking knows of a problem: the names that it goes by.
#pragma once

#include <string>
#include <vector>

#include "core/messages/text.hpp"

namespace nimbell::marking {

struct Label {
  std::string id;
  std::string variant{};  // rules of one's own
  Text title{};
  std::vector<std::string> aliases{};  // its number, and its id in the page if that differs
};

}  // namespace nimbell::marking
