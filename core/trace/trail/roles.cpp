#include "core/trace/trail/roles.hpp"

#include <algorithm>
#include <vector>

namespace nimbell::trace {
namespace {

// Of an input, or of a value as it is spelt.
std::vector<std::string> words_in(std::string_view text) {
  constexpr std::string_view kBetween = " \n\",[]";
  std::string plain(text);
  for (std::size_t at = 0; (at = plain.find("\\n", at)) != std::string::npos;)
    plain.replace(at, 2, " ");
  std::vector<std::string> words;
  for (std::size_t at = 0; (at = plain.find_first_not_of(kBetween, at)) != std::string::npos;
       at += words.back().size())
    words.push_back(plain.substr(at, plain.find_first_of(kBetween, at) - at));
  std::erase(words, "…");
  return words;
}

bool has_part(const Expression& expression, Expression::Kind kind) {
  return std::ranges::count(expression.parts(), kind, &Expression::kind) > 0;
}

// `i < n`, `for x in range(n)`, `while queue` and their like.
bool is_plain_loop(const Site& site, const Site& before) {
  const Expression& head = site.expression;
  if (site.kind == Site::Kind::Each)
    return !has_part(head, Expression::Kind::Binary) && !has_part(head, Expression::Kind::Literal);
  if (head.kind != Expression::Kind::Binary) return !has_part(head, Expression::Kind::Binary);
  const auto is_worked_out = [](const Expression& side) {
    return has_part(side, Expression::Kind::Binary);
  };
  const Expression& first = before.expression;
  const std::string start =
      before.kind == Site::Kind::Step && first.kind == Expression::Kind::Assignment
          ? first.operands.back().text()
          : "";
  const bool counts_up = head.label == (start == "1" ? "<=" : "<") &&
                         (start == "0" || start == "1") &&
                         head.operands[0].kind == Expression::Kind::Name &&
                         head.operands[1].kind != Expression::Kind::Literal;
  const bool empties = head.label == ">" && head.operands[1].label == "0" &&
                       head.operands[0].kind != Expression::Kind::Name;
  return (counts_up || empties) && std::ranges::none_of(head.operands, is_worked_out);
}

bool steps_by_one(const Expression& statement) {
  return statement.is_increment() ||
         (statement.label == "+=" && statement.operands.back().label == "1");
}

bool is_blank(const Write& write) {
  const Datum& value = write.after;
  const bool is_zeros = value.kind == Datum::Kind::List &&
                        value.spelt.find_first_of("123456789Tt") == std::string::npos;
  return is_zeros || (!write.place.cell && (value.truth() == false || value.spelt == "\"\""));
}

// Indices, texts and the container that it adds to do not count.
bool works_on_values(const Execution& execution, bool is_assignment) {
  return std::ranges::any_of(execution.reads, [&](const Read& read) {
    const bool is_written = std::ranges::any_of(
        execution.writes, [&](const Write& write) { return write.place.overlaps(read.place); });
    return read.value.is_known() && !read.is_index && !read.value.spelt.contains('"') &&
           (is_assignment || !is_written || read.is_target);
  });
}

}  // namespace

Roles::Roles(const Dependences& graph, std::string_view input) : graph_(graph) {
  constexpr std::size_t kLongestRead = 100'000;
  for (std::string& word : words_in(input.substr(0, kLongestRead))) given_.insert(std::move(word));
}

bool Roles::is_from_input(const Datum& value) const {
  std::vector<std::string> words = words_in(value.spelt);
  // A long text is cut short, and an array has room to spare.
  if (value.kind == Datum::Kind::Other && words.size() > 1) words.pop_back();
  if (value.kind == Datum::Kind::List) std::erase(words, "0");
  return !words.empty() &&
         std::ranges::all_of(words, [&](const std::string& word) { return given_.contains(word); });
}

Role Roles::of(ExecutionId id) const {
  const Execution& execution = graph_[id];
  const Site& site = graph_.site_of(id);
  if (execution.kind == Execution::Kind::Entry) return Role::Call;
  if (execution.kind != Execution::Kind::Statement) {
    const auto is_filled = [](const Write& write) {
      return write.after.kind == Datum::Kind::List &&
             write.after.spelt.find_first_of("123456789") != std::string::npos;
    };
    return std::ranges::any_of(execution.writes, is_filled) ? Role::Constant : Role::Declaration;
  }
  if (execution.has_thrown) return Role::Decision;
  if (site.is_loop())
    return is_plain_loop(site, graph_.outline()[execution.site - 1]) ? Role::PlainLoop
                                                                     : Role::Decision;
  if (site.kind == Site::Kind::Step) return Role::Counter;
  if (site.is_decision()) return Role::Decision;
  if (!site.is_jump()) return of_statement(execution, site.expression);
  if (site.expression.text().empty()) return Role::Plumbing;
  return execution.read_by(site.expression) != nullptr ? Role::Copy : Role::Working;
}

Role Roles::of_statement(const Execution& execution, const Expression& statement) const {
  const std::vector<Write>& writes = execution.writes;
  const auto shows = [](const Write& write) { return write.after.is_known(); };
  if (execution.takes_input) return Role::Input;
  if (std::ranges::none_of(writes, shows)) return writes.empty() ? Role::Working : Role::Plumbing;

  const bool is_assignment =
      statement.kind == Expression::Kind::Assignment && statement.label == "=";
  if (is_assignment && execution.read_by(statement.operands.back()) != nullptr) return Role::Copy;
  if (steps_by_one(statement)) return Role::Tally;
  const bool has_call = std::ranges::any_of(statement.parts(), &Expression::is_call);
  const auto takes_input = [&](const Write& write) {
    return !write.after.is_known() ||
           is_from_input(write.appended_at ? Datum::of(write.appended) : write.after);
  };
  const bool has_operands = works_on_values(execution, is_assignment);
  if (has_call && !has_operands && std::ranges::all_of(writes, takes_input)) return Role::Input;

  const bool makes = has_part(statement, Expression::Kind::Assignment) ||
                     has_part(statement, Expression::Kind::Declared);
  const bool is_new =
      std::ranges::none_of(writes, [](const Write& write) { return write.before.is_known(); });
  const bool is_worked_out = has_part(statement, Expression::Kind::Method) ||
                             (has_operands && writes[0].after.kind != Datum::Kind::List);
  if (makes && !has_part(statement, Expression::Kind::Assignment)) return Role::Declaration;
  if (makes && is_new && !is_worked_out && std::ranges::all_of(writes, is_blank))
    return Role::Declaration;
  if (!makes || has_call || has_operands) return Role::Working;
  const bool is_decided =
      execution.governor && graph_.site_of(*execution.governor).kind == Site::Kind::If;
  return is_decided ? Role::Tally : Role::Constant;
}

}  // namespace nimbell::trace
