// Wrong programs, each a plain solution with one slip. They share no code with the core.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nimbell::mutants {

// All the numbers of an input, in order.
using Numbers = std::vector<int>;
using Program = std::function<std::string_view(const Numbers&)>;

struct Mutant {
  std::string name;
  Program run;
};

struct Programs {
  Program right;
  std::vector<Mutant> wrong;
};

Programs halli_galli_programs();
Programs fimber_programs();
Programs stone_towers_programs();

}  // namespace nimbell::mutants
