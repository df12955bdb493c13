// The text of a program's lines, for the few things that its recording cannot tell.
#pragma once

#include <string_view>
#include <vector>

#include "core/trace/recording.hpp"

namespace nimbell::trace {

class SourceLines {
 public:
  // The source must outlive it.
  explicit SourceLines(std::string_view source);

  // Without its indentation and its comment. Empty for a line that the source lacks.
  std::string_view code_at(Line line) const;
  std::size_t indent_at(Line line) const;
  std::string_view first_word_at(Line line) const;

 private:
  std::string_view whole(Line line) const;

  std::vector<std::string_view> lines_;
};

}  // namespace nimbell::trace
