#include "core/check/c_source/argument_order.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

namespace nimbell::check::c_source {
namespace {

using Names = std::set<std::string_view>;

class CallFinder {
 public:
  CallFinder(const Tokens& tokens, Dialect dialect) : tokens_(tokens), dialect_(dialect) {
    const Tokens whole(tokens.source(), Tokens::Directives::Kept);
    for (std::size_t at = 2; at < whole.size(); ++at) {
      const bool is_attached = whole[at - 1].data() + whole[at - 1].size() == whole[at].data();
      if (whole[at - 2] == "define" && whole[at] == "(" && is_attached)
        macros_.insert(whole[at - 1]);
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) learn_name(at);
  }

  std::optional<UnorderedCall> call_ending_at(std::size_t close) const {
    const std::size_t open = tokens_.partner(close);
    if (tokens_[close] != ")" || open == close || !tokens_.is_in_function(close)) return {};
    const std::vector<Span> arguments = tokens_.split({open + 1, close});
    const std::size_t first = start_of_callee(open);
    if (first == open || macros_.contains(tokens_[open - 1]) || !may_interfere(arguments))
      return {};

    const std::size_t type = start_of_callee(first);
    const bool is_declaration =
        type < first && tokens_.starts_statement(type) && tokens_[close + 1] == ";";
    // The altered call gives a copy of its result, which must not be what is then changed.
    if (tokens_.is_any(close + 1, {".", "[", "{", "=", "++", "--"})) return {};

    UnorderedCall call{tokens_.line(open),
                       {is_declaration ? type : first, close + 1},
                       {},
                       dialect_ == Dialect::C || taking_values_.contains(tokens_[open - 1]),
                       is_declaration};
    const Names changed = changed_in({open, close});
    for (const Span& argument : arguments) {
      if (!can_be_kept(argument)) return {};
      const std::string_view only =
          argument.end == argument.first + 1 ? tokens_[argument.first] : "";
      if (only.empty() || changed.contains(only) || globals_.contains(only))
        call.arguments.push_back({argument, changed.contains(only)});
    }
    return call;
  }

 private:
  void learn_name(std::size_t at) {
    if (!tokens_.is_word(at)) return;
    const std::string_view name = tokens_[at];
    if (tokens_[at + 1] == "=" && tokens_[at + 2] == "[") with_effects_.insert(name);
    if (tokens_[at + 1] == "(" && tokens_.ends_parameters(tokens_.partner(at + 1))) {
      with_effects_.insert(name);
      if (!tokens_.has({at, tokens_.partner(at + 1)}, {"&", "&&"})) taking_values_.insert(name);
    }
    if (tokens_.parent(at) == tokens_.size() && tokens_.is_any(at + 1, {",", ";", "=", "["}))
      globals_.insert(name);
  }

  bool is_name(std::size_t at) const {
    return tokens_.is_word(at) &&
           !tokens_.is_any(at, {"if", "else", "for", "while", "do", "switch", "return", "sizeof",
                                "decltype", "throw", "new", "and", "or", "not", "xor"});
  }

  // The "<" of the template's arguments that end there, or else `close` itself.
  std::size_t start_of_template(std::size_t close) const {
    std::size_t depth = 0;
    for (std::size_t at = close;
         tokens_.is_word(at) || tokens_.is_any(at, {"<", ">", ">>", ",", "::", "*"}); --at) {
      if (tokens_[at].starts_with('>')) depth += tokens_[at].size();
      if (tokens_[at] == "<" && --depth == 0) return at;
    }
    return close;
  }

  // Of a name such as `decks[i].push` or `std::pair<int, int>`. It is `end` if none ends there.
  std::size_t start_of_callee(std::size_t end) const {
    for (std::size_t at = end - 1;; at -= 2) {
      while (at < end - 1 && tokens_[at] == "]" && tokens_.partner(at) < at)
        at = tokens_.partner(at) - 1;
      if (tokens_.is_any(at, {">", ">>"}) && start_of_template(at) < at)
        at = start_of_template(at) - 1;
      if (!is_name(at)) return end;
      if (!tokens_.is_any(at - 1, {".", "->", "::"})) return tokens_[at - 1] == "new" ? at - 1 : at;
    }
  }

