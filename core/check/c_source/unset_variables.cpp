#include "core/check/c_source/unset_variables.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

namespace nimbell::check::c_source {
namespace {

using Kind = UnsetVariable::Kind;

// The names of the types whose variables get no value by themselves.
struct Types {
  explicit Types(const Tokens& tokens);

  bool names_number(const Tokens& tokens, Span span) const;
  void add_alias(const Tokens& tokens, std::size_t at);

  std::set<std::string_view> numbers{"bool",    "_Bool",    "char",     "short",    "int",
                                     "long",    "signed",   "unsigned", "float",    "double",
                                     "size_t",  "int8_t",   "int16_t",  "int32_t",  "int64_t",
                                     "uint8_t", "uint16_t", "uint32_t", "uint64_t", "__int128"};
  std::set<std::string_view> structs;
};

bool Types::names_number(const Tokens& tokens, Span span) const {
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (!numbers.contains(tokens[at])) return false;
  }
  return span.first < span.end;
}

void Types::add_alias(const Tokens& tokens, std::size_t at) {
  const std::size_t end = tokens.find_outside_brackets({at, tokens.size()}, {";"});
  if (tokens[at + 2] == "=" && names_number(tokens, {at + 3, end})) numbers.insert(tokens[at + 1]);
  if (names_number(tokens, {at + 1, end - 1})) numbers.insert(tokens[end - 1]);
  if (tokens[at + 1] == "struct" && tokens[end - 2] != "*") structs.insert(tokens[end - 1]);
}

Types::Types(const Tokens& tokens) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.is_any(at, {"struct", "class"}) && tokens[at + 2] == "{")
      structs.insert(tokens[at + 1]);
    if (tokens[at] == "define") {
      std::size_t end = at;
      while (end < tokens.size() && tokens.line(end) == tokens.line(at)) ++end;
      if (names_number(tokens, {at + 2, end})) numbers.insert(tokens[at + 1]);
    } else if (tokens.is_any(at, {"typedef", "using"})) {
      add_alias(tokens, at);
    }
  }
}

class Finder {
 public:
  explicit Finder(const Tokens& tokens)
      : tokens_(tokens), types_(Tokens(tokens.source(), Tokens::Directives::Kept)) {}

