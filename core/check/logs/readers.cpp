#include "core/check/logs/readers.hpp"

#include <algorithm>
#include <charconv>

#include "core/messages/catalogue/faults.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::check::logs {

std::string_view from(std::string_view text, std::string_view marker) {
  return text.substr(std::min(text.find(marker), text.size()));
}

std::string_view from_last(std::string_view text, std::string_view marker) {
  return text.substr(std::min(text.rfind(marker), text.size()));
}

std::string_view after(std::string_view text, std::string_view marker) {
  const std::string_view rest = from(text, marker);
  return rest.substr(std::min(marker.size(), rest.size()));
}

std::string_view between(std::string_view text, std::string_view open, std::string_view close) {
  return before(after(text, open), close);
}

std::string_view before(std::string_view text, std::string_view marker) {
  return text.substr(0, text.find(marker));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text = after(text, "\n")) lines.push_back(before(text, "\n"));
  return lines;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.contains(part); });
}

std::optional<Line> leading_line(std::string_view text) {
  Line line = 0;
  std::from_chars(text.data(), text.data() + text.size(), line);
  return line == 0 ? std::nullopt : std::optional(line);
}

std::optional<Line> first_line_in(std::string_view text, std::string_view file) {
  if (file.empty()) return std::nullopt;
  const std::string place = std::string(file) + ':';
  for (std::size_t at = 0; (at = text.find(place, at)) != std::string_view::npos; ++at) {
    if (at > 0 && !std::string_view("/ (\n").contains(text[at - 1])) continue;
    if (const auto line = leading_line(text.substr(at + place.size()))) return line;
  }
  return std::nullopt;
}

std::optional<Line> recurring_line(std::string_view frames, std::string_view file) {
  std::vector<Line> lines;
  for (const std::string_view frame : lines_of(frames)) {
    if (const auto line = first_line_in(frame, file)) lines.push_back(*line);
  }
  std::ranges::sort(lines);
  const auto twice = std::ranges::adjacent_find(lines);
  return twice == lines.end() ? std::nullopt : std::optional(*twice);
}

Text quoted(std::string_view words) {
  constexpr int kLongest = 160;
  return excerpt(before(words, "\n"), kLongest);
}

Fault uncaught(std::string_view exception, std::optional<Line> line) {
  const Text name = quoted(before(exception, ": "));
  const std::string_view detail = after(before(exception, "\n"), ": ");
  return {Fault::Kind::Ending,
          detail.empty() ? Text(msg::fault::uncaught, name)
                         : Text(msg::fault::uncaught_with_detail, name, quoted(detail)),
          line};
}

Fault opens_file(std::string_view name, std::optional<Line> line) {
  return {Fault::Kind::OpensFile, {msg::fault::opens_file, quoted(name)}, line};
}

Fault out_of_memory(const LoggedProgram& program, std::optional<Line> line) {
  return {Fault::Kind::Memory, {msg::fault::memory, program.megabytes}, line};
}

}  // namespace nimbell::check::logs
