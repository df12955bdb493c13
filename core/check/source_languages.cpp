#include "core/check/source_languages.hpp"

#include <algorithm>
#include <cassert>
#include <string>

#include "core/support/letter_case.hpp"

namespace nimbell::check {

const SourceLanguage& source_language(std::string_view id) {
  const auto found = std::ranges::find(kSourceLanguages, id, &SourceLanguage::id);
  assert(found != kSourceLanguages.end());
  return *found;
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