  std::vector<UnsetVariable> find() && {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (!tokens_.is_in_function(at)) continue;
      if (tokens_.starts_statement(at) || starts_for_loop(at)) add_declared(at);
      if (tokens_[at] == "=") add_allocated(at);
    }
    return std::move(found_);
  }

 private:
  bool starts_for_loop(std::size_t at) const {
    return tokens_[at - 2] == "for" && tokens_[at - 1] == "(";
  }

  std::size_t after_number_type(std::size_t at) const {
    while (types_.numbers.contains(tokens_[at])) ++at;
    return at;
  }

  std::size_t after_aggregate_type(std::size_t at) const {
    if (tokens_[at] == "array" && tokens_[at + 1] == "<") {
      at = tokens_.find({at, tokens_.size()}, {">", ">>", ";"});
      while (tokens_[at + 1] == ",") at = tokens_.find({at + 1, tokens_.size()}, {">", ";"});
      return at + 1;
    }
    return types_.structs.contains(tokens_[at]) ? at + 1 : at;
  }

  void add_declared(std::size_t statement) {
    std::size_t type = statement;
    while (tokens_.is_any(type, {"volatile", "std", "::", "struct"})) ++type;
    const bool is_number = after_number_type(type) > type;
    const std::size_t first = is_number ? after_number_type(type) : after_aggregate_type(type);
    if (first == type) return;
    const std::size_t end = tokens_.find_outside_brackets({first, tokens_.size()}, {";", ")", ":"});
    if (tokens_[end] != ";") return;

    for (const auto [name, after] : tokens_.split({first, end})) {
      std::size_t at = name + 1;
      while (at < after && tokens_[at] == "[") at = tokens_.partner(at) + 1;
      if (!tokens_.is_word(name) || at != after) continue;
      const Kind kind = is_number && after == name + 1 ? Kind::Number : Kind::Aggregate;
      if (kind == Kind::Number ? !is_set_before_use(name) : !starts_for_loop(statement))
        found_.push_back({kind, tokens_[name], tokens_.line(name), {name, end}});
    }
  }

  // As in `table = (int*)malloc(size);` or `rows[i] = new int[count];`.
  void add_allocated(std::size_t equals) {
    const std::size_t name =
        (tokens_[equals - 1] == "]" ? tokens_.partner(equals - 1) : equals) - 1;
    std::size_t first = equals + 1;
    if (tokens_[first] == "(") first = tokens_.partner(first) + 1;
    const bool is_new = tokens_[first] == "new";
    const std::size_t open = is_new ? after_number_type(first + 1) : first + 1;
    if (is_new ? tokens_[open] != "[" : tokens_[first] != "malloc" || tokens_[open] != "(") return;
    const std::size_t end = tokens_.partner(open) + 1;
    if (!tokens_.is_word(name) || !tokens_.is_any(end, {";", ","})) return;
    found_.push_back(
        {is_new ? Kind::NewArray : Kind::Malloc, tokens_[name], tokens_.line(name), {first, end}});
  }

  bool is_set_before_use(std::size_t name) const {
    std::size_t set_until = 0;
    for (std::size_t at = name + 1, end = end_of_block(name); at < end; ++at) {
      if (tokens_[at] != tokens_[name] || at < set_until) continue;
      const std::optional<std::size_t> until = reach_of_setting(at);
      if (!until) return false;
      set_until = *until;
    }
    return true;
  }

  // If the variable is being set there, the end of the code that cannot run without that.
  std::optional<std::size_t> reach_of_setting(std::size_t at) const {
    Span before{at, at};
    while (!tokens_.starts_statement(before.first) && before.first > 0) --before.first;
    const std::size_t end = tokens_.find({at, tokens_.size()}, {";"});
    const bool is_read = (tokens_[at - 1] == ">>" && tokens_.has(before, {"cin"})) ||
                         (tokens_[at - 1] == "&" && tokens_.has(before, {"scanf"}));
    const bool is_assigned = tokens_[at + 1] == "=" && !tokens_.has({at + 1, end}, {tokens_[at]});
    if (!is_read && !is_assigned) return std::nullopt;
    const bool is_conditional = tokens_.has(before, {")", "else", ":"}) && !starts_for_loop(at);
    return is_conditional ? end : end_of_block(at);
  }

  std::size_t end_of_block(std::size_t at) const {
    std::size_t open = tokens_.parent(at);
    while (tokens_.is_any(open, {"(", "["})) open = tokens_.parent(open);
    return open < tokens_.size() ? tokens_.partner(open) : open;
  }

  const Tokens& tokens_;
  Types types_;
  std::vector<UnsetVariable> found_;
};

}  // namespace

std::vector<UnsetVariable> unset_variables(const Tokens& tokens) {
  return Finder(tokens).find();
}

// None of this builds outside a function, so a global that was taken for a local keeps its zero. It
// needs no header and names no type, since programs define even `int` as a macro.
void fill(Rewrite& source, Dialect dialect, const UnsetVariable& variable, Fill with) {
  const std::string name(variable.name);
  const auto [first, end] = variable.place;
  const auto memset = [&](const std::string& address, const std::string& size) {
    return "__builtin_memset((void*)" + address + (with == Fill::Ones ? ", 1, " : ", 0, ") + size +
           ");";
  };
  switch (variable.kind) {
    case Kind::Number:
      source[first] += with == Fill::Ones ? " = ({ 0x01010101; })" : " = ({ 0; })";
      break;
    case Kind::Aggregate:
      if (dialect == Dialect::Cpp) source[end] += " if (__is_trivial(__typeof__(" + name + ")))";
      source[end] += " " + memset("&" + name, "sizeof " + name);
      break;
    case Kind::Malloc:
      source[first] = "({ __typeof__(sizeof 0) __size = ";
      source[end - 1] +=
          "; void* __new = malloc(__size); if (__new) " + memset("__new", "__size") + " __new; })";
      break;
    case Kind::NewArray: {
      std::string allocation;
      std::size_t open = first;
      for (; source[open] != "["; ++open) allocation += source.cut({open, open + 1}) + ' ';
      source[open] = "({ auto __count = (";
      source[end - 1] = "); auto __new = " + allocation + "[__count]; " +
                        memset("__new", "__count * sizeof *__new") + " __new; })";
    }
  }
}

}  // namespace nimbell::check::c_source
