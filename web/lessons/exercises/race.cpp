#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cmath>
#include <memory>
#include <set>

#include "core/games/heaps/fibonacci_table.hpp"
#include "web/lessons/exercises/race_messages.hpp"

namespace nimbell::learn {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

// The lanes that are still running share this much of each frame.
constexpr Milliseconds kTurn{30};
constexpr std::uint32_t kPilesBetweenLooksAtClock = 2'000;

struct SeenInSet {
  std::set<unsigned> seen;

  void add(unsigned value) { seen.insert(value); }
  bool has(unsigned value) const { return seen.contains(value); }
};

struct SeenInFlags {
  static constexpr std::size_t kFlags = 16;
  std::array<bool, kFlags> seen{};

  void add(unsigned value) { seen[value] = true; }
  bool has(unsigned value) const { return seen[value]; }
};

struct SeenInMask {
  unsigned seen = 0;

  void add(unsigned value) { seen |= 1U << value; }
};

unsigned smallest_missing(const auto& seen) {
  unsigned value = 0;
  while (seen.has(value)) ++value;
  return value;
}

unsigned smallest_missing(const SeenInMask& mask) {
  return static_cast<unsigned>(std::countr_one(mask.seen));
}

template <class Seen>
void extend_with(std::vector<std::uint8_t>& values, std::uint32_t last) {
  for (std::size_t pile = values.size(); pile <= last; ++pile) {
    Seen seen;
    for (const std::uint32_t take : fimber::kFibonacci) {
      if (take > pile) break;
      seen.add(values[pile - take]);
    }
    values.push_back(static_cast<std::uint8_t>(smallest_missing(seen)));
  }
}

struct Lane {
  Way way;
  const Message* title;
  std::vector<std::uint8_t> values{};
  Milliseconds spent{};

  bool has_reached(std::uint32_t last) const { return values.size() > last; }

  void run(Milliseconds turn, std::uint32_t last) {
    const auto start = std::chrono::steady_clock::now();
    Milliseconds taken{};
    while (!has_reached(last) && taken < turn) {
      const auto next = static_cast<std::uint32_t>(values.size()) + kPilesBetweenLooksAtClock;
      extend_table(way, values, std::min(next, last));
      taken = std::chrono::steady_clock::now() - start;
    }
    spent += taken;
  }
};

using Lanes = std::array<Lane, 3>;

Question picture_of(const Lanes& lanes, std::uint32_t last, Text words) {
  Bars bars;
  for (const Lane& lane : lanes) {
    const Text time(say::milliseconds, std::llround(lane.spent.count()));
    bars.bars.push_back({*lane.title,
                         static_cast<float>(lane.values.size()) / static_cast<float>(last + 1),
                         lane.values.empty() ? Text() : time});
  }
  return {.rules = {say::race_rules, last}, .picture = bars, .words = std::move(words)};
}

Question standings(const std::shared_ptr<Lanes>& lanes, std::uint32_t last) {
  const auto running =
      std::ranges::count_if(*lanes, [&](const Lane& lane) { return !lane.has_reached(last); });
  if (running == 0) {
    const auto [fastest, slowest] = std::ranges::minmax_element(*lanes, {}, &Lane::spent);
    // Some browsers' clocks count whole milliseconds.
    const double ratio = slowest->spent / std::max(fastest->spent, Milliseconds(1));
    Question result = picture_of(*lanes, last, {say::race_result, std::llround(ratio)});
    // Full bars would all look alike, so these show the times.
    auto& bars = std::get<Bars>(result.picture).bars;
    for (std::size_t index = 0; index < bars.size(); ++index)
      bars[index].share =
          static_cast<float>(lanes->at(index).spent / std::max(slowest->spent, Milliseconds(1)));
    return result;
  }
  Question question = picture_of(*lanes, last, say::racing);
  question.work = [=] {
    for (Lane& lane : *lanes) lane.run(kTurn / running, last);
    return standings(lanes, last);
  };
  return question;
}

}  // namespace

void extend_table(Way way, std::vector<std::uint8_t>& values, std::uint32_t last) {
  switch (way) {
    case Way::Set: extend_with<SeenInSet>(values, last); break;
    case Way::Flags: extend_with<SeenInFlags>(values, last); break;
    case Way::Mask: extend_with<SeenInMask>(values, last); break;
  }
}

Question race_to(std::uint32_t last) {
  const Lanes lanes{
      {{Way::Set, &say::with_set}, {Way::Flags, &say::with_flags}, {Way::Mask, &say::with_mask}}};
  const Replier start = [=] {
    return Reply{Judgement::None, {}, {}, standings(std::make_shared<Lanes>(lanes), last)};
  };
  Question question = picture_of(lanes, last, say::race_ready);
  question.rows = {{{}, {{"race", say::race_start, start}}}};
  return question;
}

}  // namespace nimbell::learn
