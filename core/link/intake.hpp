// The way in for what a user gives, an input or a link: it is decoded once and parsed once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/link/codec.hpp"
#include "core/playground/engine.hpp"

namespace nimbell {

// What a link holds or, for a plain input, the problem and the variant with an empty text.
// The options win over a link's own choices.
Result<Link> interpret(const Source& source, const Options& options, Games games);

struct Intake {
  InstancePtr instance;
  std::vector<Diagnostic> warnings;
  bool hide_answer = false;
  Progress progress{};

  // With the warnings.
  Report solve(Detail detail) const;
};

Result<Intake> take_in(const Source& source, const Options& options, Games games);

// The bytes may be in any of the encodings of encoding.hpp.
Result<Intake> take_in(std::string_view bytes, const Options& options, Games games);

}  // namespace nimbell
