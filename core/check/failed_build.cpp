#include "core/check/failed_build.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <span>
#include <utility>

#include "core/check/logs/python_errors.hpp"
#include "core/check/logs/readers.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::check {
namespace {

constexpr auto kOddSpaces = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00A0", "U+00A0"},
    {"\u2002", "U+2002"},
    {"\u2003", "U+2003"},
    {"\u200B", "U+200B"},
    {"\u3000", "U+3000"},
});

// Up to its first string or comment, in which anything may stand.
std::string_view code_in(std::string_view line) {
  return line.substr(0, std::min({line.find_first_of("\"#"), line.find("//"), line.find("/*")}));
}

bool has_operator(std::string_view line) {
  return line.find_first_of(";{}=") != std::string_view::npos;
}

// No language puts two names side by side, and only keywords come in a row, a few at a time.
bool is_prose(std::string_view line) {
  constexpr std::size_t kLeastWords = 5;
  const std::string_view code = code_in(line);
  if (code.starts_with("```") || line.starts_with("http")) return true;
  if (has_operator(code)) return false;
  std::size_t words = 0;
  bool follows_foreign_word = false;
  for (const auto word : std::views::split(code.substr(0, code.find('\'')), ' ')) {
    if (word.empty()) continue;
    const bool is_foreign = static_cast<unsigned char>(word.front()) >= 0x80;
    if (is_foreign && follows_foreign_word) return true;
    follows_foreign_word = static_cast<unsigned char>(word.back()) >= 0x80;
    words += std::isalnum(static_cast<unsigned char>(word.front())) != 0 ? 1 : 0;
  }
  const bool has_brackets = code.find_first_of("([<*") != std::string_view::npos;
  const bool has_keyword = logs::contains_any(
      code, {"if ", "for ", "while ", "import ", "return ", "unsigned ", "public ", "static "});
  return words >= kLeastWords && !has_brackets && (!has_keyword || code.ends_with('.'));
}

// `lines` start with that of the first error.
std::optional<Text> what_is_not_code(std::span<const std::string_view> lines) {
  constexpr std::size_t kLinesRead = 6;
  const std::string_view first = code_in(lines[0]);
  // A title is often too short to tell, and the text after it is not.
  const auto near = lines.first(has_operator(first) ? 0 : std::min(lines.size(), kLinesRead));
  const bool is_like_code = first.find_first_of("(:") != std::string_view::npos;
  const auto prose = std::ranges::find_if(near, is_prose);
  if (prose != near.end() && (prose == near.begin() || !is_like_code))
    return Text(msg::not_code, excerpt(trimmed(*prose), 40));
  for (const auto& [space, name] : kOddSpaces) {
    if (lines[0].starts_with('#') ? lines[0].contains(space) : first.contains(space))
      return Text(msg::odd_space, Text::literal(std::string(name)));
  }
  return std::nullopt;
}

}  // namespace

void explain_failed_build(const HostConfig& config, Facts& facts) {
  if (facts.marks.empty()) return;
  const Mark first = facts.marks[0];
  std::vector<std::string_view> lines;
  for (const auto line : std::views::split(config.source, '\n'))
    lines.push_back(trimmed({line.begin(), line.end()}));
  if (first.line == 0 || first.line > lines.size()) return;

  if (const auto cause = what_is_not_code(std::span(lines).subspan(first.line - 1))) {
    facts.blame({Fault::Kind::NotCode, *cause, first.line});
    facts.marks.clear();
    facts.run = {.end = Run::End::Crashed};
  } else if (config.language == "python") {
    if (const auto meaning = logs::meaning_in_python(first.message))
      facts.faults = {{Fault::Kind::Ending, *meaning, first.line}};
  }
}

}  // namespace nimbell::check
