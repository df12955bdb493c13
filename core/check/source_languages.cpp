#include "core/check/source_languages.hpp"

#include <string>

#include "core/text/letter_case.hpp"

namespace nimbell::check {

std::optional<SourceFile> source_file_named(std::string_view name) {
  const std::string lower = in_lower_case(name);
  for (const auto& [id, endings] : kSourceLanguages) {
    for (const std::string_view ending : endings) {
      if (!ending.empty() && lower.ends_with(ending)) return SourceFile{id, ending};
    }
  }
  return std::nullopt;
}

}  // namespace nimbell::check
