#include "core/marking/hand_in.hpp"

#include <algorithm>
#include <initializer_list>
#include <ranges>

#include "core/input/source.hpp"
#include "core/problem/problem.hpp"

namespace nimbell::marking {
namespace {

constexpr std::string_view kFormat = "nimbell-handin";
constexpr std::string_view kVersion = "1";

// A user's words must not end a field or a line.
std::string line_of(std::initializer_list<std::string_view> fields) {
  std::string line;
  for (const std::string_view field : fields) {
    for (const char c : field) line += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    line += '\t';
  }
  line.back() = '\n';
  return line;
}

std::vector<std::string> fields_of(std::string_view line) {
  std::vector<std::string> fields;
  for (const auto field : std::views::split(line, '\t'))
    fields.emplace_back(check::trimmed({field.begin(), field.end()}));
  // An editor may have cut the empty ones off.
  fields.resize(4);
  return fields;
}

}  // namespace

std::string write_record(const HandIn& hand_in) {
  std::string text = line_of({kFormat, kVersion}) + line_of({"student", hand_in.student}) +
                     line_of({"homework", hand_in.homework}) + line_of({"time", hand_in.time}) +
                     line_of({"browser", hand_in.browser});
  for (const auto& [problem, variant, file] : hand_in.programs)
    text += line_of({"problem", problem, variant, file});
  return text;
}

std::optional<HandIn> read_record(std::string_view bytes) {
  const auto source = Source::decode(bytes);
  if (!source) return std::nullopt;
  HandIn hand_in;
  bool is_known = false;
  std::string text(source->text());
  std::ranges::replace(text, '\r', '\n');
  for (const auto line : std::views::split(text, '\n')) {
    const std::vector<std::string> fields = fields_of({line.begin(), line.end()});
    const std::string& key = fields[0];
    if (key == kFormat) is_known = fields[1] == kVersion;
    if (key == "student") hand_in.student = fields[1];
    if (key == "homework") hand_in.homework = fields[1];
    if (key == "time") hand_in.time = fields[1];
    if (key == "browser") hand_in.browser = fields[1];
    if (key == "problem") hand_in.programs.push_back({fields[1], fields[2], fields[3]});
  }
  return is_known && !hand_in.student.empty() ? std::optional(hand_in) : std::nullopt;
}

}  // namespace nimbell::marking
