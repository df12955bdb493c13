#include "core/trace/comparison_text.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "core/trace/fields.hpp"

namespace nimbell::trace {
namespace {

class ComparisonWriter {
 public:
  void begin(char kind) { (text_ += text_.empty() ? "" : "\n") += kind; }
  void add(std::size_t number) { add(std::to_string(number)); }

  void add(std::string field) {
    std::ranges::replace_if(field, [](char c) { return c == '\t' || c == '\n'; }, ' ');
    (text_ += '\t') += field;
  }

  void add_words(const Text& words) {
    for (const Language language : {Language::English, Language::Korean}) add(words.in(language));
  }

  void add_picture(const Picture& picture) {
    begin('t');
    add_words(picture.title);
    add_words(picture.note);
    if (picture.first_index) add(*picture.first_index);
    for (const Strip& strip : picture.strips) {
      begin('r');
      add(static_cast<std::size_t>(strip.title.spans(Language::English).at(0).emphasis));
      add_words(strip.title);
      add(strip.variable);
      add_row('=', strip.rules);
      add_row('~', strip.program);
    }
  }

  template <class Field>
  void add_row(char kind, const std::vector<Field>& fields) {
    begin(kind);
    for (const Field& field : fields) add(field);
  }

  std::string finish() { return std::move(text_); }

 private:
  std::string text_;
};

Text take_words(std::string_view& fields) {
  const std::string english(take_until(fields, '\t'));
  return Text::translated(english, std::string(take_until(fields, '\t')));
}

// Each follows a tab, so that an empty one at the end is not lost.
std::vector<std::string> cells_in(std::string_view record) {
  std::vector<std::string> cells(static_cast<std::size_t>(std::ranges::count(record, '\t')));
  take_until(record, '\t');
  for (std::string& cell : cells) cell = take_until(record, '\t');
  return cells;
}

Difference difference_from(std::string_view fields) {
  return {.trace_step = take_count(fields),
          .headline = take_words(fields),
          .by_rules = take_words(fields),
          .by_program = take_words(fields)};
}

void read_into(Picture& picture, std::string_view record) {
  std::string_view fields = record;
  const std::string_view kind = take_until(fields, '\t');
  if (kind == "t") {
    picture = {.title = take_words(fields), .note = take_words(fields)};
    if (!fields.empty()) picture.first_index = take_count(fields);
  } else if (kind == "r") {
    const auto emphasis = static_cast<Emphasis>(take_count(fields));
    picture.strips.push_back({take_words(fields).emphasised(emphasis), std::string(fields)});
  } else {
    (kind == "=" ? picture.strips.back().rules : picture.strips.back().program) = cells_in(record);
  }
}

}  // namespace

std::string as_text(const Comparison& comparison) {
  ComparisonWriter writer;
  writer.add_row('s', comparison.steps);
  std::set<TraceIndex> changes(comparison.steps.begin(), comparison.steps.end());
  changes.insert(comparison.midway.begin(), comparison.midway.end());
  changes.insert(0);
  if (!comparison.picture_at) changes.clear();
  for (const TraceIndex trace_step : changes) {
    writer.begin('p');
    writer.add(trace_step);
    writer.add_picture(comparison.picture_at(trace_step));
  }
  if (const std::optional<Difference>& difference = comparison.difference) {
    writer.begin('d');
    writer.add(difference->trace_step);
    for (const Text& words : {difference->headline, difference->by_rules, difference->by_program})
      writer.add_words(words);
    writer.add_picture(difference->picture);
  }
  return writer.finish();
}

Comparison comparison_in(std::string_view text) {
  Comparison comparison;
  const auto pictures = std::make_shared<std::map<TraceIndex, Picture>>();
  Picture* picture = nullptr;
  while (!text.empty()) {
    const std::string_view record = take_until(text, '\n');
    std::string_view fields = record;
    const std::string_view kind = take_until(fields, '\t');
    if (kind == "s") {
      while (!fields.empty()) comparison.steps.push_back(take_count(fields));
    } else if (kind == "p") {
      picture = &(*pictures)[take_count(fields)];
    } else if (kind == "d") {
      picture = &comparison.difference.emplace(difference_from(fields)).picture;
    } else if (picture != nullptr) {
      read_into(*picture, record);
    }
  }
  if (!pictures->empty())
    comparison.picture_at = [pictures](TraceIndex trace_step) {
      return std::prev(pictures->upper_bound(trace_step))->second;
    };
  return comparison;
}

}  // namespace nimbell::trace
