#include <algorithm>

#include "core/check/finding.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::check {

std::string printable(std::string_view output) {
  constexpr int kMostLines = 40;
  constexpr int kLongestLine = 400;
  std::string shown;
  for (int lines = 0; !output.empty(); ++lines) {
    if (lines > 0) shown += '\n';
    if (lines == kMostLines) return shown + "…";
    std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown += excerpt(line, kLongestLine).in(Language::English);
  }
  return shown;
}

}  // namespace nimbell::check
