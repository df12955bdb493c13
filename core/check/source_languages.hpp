// The languages that programs are checked in. Both hosts tell them by these file endings, and
// neither builds without a toolchain for each.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace nimbell::check {

struct SourceLanguage {
  std::string_view id;
  std::array<std::string_view, 4> endings;  // in any letter case
};

inline constexpr auto kSourceLanguages = std::to_array<SourceLanguage>({
    {"cpp", {".cpp", ".cc", ".cxx", ".c++"}},
    {"c", {".c"}},
    {"python", {".py"}},
    {"java", {".java"}},
    {"javascript", {".js", ".cjs", ".mjs"}},
});

struct SourceFile {
  std::string_view language;
  std::string_view ending;  // as the table spells it
};

std::optional<SourceFile> source_file_named(std::string_view name);

}  // namespace nimbell::check
