#include "core/trace/trail/traps.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/messages/catalogue/trail.hpp"
#include "core/trace/trail/wording.hpp"

namespace nimbell::trace {
namespace {

std::optional<Number> number_in_text(const Datum& value) {
  return value.kind == Datum::Kind::Text ? number_in(value.contents()) : std::nullopt;
}

std::set<Number> numbers_among(std::string_view text) {
  std::set<Number> numbers;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_not_of("-0123456789"), text.size());
    if (const auto number = number_in(text.substr(0, end))) numbers.insert(*number);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return numbers;
}

class TrapFinder {
 public:
  TrapFinder(const Dependences& graph, ExecutionId id)
      : graph_(graph), id_(id), execution_(graph[id]), language_(graph.outline().language) {}

  std::optional<Trap> in(const Expression& part) const {
    const bool is_update = part.kind == Expression::Kind::Assignment && part.label != "=";
    if (part.is_call()) return order_of_texts(part);
    if (part.kind != Expression::Kind::Binary && !is_update) return std::nullopt;
    const std::string sign = part.label.substr(0, part.label.size() - (is_update ? 1 : 0));
    const Datum left = evaluator().of(part.operands[0]);
    const Datum right = evaluator().of(part.operands[1]);
    if (auto trap = texts_among_numbers(part)) return trap;
    if (left.kind != Datum::Kind::Text && right.kind != Datum::Kind::Text)
      return overflow(part, sign);
    if (auto trap = newline_left(sign, left, right)) return trap;
    const bool has_literal_text = std::ranges::any_of(part.operands, [&](const Expression& each) {
      return each.kind == Expression::Kind::Literal &&
             evaluator().of(each).kind == Datum::Kind::Text;
    });
    return is_dynamic() && !has_literal_text ? text_for_number(sign, left, right) : std::nullopt;
  }

  // What reading leaves in an int: its largest value, or the low bits.
  std::optional<Trap> input_cut_short(std::string_view input) const {
    if (is_dynamic() || std::ranges::any_of(execution_.reads, [](const Read& read) {
          return read.value.is_number() && !read.is_index;
        }))
      return std::nullopt;
    const std::set<Number> given = numbers_among(input);
    for (const Write& write : execution_.writes) {
      const Number held = write.after.number;
      if (write.after.kind != Datum::Kind::Integer || given.contains(held)) continue;
      const auto cut = std::ranges::find_if(given, [&](Number each) {
        return each > INT32_MAX && (held == static_cast<std::int32_t>(each)
                                        ? held != 0
                                        : held == INT32_MAX && execution_.takes_input);
      });
      const bool is_declaration = graph_.site_of(id_).expression.kind == Expression::Kind::Declared;
      if (cut != given.end() && !is_declaration)
        return Trap{{msg::trail::too_large_for_int, quoted(std::to_string(*cut)),
                     quoted(write.place.spelt())}};
    }
    return std::nullopt;
  }

  // It is measured against the loop's first turn.
  std::optional<Trap> shrinking_bound() const {
    const Site& site = graph_.site_of(id_);
    const bool counts = std::ranges::any_of(
        execution_.reads, [](const Read& read) { return read.value.is_number(); });
    const bool goes_through = site.kind == Site::Kind::Each &&
                              site.expression.kind == Expression::Kind::Assignment &&
                              site.expression.operands.back().kind == Expression::Kind::Name;
    if (execution_.outcome != false || !(goes_through || (site.kind == Site::Kind::Loop && counts &&
                                                          site.expression.label.starts_with('<'))))
      return std::nullopt;
    const Execution* first = &execution_;
    for (const Execution& earlier :
         graph_.executions() | std::views::take(id_) | std::views::reverse) {
      if (earlier.site != execution_.site) continue;
      if (earlier.outcome != true || earlier.governor != execution_.governor) break;
      first = &earlier;
    }
    for (const Read& read : execution_.reads) {
      const Read* const at_first = read.is_result() ? nullptr : first->read_by(*read.expression);
      if (at_first != nullptr && read.value.kind == Datum::Kind::List &&
          at_first->place == read.place && read.value.number < at_first->value.number)
        return Trap{{msg::trail::shrinks, quoted(read.place.spelt()), at_first->value.number,
                     read.value.number}};
    }
    return std::nullopt;
  }

 private:
  bool is_dynamic() const { return language_ == "python" || language_ == "javascript"; }
  Evaluator evaluator(int wraps_at = 0) const { return execution_.evaluator(language_, wraps_at); }
  Text shown(const Datum& value) const { return quoted(value, language_); }

  // The first statement that has had this text.
  std::optional<ExecutionId> origin_of(const Datum& text) const {
    const auto has_it = [&](const Write& write) { return write.after.spelt.contains(text.spelt); };
    for (ExecutionId id = 0; id < id_; ++id) {
      if (std::ranges::any_of(graph_[id].writes, has_it)) return id;
    }
    return std::nullopt;
  }

  std::optional<Trap> newline_left(std::string_view sign, const Datum& left,
                                   const Datum& right) const {
    const auto ends_line = [](const Datum& value) { return value.spelt.ends_with("\\n\""); };
    const bool compares = sign.starts_with("==") || sign.starts_with("!=");
    if (!compares || ends_line(left) == ends_line(right)) return std::nullopt;
    const Datum& text = ends_line(left) ? left : right;
    return Trap{{msg::trail::has_newline, shown(text)}, origin_of(text)};
  }

