#include "core/trace/outline.hpp"

#include <algorithm>
#include <ranges>

#include "core/trace/fields.hpp"

namespace nimbell::trace {
namespace {

// In the order of their enumerations.
constexpr auto kExpressionKinds = std::to_array<std::string_view>(
    {"name", "declared", "literal", "member", "index", "call", "method", "prefix", "postfix",
     "binary", "choice", "assignment", "closure"});
constexpr auto kSiteKinds = std::to_array<std::string_view>(
    {"statement", "function", "return", "break", "continue", "if", "loop", "each", "step"});

// The last kind has no name here, and stands for any other.
template <class Kind>
Kind take_kind(std::string_view& fields, std::span<const std::string_view> names) {
  return static_cast<Kind>(std::ranges::find(names, take_until(fields, '\t')) - names.begin());
}

bool has_its_operands(const Expression& expression) {
  using enum Expression::Kind;
  const std::size_t count = expression.operands.size();
  switch (expression.kind) {
    case Member:
    case Prefix:
    case Postfix: return count == 1;
    case Index:
    case Binary: return count == 2;
    case Choice: return count == 3;
    case Method: return count >= 1;
    case Assignment: return count >= 2;
    default: return true;
  }
}

Expression take_expression(std::string_view& text, int depth) {
  constexpr int kDeepest = 64;
  if (!text.starts_with("e\t") || depth > kDeepest) return {};
  std::string_view fields = take_until(text, '\n').substr(2);
  const auto tabs = std::ranges::count(fields, '\t');
  Expression made{take_kind<Expression::Kind>(fields, kExpressionKinds),
                  std::string(take_until(fields, '\t')),
                  {std::string(take_until(fields, '\t'))}};
  for (auto count = tabs - 2; count > 0; --count) {
    made.pieces.emplace_back(take_until(fields, '\t'));
    made.operands.push_back(take_expression(text, depth + 1));
  }
  if (!has_its_operands(made)) made.kind = Expression::Kind::Other;
  return made;
}

void add_parts(const Expression& expression, std::vector<const Expression*>& parts) {
  for (const Expression& operand : expression.operands) add_parts(operand, parts);
  parts.push_back(&expression);
}

void add_targets(const Expression& target, std::vector<const Expression*>& targets) {
  if (target.kind != Expression::Kind::Other) targets.push_back(&target);
  for (const Expression& part : target.operands) {
    if (target.kind == Expression::Kind::Other) add_targets(part, targets);
  }
}

void add_site(std::vector<Site>& sites, Site site) {
  const SiteId id = sites.size();
  if (site.parent >= id) site.parent = 0;
  site.function =
      sites[site.parent].kind == Site::Kind::Function ? site.parent : sites[site.parent].function;
  sites.push_back(std::move(site));
  for (SiteId inner = id; sites[inner].parent != 0 && sites[inner].kind != Site::Kind::Function;
       inner = sites[inner].parent)
    sites[sites[inner].parent].branches.at(sites[inner].is_else ? 0 : 1).push_back(id);
}

}  // namespace

std::string Expression::text() const {
  std::string whole = pieces[0];
  for (std::size_t i = 0; i < operands.size(); ++i) (whole += operands[i].text()) += pieces[i + 1];
  return whole;
}

std::vector<const Expression*> Expression::parts() const {
  std::vector<const Expression*> all;
  add_parts(*this, all);
  return all;
}

std::vector<const Expression*> Expression::targets() const {
  std::vector<const Expression*> all;
  if (kind != Kind::Assignment && !is_increment()) return all;
  const std::size_t count = kind == Kind::Assignment ? operands.size() - 1 : 1;
  for (const Expression& target : operands | std::views::take(count)) add_targets(target, all);
  return all;
}

Outline Outline::take_from(std::string_view& text) {
  Outline outline;
  if (text.starts_with("l\t")) outline.language = take_until(text, '\n').substr(2);
  while (text.starts_with("s\t")) {
    std::string_view fields = take_until(text, '\n').substr(2);
    add_site(outline.sites, {.kind = take_kind<Site::Kind>(fields, kSiteKinds),
                             .line = static_cast<Line>(take_count(fields)),
                             .parent = take_count(fields),
                             .is_else = take_count(fields) != 0,
                             .try_block = number_in(fields).value_or(0),
                             .expression = take_expression(text, 0)});
  }
  return outline;
}

bool Outline::is_within(SiteId inner, SiteId outer) const {
  while (inner > outer) inner = sites[inner].parent;
  return inner == outer;
}

SiteId Outline::left_by(SiteId jump) const {
  if (sites[jump].kind == Site::Kind::Return) return sites[jump].function;
  const bool is_break = sites[jump].kind == Site::Kind::Break;
  SiteId outer = sites[jump].parent;
  while (outer != 0 && !sites[outer].is_loop() &&
         (!is_break || sites[outer].kind != Site::Kind::Switch))
    outer = sites[outer].parent;
  return outer;
}

}  // namespace nimbell::trace
