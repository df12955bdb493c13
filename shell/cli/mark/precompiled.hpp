// bits/stdc++.h, compiled once for a class. It is most of the time of each build that includes it.
#pragma once

#include <optional>

#include "core/marking/sheet.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {

class PrecompiledHeader {
 public:
  explicit PrecompiledHeader(const marking::Sheet& sheet);

  // If the row's program includes it. The first such call compiles it, where that pays and works.
  void offer_to(Program& program, const marking::Row& row);

 private:
  void compile();

  bool is_due_;
  std::optional<Scratch> folder_;
};

}  // namespace nimbell::cli
