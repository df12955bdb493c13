#include "core/problem/source_languages.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <string>

#include "core/support/characters.hpp"

namespace nimbell::check {

const SourceLanguage& source_language(std::string_view id) {
  const auto found = std::ranges::find(kSourceLanguages, id, &SourceLanguage::id);
  assert(found != kSourceLanguages.end());
  return *found;
}

std::vector<std::string> judge_flags(std::string_view id) {
  std::vector<std::string> flags;
  for (const auto flag : std::views::split(source_language(id).flags, ' '))
    flags.emplace_back(flag.begin(), flag.end());
  return flags;
}

std::optional<SourceFile> source_file_named(std::string_view name) {
  const std::string lower = in_lower_case(name);
  for (const SourceLanguage& language : kSourceLanguages) {
    for (const std::string_view ending : language.endings) {
      if (!ending.empty() && lower.ends_with(ending)) return SourceFile{language.id, ending};
    }
  }
  return std::nullopt;
}

}  // namespace nimbell::check