  std::optional<Trap> text_for_number(const std::string& sign, const Datum& left,
                                      const Datum& right) const {
    const std::optional<Number> one = left.is_number() ? left.number : number_in_text(left);
    const std::optional<Number> other = right.is_number() ? right.number : number_in_text(right);
    if (!one || !other) return std::nullopt;
    const Datum& text = left.is_number() ? right : left;
    const Text both =
        quoted(as_shown(left, language_) + ' ' + sign + ' ' + as_shown(right, language_));
    if (sign == "+" && (left.kind == right.kind || language_ == "javascript")) {
      const auto digits = [](const Datum& value) {
        return value.is_number() ? value.spelt : std::string(value.contents());
      };
      const Datum joined = Datum::of('"' + digits(left) + digits(right) + '"');
      return Trap{{msg::trail::texts_are_joined, shown(text), both, shown(joined)},
                  origin_of(text)};
    }
    const Datum as_numbers =
        evaluator().combined(sign, Datum::integer(*one), Datum::integer(*other));
    const bool is_strict =
        sign.size() == 3 || (language_ == "python" && (sign == "==" || sign == "!="));
    const bool misleads =
        left.kind == right.kind
            ? evaluator().combined(sign, left, right).truth() != as_numbers.truth()
            : is_strict && one == other;
    if (as_numbers.kind != Datum::Kind::Truth || !misleads) return std::nullopt;
    return Trap{
        {as_numbers.number != 0 ? msg::trail::text_makes_false : msg::trail::text_makes_true,
         shown(text), both},
        origin_of(text)};
  }

  // As in `5 in cards` or `cards[-1:] == [5]`, where the list holds texts.
  std::optional<Trap> texts_among_numbers(const Expression& test) const {
    const std::vector<const Expression*> parts = test.parts();
    const bool is_about_equality =
        test.label == "==" || test.label == "!=" || test.label.ends_with("in");
    if (language_ != "python" || !is_about_equality ||
        std::ranges::any_of(parts, &Expression::is_call))
      return std::nullopt;
    for (const std::size_t side : {0U, 1U}) {
      const Expression& other = test.operands[1 - side];
      const Datum number = evaluator().of(
          other.kind == Expression::Kind::Other && other.operands.size() == 1 ? other.operands[0]
                                                                              : other);
      const Datum text = Datum::of('"' + number.spelt + '"');
      for (const Expression* part : test.operands[side].parts()) {
        const Datum list = evaluator().of(*part);
        if (number.kind == Datum::Kind::Integer && list.kind == Datum::Kind::List &&
            list.spelt.contains(text.spelt))
          return Trap{{msg::trail::text_is_no_number, shown(text), shown(number)}, origin_of(text)};
      }
    }
    return std::nullopt;
  }

  // Numbers that are put in the order of their digits, or a line that is measured with its end.
  std::optional<Trap> order_of_texts(const Expression& call) const {
    const Datum list = call.operands.size() == 1 ? evaluator().of(call.operands[0]) : Datum();
    if (call.label == "len" && list.spelt.ends_with("\\n\""))
      return Trap{{msg::trail::has_newline, shown(list)}, origin_of(list)};
    const bool orders =
        call.label.starts_with("sort") || call.label == "max" || call.label == "min";
    if (!is_dynamic() || !orders || list.kind != Datum::Kind::List) return std::nullopt;
    if (language_ == "python" ? !list.spelt.starts_with("[\"")
                              : call.kind != Expression::Kind::Method || call.label != "sort")
      return std::nullopt;
    const std::set<Number> numbers = numbers_among(list.spelt);
    const auto spelt = [](Number number) { return std::to_string(number); };
    const auto larger = std::ranges::is_sorted_until(numbers, {}, spelt);
    if (larger == numbers.end()) return std::nullopt;
    return Trap{
        {msg::trail::ordered_as_texts, quoted(spelt(*larger)), quoted(spelt(*std::prev(larger)))}};
  }

  // Only if the program has come out with what the wrapped arithmetic gives.
  std::optional<Trap> overflow(const Expression& part, const std::string& sign) const {
    if (language_ == "python") return std::nullopt;
    std::set<Number> results = numbers_among(execution_.printed + ' ' + execution_.returned.spelt);
    for (const Write& write : execution_.writes) {
      if (write.after.kind == Datum::Kind::Integer) results.insert(write.after.number);
    }
    const auto at = [&](int outer, int inner) {
      const Evaluator operands = evaluator(inner);
      return evaluator(outer).combined(sign, operands.of(part.operands[0]),
                                       operands.of(part.operands[1]));
    };
    const Datum exact = at(0, 0);
    if (exact.is_known() && results.contains(exact.number)) return std::nullopt;
    for (const Datum& wrapped : {at(32, 32), at(64, 32), at(64, 64)}) {
      if (wrapped.kind != Datum::Kind::Integer || !results.contains(wrapped.number)) continue;
      if (!exact.is_known()) return Trap{{msg::trail::past_64_bits, shown(wrapped)}};
      return Trap{{msg::trail::past_32_bits, shown(exact), shown(wrapped)}};
    }
    return std::nullopt;
  }

  const Dependences& graph_;
  ExecutionId id_;
  const Execution& execution_;
  std::string_view language_;
};

}  // namespace

std::optional<Trap> trap_in(const Dependences& graph, ExecutionId id, std::string_view input) {
  const Execution& execution = graph[id];
  if (execution.kind != Execution::Kind::Statement) return std::nullopt;
  if (const std::optional<Alias>& alias = execution.alias)
    return Trap{{msg::trail::one_list, quoted(alias->one), quoted(alias->other)}, alias->made_by};
  const TrapFinder finder(graph, id);
  for (const Expression* part : graph.site_of(id).expression.parts()) {
    if (auto trap = finder.in(*part)) return trap;
  }
  if (auto trap = finder.shrinking_bound()) return trap;
  return finder.input_cut_short(input);
}

}  // namespace nimbell::trace
