#include "core/games/heaps/polygon.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nimbell::fimber {
namespace {

void add_part(std::vector<Group::Run>& parts, Group::Run run, Corner first, Corner last) {
  run = {std::max(run.first, first), std::min(run.last, last)};
  if (run.first <= run.last) parts.push_back(run);
}

// The corners to leave on one side, for a value below the group's own. The values' period brings
// such a split within its first round.
Pile split_to(Value wanted, Pile size, const Values& values) {
  assert(wanted < values.of(size));
  Pile inside = 0;
  while ((values.of(inside) ^ values.of(size - 2 - inside)) != wanted) ++inside;
  return inside;
}

}  // namespace

Json to_json(Chord chord) {
  return Json::object({{"from", chord.from}, {"to", chord.to}});
}

Group::Group(std::vector<Run> runs) : runs_(std::move(runs)) {
  for (const auto [first, last] : runs_) size_ += last - first + 1;
}

bool Group::has(Corner corner) const {
  const auto run = std::ranges::lower_bound(runs_, corner, {}, &Run::last);
  return run != runs_.end() && run->first <= corner;
}

Corner Group::nth(Pile index) const {
  assert(index < size_);
  auto run = runs_.begin();
  for (; index > run->last - run->first; ++run) index -= run->last - run->first + 1;
  return run->first + index;
}

Group Group::inside(Chord chord) const {
  std::vector<Run> parts;
  for (const Run run : runs_) add_part(parts, run, chord.from + 1, chord.to - 1);
  return Group(std::move(parts));
}

Group Group::outside(Chord chord) const {
  std::vector<Run> parts;
  for (const Run run : runs_) {
    add_part(parts, run, 1, chord.from - 1);
    add_part(parts, run, chord.to + 1, kLargestPile);
  }
  return Group(std::move(parts));
}

Polygon::Polygon(Pile corners, std::shared_ptr<const Values> values)
    : corners_(corners),
      values_(std::move(values)),
      groups_{Group({{1, corners}})},
      total_(values_->of(corners)) {}

std::optional<std::size_t> Polygon::group_of(Corner corner) const {
  const auto group =
      std::ranges::find_if(groups_, [&](const Group& each) { return each.has(corner); });
  if (group == groups_.end()) return std::nullopt;
  return static_cast<std::size_t>(group - groups_.begin());
}

bool Polygon::is_over() const {
  return std::ranges::none_of(groups_, [](const Group& group) { return group.size() >= 2; });
}

bool Polygon::is_legal(Chord chord) const {
  const std::optional<std::size_t> group = group_of(chord.from);
  return group && chord.from < chord.to && groups_[*group].has(chord.to);
}

bool Polygon::wins(Chord chord) const {
  return change_by(chord) == total_;
}

void Polygon::play(Chord chord) {
  total_ ^= change_by(chord);
  const std::size_t split = split_groups_.emplace_back(group_of(chord.from).value_or(0));
  groups_.push_back(groups_[split].inside(chord));
  groups_[split] = groups_[split].outside(chord);
}

void Polygon::undo(Chord chord) {
  assert(!split_groups_.empty());
  Group& split = groups_[split_groups_.back()];
  std::vector<Group::Run> pieces{{chord.from, chord.from}, {chord.to, chord.to}};
  for (const Group* part : {&split, &groups_.back()})
    pieces.insert(pieces.end(), part->runs().begin(), part->runs().end());
  std::ranges::sort(pieces);
  std::vector<Group::Run> runs{pieces.front()};
  for (const Group::Run piece : std::span(pieces).subspan(1)) {
    if (piece.first > runs.back().last + 1) runs.push_back(piece);
    runs.back().last = piece.last;
  }
  split = Group(std::move(runs));
  groups_.pop_back();
  split_groups_.pop_back();
  total_ ^= change_by(chord);
}

Chord Polygon::best_move() const {
  assert(!is_over());
  for (const Group& group : groups_) {
    // A group reaches every value below its own.
    const Value own = values_->of(group.size());
    if ((own ^ total_) < own)
      return {group.nth(0), group.nth(split_to(own ^ total_, group.size(), *values_) + 1)};
  }
  const Group& largest = *std::ranges::max_element(groups_, {}, &Group::size);
  return {largest.nth(0), largest.nth(1)};
}

Value Polygon::change_by(Chord chord) const {
  assert(is_legal(chord));
  const Group& group = groups_[group_of(chord.from).value_or(0)];
  const Pile inside = group.inside(chord).size();
  return values_->of(group.size()) ^ values_->of(inside) ^ values_->of(group.size() - 2 - inside);
}

}  // namespace nimbell::fimber
