// The sources that a job makes of a C or C++ program, to show by a run what its result depends on.
// Each has the program's own lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/c_source/argument_order.hpp"
#include "core/check/c_source/unset_variables.hpp"

namespace nimbell::check::c_source {

// What is not given stays as the program has it.
struct Alteration {
  std::optional<std::size_t> zeroed{};  // so many variables start as zeros, and the rest as ones
  std::optional<std::size_t> left_to_right{};  // so many calls go that way, and the rest the other
};

class Alterations {
 public:
  // The source must outlive them. Nothing is found in one of another language.
  Alterations(std::string_view language, std::string_view source);

  const Tokens& tokens() const { return tokens_; }
  const std::vector<UnsetVariable>& variables() const { return variables_; }
  const std::vector<UnorderedCall>& calls() const { return calls_; }

  // If so, a difference between two runs shows nothing.
  bool uses_chance() const;

  // Empty if that alters nothing.
  std::string source_with(const Alteration& alteration) const;

 private:
  Dialect dialect_;
  Tokens tokens_;
  std::vector<UnsetVariable> variables_;
  std::vector<UnorderedCall> calls_;
};

}  // namespace nimbell::check::c_source
