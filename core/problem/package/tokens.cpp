#include "core/problem/package/tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>
#include <set>

#include "core/messages/catalogue/packages.hpp"
#include "core/problem/problem.hpp"
#include "core/support/characters.hpp"

namespace nimbell::check {
namespace {

bool is_white(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

// Empty at the text's end.
std::string_view take_token(std::string_view& text) {
  const auto start = std::ranges::find_if_not(text, is_white);
  const auto end = std::find_if(start, text.end(), is_white);
  text = {end, text.end()};
  return {start, end};
}

std::optional<double> finite_number(std::string_view token) {
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool is_number = !text.empty() && *end == '\0' && std::isfinite(value);
  return is_number ? std::optional(value) : std::nullopt;
}

bool are_alike(std::string_view due, std::string_view token, const TokenRule& rule) {
  if (due == token) return true;
  if (!rule.is_case_sensitive && in_lower_case(due) == in_lower_case(token)) return true;
  if (!rule.absolute_tolerance && !rule.relative_tolerance) return false;
  const auto right = finite_number(due);
  const auto given = finite_number(token);
  if (!right || !given) return false;
  return std::abs(*right - *given) <=
         std::max(rule.absolute_tolerance.value_or(0),
                  rule.relative_tolerance.value_or(0) * std::abs(*right));
}

// Stray spaces in a typed answer are not enough: its lines must be indented unevenly, or have gaps.
bool is_drawing(std::string_view answer) {
  std::set<std::size_t> indents;
  std::size_t with_gaps = 0;
  for (const auto piece : std::views::split(answer, '\n')) {
    const std::string_view line = trimmed({piece.begin(), piece.end()});
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    if (indent > 0) indents.insert(indent);
    if (line.substr(indent).contains("  ")) ++with_gaps;
  }
  return indents.size() > 1 || with_gaps > 1;
}

// The white space between two tokens. What ends a line cannot be seen, and never counts.
std::string spacing_in(std::string_view gap) {
  const auto breaks = static_cast<std::size_t>(std::ranges::count(gap, '\n'));
  return std::string(breaks, '\n') += gap.substr(gap.rfind('\n') + 1);
}

// The token is a view into the text.
std::string_view before_token(std::string_view text, std::string_view token) {
  return text.substr(0, static_cast<std::size_t>(token.data() - text.data()));
}

// From 1.
std::size_t place_in_line(std::string_view text, std::string_view token) {
  std::string_view before = before_token(text, token);
  before.remove_prefix(before.rfind('\n') + 1);
  std::size_t place = 1;
  while (!take_token(before).empty()) ++place;
  return place;
}

}  // namespace

Result<TokenRule> TokenRule::of_kattis(std::span<const std::string> arguments) {
  TokenRule rule{.is_case_sensitive = false, .spacing = Spacing::Ignored};
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string& flag = arguments[at];
    const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    const auto value = at + 1 < arguments.size() ? finite_number(arguments[at + 1]) : std::nullopt;
    if (flag == "case_sensitive") {
      rule.is_case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      rule.spacing = Spacing::Counted;
    } else if ((is_absolute || is_relative) && value) {
      if (is_absolute) rule.absolute_tolerance = value;
      if (is_relative) rule.relative_tolerance = value;
      ++at;
    } else {
      return failure("bad_problem", Text(msg::package::bad_flag, excerpt(flag)));
    }
  }
  return rule;
}

std::optional<Text> difference_between(std::string_view answer, std::string_view output,
                                       const TokenRule& rule) {
  namespace say = msg::package;
  using enum TokenRule::Spacing;
  const std::string_view whole = output;
  const auto line_of = [&](std::string_view token) {
    return Text::literal(std::to_string(1 + std::ranges::count(before_token(whole, token), '\n')));
  };
  const bool counts_spacing =
      rule.spacing == Counted || (rule.spacing == InDrawings && is_drawing(answer));
  std::optional<Text> of_spacing;
  while (true) {
    const auto [answer_rest, output_rest] = std::pair(answer, output);
    const std::string_view due = take_token(answer);
    const std::string_view token = take_token(output);
    if (due.empty() && token.empty()) return of_spacing;
    if (token.empty()) return Text(say::output_ends, excerpt(due));
    if (due.empty()) return Text(say::output_goes_on, line_of(token), excerpt(token));
    if (!are_alike(due, token, rule)) {
      return Text(say::token_differs, line_of(token), place_in_line(whole, token),
                  excerpt(token, 40), excerpt(due, 40));
    }
    if (!counts_spacing || of_spacing) continue;
    const std::string_view due_gap = before_token(answer_rest, due);
    const std::string_view gap = before_token(output_rest, token);
    if (rule.spacing == Counted ? due_gap != gap : spacing_in(due_gap) != spacing_in(gap))
      of_spacing = Text(say::spacing_differs, line_of(token));
  }
}

}  // namespace nimbell::check