  bool is_call(std::size_t at) const { return is_name(at) && tokens_[at + 1] == "("; }

  bool has_effect(std::size_t at) const {
    return is_call(at) && (with_effects_.contains(tokens_[at]) || macros_.contains(tokens_[at]));
  }

  Names changed_in(Span span) const {
    Names changed;
    for (std::size_t at = span.first; at < span.end; ++at) {
      const std::size_t after = tokens_[at + 1] == "[" ? tokens_.partner(at + 1) + 1 : at + 1;
      if (is_name(at) &&
          (tokens_.is_any(at - 1, {"++", "--"}) || tokens_.is_any(after, {"++", "--"})))
        changed.insert(tokens_[at]);
    }
    return changed;
  }

  // One argument steps a variable that another names, or calls what may change a value of another.
  bool may_interfere(const std::vector<Span>& arguments) const {
    for (const Span& one : arguments) {
      const Names changed = changed_in(one);
      bool calls = false;
      for (std::size_t at = one.first; at < one.end; ++at) calls = calls || has_effect(at);
      if (!calls && changed.empty()) continue;
      for (std::size_t at = arguments.front().first; at < arguments.back().end; ++at) {
        const bool is_affected = changed.contains(tokens_[at]) ||
                                 (calls && (is_call(at) || globals_.contains(tokens_[at])));
        if (is_affected && (at < one.first || at >= one.end)) return true;
      }
    }
    return false;
  }

  // A variable cannot hold a list, or a part of a temporary that is then gone. A comma may also be
  // that of a template, and so end no argument.
  bool can_be_kept(Span argument) const {
    for (std::size_t at = argument.first; at < argument.end; ++at) {
      if (tokens_[at] == ")" && tokens_.is_any(at + 1, {".", "["})) return false;
    }
    return argument.first < argument.end && !tokens_.is_any(argument.first, {"{", "["}) &&
           tokens_[argument.first + 1] != "<";
  }

  const Tokens& tokens_;
  Dialect dialect_;
  Names macros_;  // with parameters
  Names globals_;
  Names with_effects_{"getchar", "getchar_unlocked", "getc", "fgetc", "get", "strtok"};
  Names taking_values_{"printf"};
};

}  // namespace

std::vector<UnorderedCall> unordered_calls(const Tokens& tokens, Dialect dialect) {
  const CallFinder finder(tokens, dialect);
  std::vector<UnorderedCall> calls;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (auto call = finder.call_ending_at(at)) calls.push_back(std::move(*call));
  }
  return calls;
}

void impose(Rewrite& source, Dialect dialect, const UnorderedCall& call, Order order) {
  std::vector<UnorderedCall::Argument> arguments = call.arguments;
  if (order == Order::RightToLeft) std::ranges::reverse(arguments);

  std::string ahead;
  for (const auto& [span, is_changed_variable] : arguments) {
    // GCC reads such a variable only after all the other arguments.
    if (is_changed_variable && order == Order::RightToLeft) continue;
    const std::string name = "__argument" + std::to_string(span.first);
    const std::string value = source.cut(span);
    // These two return a reference, which may be to a temporary.
    const bool is_copied = call.takes_values || value.contains("max(") || value.contains("min(");
    if (dialect == Dialect::C) {
      ahead += "__auto_type ";
      source[span.first] = name;
    } else {
      ahead += is_copied ? "auto " : "auto&& ";
      source[span.first]
          .append("static_cast<decltype(")
          .append(name)
          .append(")&&>(")
          .append(name) += ')';
    }
    ahead.append(name).append(" = (").append(value).append("); ");
  }
  source[call.span.first].insert(0, call.is_declaration ? ahead : "({ " + ahead);
  if (!call.is_declaration) source[call.span.end - 1] += "; })";
}

}  // namespace nimbell::check::c_source
