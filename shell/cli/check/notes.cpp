#include "shell/cli/check/notes.hpp"

#include <map>

#include "core/check/logs/readers.hpp"

namespace nimbell::cli {

Notes take_notes(std::string& log) {
  using namespace check::logs;
  using enum check::SourceFix::Kind;
  constexpr std::string_view kMarker = "nimbell-note ";
  static const std::map<std::string_view, check::SourceFix::Kind> kKinds{
      {"mainClass", MainClass},   {"publicClass", PublicClass}, {"newerFeature", NewerFeature},
      {"annotation", Annotation}, {"module", Module},
  };

  Notes notes;
  std::string rest(before(log, kMarker));
  for (std::string_view text = from(log, kMarker); !text.empty();) {
    const std::string_view note = between(text, kMarker, "\n");
    const std::string_view kind = before(note, " ");
    const std::string_view place = after(note, " ");
    notes.has_uncaught |= kind == "uncaught";
    if (kKinds.contains(kind))
      notes.fixes.push_back({kKinds.at(kind), std::string(after(place, " ")), leading_line(place)});
    text = after(text, "\n");
    rest += before(text, kMarker);
    text = from(text, kMarker);
  }
  log = std::move(rest);
  return notes;
}

std::vector<check::SourceFix> ambiguous_names(std::string_view log) {
  using namespace check::logs;
  std::vector<check::SourceFix> fixes;
  for (const std::string_view line : lines_of(log)) {
    const std::string_view quoted = between(line, "reference to ", " is ambiguous");
    // GCC's quotation marks are curly, and Clang's straight.
    const std::string_view name =
        quoted.starts_with('\'') ? between(quoted, "'", "'") : between(quoted, "‘", "’");
    if (line.contains(" is ambiguous") && !name.empty())
      fixes.push_back({check::SourceFix::Kind::OlderStandard, std::string(name)});
  }
  return fixes;
}

}  // namespace nimbell::cli
