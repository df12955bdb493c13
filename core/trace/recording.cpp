#include "core/trace/recording.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "core/trace/fields.hpp"

namespace nimbell::trace {
namespace {

class RecordReader {
 public:
  explicit RecordReader(Outline outline) { made_.outline = std::move(outline); }

  void read(std::string_view fields) {
    const std::string_view kind = take_until(fields, '\t');
    if (kind == "+") enter(take_site(fields));
    if (kind == "@" || kind == "~") {
      is_skipping_ = kind == "~";
      begin(TraceStep::Kind::Begun, take_site(fields));
    }
    if (kind == "-") leave(fields);
    if (kind == "=" || kind == "[" || kind == "." || kind == "x") change(kind[0], fields);
    if (kind == "\"") {
      current().bytes_printed += take_count(fields);
      current().printed += fields;
    }
    if (kind == "!") made_.is_cut_short = true;
  }

  Recording finish() { return std::move(made_); }

 private:
  struct Frame {
    std::size_t call;
    SiteId site = 0;
    std::set<VariableId> variables{};
  };

  SiteId take_site(std::string_view& fields) const {
    const SiteId site = take_count(fields);
    return site < made_.outline.sites.size() ? site : 0;
  }

  void enter(SiteId site) {
    const SiteId function = made_.outline[site].function;
    Call call{.function = function, .depth = frames_.size() + 1};
    if (!frames_.empty()) {
      call.caller = frames_.back().call;
      call.called_from = made_.outline[frames_.back().site].line;
    }
    frames_.push_back({made_.calls.size()});
    made_.calls.push_back(std::move(call));
    begin(TraceStep::Kind::Entry, function != 0 ? function : site);
    frames_.back().site = site;
  }

  void begin(TraceStep::Kind kind, SiteId site) {
    if (frames_.empty()) return;
    frames_.back().site = site;
    next_.kind = kind;
    next_.site = site;
    next_.line = made_.outline[site].line;
    next_.call = frames_.back().call;
    next_.is_skipped = is_skipping_;
    made_.trace_steps.push_back(std::exchange(next_, {}));
    has_returned_ = false;
  }

  // A call's variables stay in sight until the next trace step.
  void leave(std::string_view value) {
    if (frames_.empty()) return;
    made_.calls[frames_.back().call].returned = value;
    for (const VariableId variable : frames_.back().variables) next_.changes.push_back({variable});
    frames_.pop_back();
    has_returned_ = true;
  }

  // What happens after a return is the doing of the caller's statement.
  TraceStep& current() {
    if (has_returned_ && !frames_.empty()) begin(TraceStep::Kind::Resumed, frames_.back().site);
    return made_.trace_steps.empty() ? next_ : made_.trace_steps.back();
  }

  VariableId variable_at(std::size_t depth, std::string_view name) {
    const SiteId function = depth == 0 ? 0 : made_.calls[frames_[depth - 1].call].function;
    const auto [known, is_new] =
        ids_.try_emplace({std::string(name), depth, function}, made_.variables.size());
    if (is_new) made_.variables.push_back(known->first);
    if (depth > 0) frames_[depth - 1].variables.insert(known->second);
    return known->second;
  }

  void change(char kind, std::string_view fields) {
    const std::size_t depth = take_count(fields);
    if (depth > frames_.size()) return;
    Change made{variable_at(depth, take_until(fields, '\t'))};
    if (kind == '.') made.cell = take_count(fields);
    if (kind == '=' || kind == '.') made.value = Value{std::string(fields)};
    if (kind == '[') {
      Value list{.length = take_count(fields)};
      while (!fields.empty()) list.head.emplace_back(take_until(fields, '\t'));
      made.value = std::move(list);
    }
    current().changes.push_back(std::move(made));
  }

  Recording made_;
  std::vector<Frame> frames_;
  std::map<Variable, VariableId> ids_;
  TraceStep next_;
  bool has_returned_ = false;
  bool is_skipping_ = false;
};

}  // namespace

std::optional<Number> number_in(std::string_view text) {
  if (text == "true" || text == "True") return 1;
  if (text == "false" || text == "False") return 0;
  if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
    text = text.substr(1, text.size() - 2);
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string_view Value::cell(std::size_t index) const {
  if (index < head.size()) return head[index];
  const auto known = beyond.find(index);
  return known == beyond.end() ? std::string_view() : known->second;
}

Recording Recording::parse(std::string_view text) {
  RecordReader reader(Outline::take_from(text));
  while (!text.empty()) reader.read(take_until(text, '\n'));
  return reader.finish();
}

std::optional<VariableId> Recording::find(const Variable& variable) const {
  const auto found = std::ranges::find(variables, variable);
  if (found == variables.end()) return std::nullopt;
  return static_cast<VariableId>(found - variables.begin());
}

std::vector<Line> Recording::lines_at(TraceIndex trace_step) const {
  std::vector<Line> lines{trace_steps[trace_step].line};
  for (std::optional call = trace_steps[trace_step].call; call; call = calls[*call].caller) {
    if (calls[*call].called_from != 0) lines.push_back(calls[*call].called_from);
  }
  return lines;
}

}  // namespace nimbell::trace
