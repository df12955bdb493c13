#include "core/trace/trail/wording.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/messages/catalogue/trail.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::trace {
namespace {

namespace say = msg::trail;

std::string name_of(const Read& read) {
  if (!read.is_result()) return read.place.spelt();
  return read.expression != nullptr ? read.expression->text() : "…()";
}

std::string_view without_line_end(std::string_view text) {
  while (text.ends_with("\\n") || text.ends_with(' '))
    text.remove_suffix(text.ends_with(' ') ? 1 : 2);
  return text;
}

class Sentence {
 public:
  Sentence(const Dependences& graph, const Link& link, bool follows)
      : graph_(graph),
        link_(link),
        execution_(graph[link.to]),
        site_(graph.site_of(link.to)),
        language_(graph.outline().language),
        follows_(follows) {}

  Text words() const {
    switch (link_.kind) {
      case Link::Kind::Output: return output();
      case Link::Kind::Gathering:
        return with_values(say::gathered, say::gathered_since, quoted(added()));
      case Link::Kind::Crash:
        return with_values(say::stopped, say::stopped_when, quoted(site_.expression.text()));
      case Link::Kind::End: return Text::join({say::ends_early, of_execution()}, " ");
      default: return of_execution();
    }
  }

 private:
  Text of_execution() const {
    switch (execution_.kind) {
      case Execution::Kind::Entry: return entry();
      case Execution::Kind::Skipped: return {say::skipped};
      case Execution::Kind::Declaration:
        if (const Write* const write = write_of_interest();
            write != nullptr && write->after.is_known())
          return {say::began_as, quoted(write->place.spelt()), shown(write->after)};
        return {say::declared, quoted(site_.expression.text())};
      default: break;
    }
    if (execution_.has_thrown)
      return with_values(say::threw, say::threw_when, quoted(site_.expression.text()));
    if (site_.kind == Site::Kind::Each) return each();
    if (site_.is_decision() && execution_.outcome &&
        (link_.kind != Link::Kind::Value || execution_.writes.empty()))
      return decision(*execution_.outcome);
    if (site_.kind == Site::Kind::Return) return returning();
    if (site_.kind == Site::Kind::Continue) return say::continued;
    if (site_.kind == Site::Kind::Break) {
      const Outline& outline = graph_.outline();
      return outline[outline.left_by(execution_.site)].is_loop() ? say::broke : say::left_switch;
    }
    if (const Write* const write = write_of_interest(); write != nullptr && write->after.is_known())
      return writing(*write);
    if (execution_.bytes_printed > 0) return output();
    return with_values(say::ran, say::ran_when, quoted(site_.expression.text()));
  }

  Text shown(const Datum& value) const { return quoted(value, language_); }

  // With the values that were read in the place of their names.
  std::string substituted(const Expression& expression) const {
    const Read* const read = execution_.read_by(expression);
    if (read != nullptr && read->is_target) return expression.text();
    if (read != nullptr && read->value.is_known()) {
      // The first cells of a long array say nothing of the one that was meant.
      if (!read->value.spelt.ends_with("…]")) return as_shown(read->value, language_);
    }
    std::string text = expression.pieces[0];
    for (std::size_t i = 0; i < expression.operands.size(); ++i)
      (text += substituted(expression.operands[i])) += expression.pieces[i + 1];
    return text;
  }

  // "a was 1, b was 2"
  Text values() const {
    constexpr std::size_t kMost = 3;
    std::vector<Text> pairs;
    std::set<std::string> names;
    for (const bool of_indices : {false, true}) {
      for (const Read& read : execution_.reads) {
        const bool is_output =
            link_.kind == Link::Kind::Gathering && read.place.overlaps(link_.place);
        if (read.is_index == of_indices && !is_output && read.value.is_known() &&
            read.expression != nullptr && pairs.size() < kMost &&
            names.insert(name_of(read)).second)
          pairs.emplace_back(say::was, quoted(name_of(read)), shown(read.value));
      }
    }
    return Text::join(std::move(pairs), ", ");
  }

