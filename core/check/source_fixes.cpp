#include "core/check/source_fixes.hpp"

#include <algorithm>

#include "core/messages/catalogue/before_submit.hpp"
#include "core/messages/catalogue/verdicts.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::check {
namespace {

// A program's runs could otherwise report any number.
constexpr std::size_t kMostFixes = 20;
constexpr int kLongestFixName = 120;

std::vector<Text> changes_for(const SourceFix& fix, const Text& version) {
  using enum SourceFix::Kind;
  const Text name = excerpt(fix.name, kLongestFixName);
  const std::size_t dot = fix.name.rfind('.');
  const std::string class_name = fix.name.substr(dot + 1);

  switch (fix.kind) {
    case GetsSupplied: return {msg::submit::gets};
    case OlderStandard: return {{msg::submit::name_taken, name}};
    case NewerFeature: return {{msg::submit::newer, version, name}};
    case Annotation: return {{msg::submit::annotation, version, name}};
    case Module: return {{msg::submit::module, version}};
    case PublicClass: return {{msg::submit::public_class, excerpt(class_name)}};
    case MainClass: {
      std::vector<Text> changes;
      if (dot != std::string::npos)
        changes.emplace_back(msg::submit::package, excerpt(fix.name.substr(0, dot)));
      if (class_name != "Main") changes.emplace_back(msg::submit::main_class, excerpt(class_name));
      return changes;
    }
    default: return {};
  }
}

}  // namespace

void SourceFixes::note(const SourceFix& fix, std::string_view language) {
  judges_version_ = source_language(language).version;
  if (fixes_.size() < kMostFixes) fixes_.insert(fix);
}

std::vector<Text> SourceFixes::before_submit() const {
  std::vector<SourceFix> by_line(fixes_.begin(), fixes_.end());
  std::ranges::stable_sort(by_line, {}, &SourceFix::line);
  std::vector<Text> lines;
  for (const SourceFix& fix : by_line) {
    for (const Text& change : changes_for(fix, Text::literal(std::string(judges_version_)))) {
      lines.push_back(
          fix.line ? Text(msg::at_line, Text::literal(std::to_string(fix.line.value_or(0))), change)
                   : change);
    }
  }
  return lines;
}

std::vector<Text> SourceFixes::caveats() const {
  if (!fixes_.contains({SourceFix::Kind::MainTyped})) return {};
  return {msg::main_typed};
}

}  // namespace nimbell::check
