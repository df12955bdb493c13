#include "web/lessons/exercises/exercises.hpp"

#include <array>
#include <memory>
#include <string>

#include "core/games/heaps/fimber.hpp"
#include "core/games/heaps/values.hpp"
#include "web/lessons/exercises/grundy_messages.hpp"

namespace nimbell::learn {
namespace {

using fimber::Pile;
using fimber::Value;
using SharedValues = std::shared_ptr<fimber::Values>;

constexpr auto kLimits =
    std::to_array<Pile>({10, 1'000, 100'000, 300'000, 1'000'000, kFimber.bounds.value});

// The value that fills a bar.
constexpr float kFullBar = 20;

Value largest_up_to(fimber::Values& values, Pile limit) {
  values.reach(limit);
  return values.extent(0, limit).high;
}

Pile first_pile_with(const fimber::Values& values, Value value) {
  Pile pile = 0;
  while (values.of(pile) != value) ++pile;
  return pile;
}

Bars bars_of(fimber::Values& values, std::size_t filled) {
  Bars bars;
  for (const Pile limit : kLimits) {
    Bars::Bar& bar = bars.bars.emplace_back(Text(say::up_to, limit), 0.0F, Text());
    if (bars.bars.size() > filled) continue;
    const Value largest = largest_up_to(values, limit);
    bar.share = static_cast<float>(largest) / kFullBar;
    bar.figure = {say::largest_value, largest};
  }
  return bars;
}

Reply judge_flags(fimber::Values& values, Value places) {
  const Value largest = largest_up_to(values, kLimits.back());
  const Bars bars = bars_of(values, kLimits.size());
  const auto witness = [&](Value value) {
    return PlayoutStep{bars, {say::first_with_value, first_pile_with(values, value), value}};
  };
  if (places <= largest) return wrong({say::too_few_flags, places, places - 1}, {witness(places)});
  if (places > largest + 1)
    return wrong({say::too_many_flags, places},
                 {witness(largest), {bars, {say::none_larger, kLimits.back()}}});
  return right({say::right_flags, largest},
               {.rules = say::take_fibonacci,
                .picture = bars,
                .words = {say::stays_small, largest, first_pile_with(values, largest)}});
}

Question after_filling(const SharedValues& values, std::size_t filled) {
  Question question{.rules = say::take_fibonacci, .picture = bars_of(*values, filled)};
  OptionRow& row = question.rows.emplace_back();
  if (filled < kLimits.size()) {
    question.words = say::how_large;
    row.options.push_back({"fill", {say::fill_to, kLimits.at(filled)}, [=] {
                             return Reply{
                                 Judgement::None, {}, {}, after_filling(values, filled + 1)};
                           }});
    return question;
  }
  question.words = say::how_many_flags;
  const Value largest = largest_up_to(*values, kLimits.back());
  for (const Value places : {(largest + 1) / 2, largest, largest + 1, 2 * (largest + 1)})
    row.options.push_back(
        {std::to_string(places), places, [=] { return judge_flags(*values, places); }});
  return question;
}

}  // namespace

Question watch_largest_value() {
  return after_filling(std::make_shared<fimber::Values>(), 1);
}

}  // namespace nimbell::learn
