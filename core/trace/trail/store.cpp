#include "core/trace/trail/store.hpp"

#include <algorithm>
#include <functional>

namespace nimbell::trace {
namespace {

void note_changer(Store::Slot& slot, Store::Writer writer) {
  std::erase_if(slot.changers, [&](const Store::Writer& each) { return each.site == writer.site; });
  slot.changers.push_back(writer);
}

// A list that grows or shrinks at its front takes the writers of its cells along.
void shift_writers(Store::Slot& slot, std::ptrdiff_t distance) {
  std::map<std::size_t, ExecutionId> shifted;
  for (const auto& [cell, writer] : slot.cell_writers) {
    const std::ptrdiff_t moved = static_cast<std::ptrdiff_t>(cell) + distance;
    if (moved >= 0) shifted[static_cast<std::size_t>(moved)] = writer;
  }
  slot.cell_writers = std::move(shifted);
}

// Gives the cells that are new.
std::vector<std::size_t> align(Store::Slot& slot, const Value& old, const Value& now) {
  const std::vector<std::string>& before = old.head;
  const std::vector<std::string>& after = now.head;
  const auto common = static_cast<std::ptrdiff_t>(std::min(before.size(), after.size()));
  const bool keeps_front = old.length == now.length ||
                           std::equal(before.begin(), before.begin() + common, after.begin());
  const std::ptrdiff_t distance = keeps_front ? 0 : std::ssize(after) - std::ssize(before);
  if (distance != 0) shift_writers(slot, distance);
  std::vector<std::size_t> changed;
  for (std::size_t cell = 0; cell < after.size(); ++cell) {
    const std::size_t was_at = cell - static_cast<std::size_t>(distance);
    if (was_at >= before.size() || before[was_at] != after[cell]) changed.push_back(cell);
  }
  return changed;
}

}  // namespace

bool selects(const Expression& expression) {
  using enum Expression::Kind;
  const std::string& name = expression.label;
  return expression.kind == Member || expression.kind == Index ||
         (expression.kind == Method && expression.operands.size() == 2 &&
          (name == "get" || name == "at" || name == "charAt"));
}

Write Store::apply(const Place& variable, const Change& change, std::optional<Writer> writer,
                   bool is_assigned) {
  Slot& slot = slots_[{variable.depth, variable.name}];
  const Value now = change.value.value_or(Value());
  Write write{{variable.depth, variable.name, change.cell}};
  write.before = value_of(write.place);
  std::vector<std::size_t> cells;
  if (change.cell && slot.value) {
    Value& list = *slot.value;
    (*change.cell < list.head.size() ? list.head[*change.cell] : list.beyond[*change.cell]) =
        now.text;
    cells = {*change.cell};
  } else if (slot.value && slot.value->is_list() && now.is_list() && !is_assigned) {
    cells = align(slot, *slot.value, now);
    if (cells.size() == 1 && slot.value->length == now.length) {
      write.place.cell = cells[0];
      write.before = value_of(write.place);
    } else if (!cells.empty() && cells.back() + 1 == now.length) {
      write.appended_at = cells.back();
      write.appended = now.head.back();
    }
    slot.value = now;
  } else {
    slot = {.value = now};
    if (writer) slot.made_by = writer->execution;
  }
  write.after = value_of(write.place);
  if (!writer) return write;
  slot.changed_by = writer->execution;
  for (const std::size_t cell : cells) slot.cell_writers[cell] = writer->execution;
  note_changer(slot, *writer);
  return write;
}

void Store::touch(const Place& place, Writer writer) {
  Slot& slot = slots_[{place.depth, place.name}];
  if (place.cell) {
    slot.cell_writers[*place.cell] = writer.execution;
  } else {
    slot = {.value = std::move(slot.value), .made_by = writer.execution};
  }
  note_changer(slot, writer);
}

void Store::forget_call(std::size_t depth) {
  slots_.erase(slots_.lower_bound({depth, ""}), slots_.end());
}

const Store::Slot* Store::slot_of(const Place& place) const {
  const auto found = slots_.find({place.depth, place.name});
  return found == slots_.end() ? nullptr : &found->second;
}

std::vector<const Store::Slot*> Store::slots_of(const Place& place) const {
  std::vector<const Slot*> found;
  if (const Slot* const own = slot_of(place)) found.push_back(own);
  for (const char mark : {'.', '['}) {
    const std::string start = place.name + mark;
    for (auto part = slots_.lower_bound({place.depth, start});
         part != slots_.end() && part->first.first == place.depth &&
         part->first.second.starts_with(start);
         ++part)
      found.push_back(&part->second);
  }
  return found;
}

std::optional<Place> Store::find_name(const std::string& name, const Scope& scope) const {
  for (const std::size_t depth : scope) {
    for (const Place& place : {Place{depth, name}, Place{depth, "this." + name}}) {
      if (!slots_of(place).empty()) return place;
    }
  }
  return std::nullopt;
}

std::optional<Place> Store::part_of(const Place& whole, const Datum& index) const {
  const Datum value = value_of(whole);
  if (value.kind == Datum::Kind::List || value.kind == Datum::Kind::Text) {
    const Number length =
        value.kind == Datum::Kind::List ? value.number : std::ssize(value.contents());
    const Number cell = index.number + (index.number < 0 && language_ == "python" ? length : 0);
    if (!index.is_number() || cell < 0 || cell > INT32_MAX) return std::nullopt;
    return Place{whole.depth, whole.name, static_cast<std::size_t>(cell)};
  }
  std::vector<std::string> names{
      '[' + (index.is_number() ? std::to_string(index.number) : index.spelt) + ']'};
  if (index.kind == Datum::Kind::Text) {
    const std::string key(index.contents());
    names.insert(names.end(), {"[\"" + key + "\"]", '.' + key});
  }
  for (const std::string& name : names) {
    if (Place part{whole.depth, whole.name + name}; !slots_of(part).empty()) return part;
  }
  return std::nullopt;
}

std::optional<Store::Found> Store::find(const Expression& expression, const Scope& scope) const {
  using enum Expression::Kind;
  const auto named = [&]() -> std::optional<Found> {
    const std::optional<Place> place = find_name(expression.label, scope);
    return place ? std::optional(Found{*place, &expression}) : std::nullopt;
  };
  if (expression.kind == Name || expression.kind == Declared) return named();
  const bool dereferences = expression.kind == Prefix && expression.label == "*";
  if (!selects(expression) && !dereferences) return std::nullopt;

  const Expression& base = expression.operands[0];
  std::optional<Found> whole = find(base, scope);
  if (!whole || whole->expression != &base || whole->place.cell) return whole;
  std::optional<Place> part;
  if (dereferences) {
    // A recording has what a pointer leads to under the pointer's name.
    part = value_of(whole->place).is_number() ? whole->place
                                              : part_of(whole->place, Datum::integer(0));
  } else if (expression.kind == Member) {
    // The second is for a pointer to the first of several.
    for (const char* between : {".", "[0]."}) {
      const Place member{whole->place.depth, whole->place.name + between + expression.label};
      if (!part && !slots_of(member).empty()) part = member;
    }
  } else {
    part = part_of(whole->place, evaluator(scope).of(expression.operands[1]));
  }
  return part ? Found{*part, &expression} : whole;
}

Evaluator Store::evaluator(const Scope& scope) const {
  return {language_, [this, scope](const Expression& expression) {
            const std::optional<Found> found = find(expression, scope);
            return found && found->expression == &expression ? value_of(found->place) : Datum();
          }};
}

Datum Store::value_of(const Place& place) const {
  const Slot* const slot = slot_of(place);
  if (slot == nullptr || !slot->value) return {};
  if (!place.cell) return Datum::of(*slot->value);
  if (slot->value->is_list()) return Datum::of(slot->value->cell(*place.cell));
  // Where there are escapes or longer characters, a byte's index is not a character's.
  const Datum text = Datum::of(*slot->value);
  const std::string_view start =
      text.kind == Datum::Kind::Text ? text.contents().substr(0, *place.cell + 1) : "";
  const bool is_plain = start.size() > *place.cell && std::ranges::all_of(start, [](char c) {
                          return c >= ' ' && c <= '~' && c != '\\';
                        });
  return is_plain ? Datum::of(std::string{'\'', start.back(), '\''}) : Datum();
}

std::vector<ExecutionId> Store::writers_of(const Place& place) const {
  if (const Slot* const slot = slot_of(place); slot != nullptr && place.cell) {
    const auto written = slot->cell_writers.find(*place.cell);
    if (written != slot->cell_writers.end()) return {written->second};
    // What has filled its other cells may be what has left this one out.
    std::vector<ExecutionId> writers;
    writers.reserve(slot->changers.size());
    for (const Writer& changer : slot->changers) writers.push_back(changer.execution);
    return writers;
  }
  std::map<SiteId, ExecutionId> latest;
  for (const Slot* const slot : slots_of(place)) {
    for (const auto& [execution, site] : slot->changers)
      latest[site] = std::max(latest[site], execution);
  }
  std::vector<ExecutionId> writers;
  writers.reserve(latest.size());
  for (const auto& [site, execution] : latest) writers.push_back(execution);
  std::ranges::sort(writers, std::greater());
  return writers;
}

std::optional<ExecutionId> Store::last_change_of(const Place& place) const {
  std::optional<ExecutionId> last;
  for (const Slot* const slot : slots_of(place)) last = std::max(last, slot->changed_by);
  return last;
}

}  // namespace nimbell::trace