  Text with_values(const Message& plain, const Message& longer, const Text& subject) const {
    const Text known = values();
    return known.empty() ? Text(plain, subject) : Text(longer, subject, known);
  }

  Text output() const {
    return with_values(say::printed, say::printed_since,
                       quoted(without_line_end(execution_.printed)));
  }

  std::string_view added() const {
    const Write& write = *write_of_interest();
    if (write.appended_at) return write.appended;
    const std::string_view before =
        write.before.kind == Datum::Kind::Text ? write.before.contents() : "";
    const std::string_view after = write.after.contents();
    return without_line_end(after.substr(after.starts_with(before) ? before.size() : 0));
  }

  Text entry() const {
    constexpr std::size_t kMost = 3;
    std::vector<Text> pairs;
    for (const Write& write : execution_.writes) {
      const bool is_meant = link_.kind == Link::Kind::Value
                                ? write.place.overlaps(link_.place)
                                : write.place.root() == write.place.name;
      if (is_meant && write.place.depth > 0 && write.after.is_known() && pairs.size() < kMost)
        pairs.push_back(quoted(write.place.spelt() + " = " + as_shown(write.after, language_)));
    }
    const Text function = quoted(site_.expression.label + "()");
    return pairs.empty() ? Text(say::called, function)
                         : Text(say::called_with, function, Text::join(std::move(pairs), ", "));
  }

  bool is_first_turn() const {
    for (ExecutionId id = link_.to; id-- > execution_.governor.value_or(0);) {
      const Execution& earlier = graph_[id];
      if (earlier.kind == Execution::Kind::Skipped ||
          (earlier.site == execution_.site && earlier.governor == execution_.governor))
        return false;
    }
    return true;
  }

  Text each() const {
    const bool is_whole = site_.expression.kind == Expression::Kind::Assignment;
    const Expression& items = is_whole ? site_.expression.operands.back() : site_.expression;
    const Write* const write = write_of_interest();
    const bool has_ended = execution_.outcome == false;
    if (has_ended && is_first_turn()) return {say::never_turned, quoted(items.text())};
    if (execution_.outcome != true || write == nullptr || !write->after.is_known())
      return {has_ended ? say::went_through : say::going_through, quoted(items.text())};
    return {say::took, quoted(write->place.spelt()), shown(write->after), quoted(items.text())};
  }

  Text decision(bool outcome) const {
    const Expression& test = site_.expression;
    const std::string values = substituted(test);
    // A value that the rest of the run gainsays is not shown.
    const std::optional<bool> worked_out = execution_.evaluator(language_).of(test).truth();
    const bool is_shown = values != test.text() && worked_out.value_or(outcome) == outcome;
    Text reason(outcome ? say::was_true : say::was_false, quoted(test.text()));
    if (site_.kind == Site::Kind::Switch) {
      reason = {say::chose_by, quoted(test.text()), quoted(values)};
    } else if (is_shown) {
      reason = {say::that_is, reason, quoted(values)};
    }
    if (site_.is_loop()) return {outcome ? say::loop_went_on : say::loop_ended, reason};
    if (link_.kind == Link::Kind::Prevention)
      return {say::left_alone, quoted(link_.place.spelt()), reason};
    if (link_.kind == Link::Kind::Guard) return {say::went_on, reason};
    if (link_.kind != Link::Kind::Control || !link_.from) return {say::only, reason};
    const Line line = graph_[*link_.from].line;
    if (graph_.site_of(*link_.from).is_decision() && !outcome) return {say::only, reason};
    if (follows_) return {say::that_ran, reason};
    if (line != execution_.line)
      return {say::line_ran, Text::literal(std::to_string(line)), reason};
    // A line is one step, with what its condition guards.
    const Link guarded{.to = *link_.from};
    return Text::join({Sentence(graph_, guarded, false).words(), Text(say::that_ran, reason)}, " ");
  }

