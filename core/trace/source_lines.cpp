#include "core/trace/source_lines.hpp"

#include <algorithm>

namespace nimbell::trace {

SourceLines::SourceLines(std::string_view source) {
  while (!source.empty()) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(line.size() + 1, source.size()));
    lines_.push_back(line.substr(0, std::min(line.find("//"), line.find('#'))));
  }
}

std::string_view SourceLines::whole(Line line) const {
  return line >= 1 && line <= lines_.size() ? lines_[line - 1] : std::string_view();
}

std::size_t SourceLines::indent_at(Line line) const {
  return std::min(whole(line).find_first_not_of(" \t"), whole(line).size());
}

std::string_view SourceLines::code_at(Line line) const {
  return whole(line).substr(indent_at(line));
}

std::string_view SourceLines::first_word_at(Line line) const {
  return code_at(line).substr(0, code_at(line).find_first_of(" ([."));
}

}  // namespace nimbell::trace