  // Where the value has come from, if that says more than the value does.
  Text with_source(const Text& clause, const Expression& source, const Datum& value) const {
    const std::string values = substituted(source);
    const bool is_bare = source.kind == Expression::Kind::Literal || source.text().empty() ||
                         source.text() == as_shown(value, language_);
    if (is_bare) return {say::only, clause};
    const Read* const copied = execution_.read_by(source);
    if (copied != nullptr) return {say::taken_from, clause, quoted(name_of(*copied))};
    if (values == source.text()) return {say::taken_from, clause, quoted(values)};
    return {say::taken_from, clause, Text(say::that_is, quoted(source.text()), quoted(values))};
  }

  Text returning() const {
    const Text function = quoted(graph_.outline()[site_.function].expression.label + "()");
    const Expression& source = site_.expression;
    if (execution_.returned.is_known())
      return with_source({say::returned, function, shown(execution_.returned)}, source,
                         execution_.returned);
    return source.text().empty()
               ? Text(say::left, function)
               : Text(say::only, Text(say::returned, function, quoted(substituted(source))));
  }

  const Write* write_of_interest() const {
    const std::vector<Write>& writes = execution_.writes;
    const auto meant = std::ranges::find_if(
        writes, [&](const Write& write) { return write.place.overlaps(link_.place); });
    if (meant != writes.end()) return &*meant;
    return writes.empty() ? nullptr : writes.data();
  }

  // Whether the value on the right is what was written, and not something that holds or makes it.
  bool is_assigned_whole(const Write& write) const {
    const Expression& statement = site_.expression;
    const Expression& target = statement.operands[0];
    if (target.kind == Expression::Kind::Other || !statement.pieces[1].contains('=')) return false;
    if (target.kind != Expression::Kind::Name && target.kind != Expression::Kind::Declared)
      return execution_.writes.size() == 1;
    return write.place.spelt() == target.label || write.place.spelt() == "this." + target.label;
  }

  Text writing(const Write& write) const {
    const Text place = quoted(write.place.spelt());
    if (execution_.takes_input && write.after.kind != Datum::Kind::List)
      return {say::read_as, place, shown(write.after)};
    const Expression& statement = site_.expression;
    const bool is_same = write.before.spelt == write.after.spelt;
    const bool is_assignment = statement.kind == Expression::Kind::Assignment;
    Text clause(say::became, place, shown(write.after));
    if (write.before.is_known() && !is_same && !write.before.spelt.ends_with("…]"))
      clause = {say::went, place, shown(write.before), shown(write.after)};
    if (is_same && is_assignment && statement.label != "=")
      clause = {say::stayed, place, shown(write.after)};
    if (is_assignment && statement.label == "=") {
      if (!is_assigned_whole(write)) return {say::done_by, clause, quoted(statement.text())};
      // Such as a static variable, which is set only once.
      const Datum meant = execution_.evaluator(language_).of(statement.operands.back());
      if (statement.operands.back().kind == Expression::Kind::Literal && meant.is_number() &&
          write.after.kind == meant.kind && meant.number != write.after.number)
        return {say::held_after, place, shown(write.after), quoted(statement.text())};
      return with_source(clause, statement.operands.back(), write.after);
    }
    if (statement.kind == Expression::Kind::Declared)
      return {say::declared_with, place, shown(write.after)};
    return {say::done_by, clause,
            quoted(is_assignment ? substituted(statement) : statement.text())};
  }

  const Dependences& graph_;
  const Link& link_;
  const Execution& execution_;
  const Site& site_;
  std::string_view language_;
  bool follows_;
};

}  // namespace

std::string as_shown(const Datum& value, std::string_view language) {
  std::string text = value.spelt;
  if (language == "python" && !text.contains('\'')) std::ranges::replace(text, '"', '\'');
  return text;
}

Text quoted(std::string_view code) {
  constexpr int kLongest = 90;
  return excerpt(code.empty() ? " " : code, kLongest).emphasised(Emphasis::Strong);
}

Text quoted(const Datum& value, std::string_view language) {
  return quoted(as_shown(value, language));
}

Text sentence_for(const Dependences& graph, const Link& link, bool follows) {
  return Sentence(graph, link, follows).words();
}

std::string label_of(const Read& read, std::string_view language) {
  return name_of(read) + (read.value.is_known() ? " = " + as_shown(read.value, language) : "");
}

}  // namespace nimbell::trace
