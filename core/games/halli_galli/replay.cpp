#include "core/games/halli_galli/replay.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace nimbell::halli_galli {
namespace {

// Moves a cursor to a bell of its block, given as the bit that stands for it. It has no branch,
// because who rings is what a processor cannot predict.
void ring(Cursor& cursor, Step block_start, const Bells& bells, int bit) {
  cursor.step = block_start + static_cast<Step>(bit) + 1;
  const std::uint32_t pile = cursor.step - cursor.last_bell;
  const std::uint32_t for_do = pile * static_cast<std::uint32_t>(bells[Do] >> bit & 1);
  cursor.ends[Do] += for_do;
  cursor.ends[Su] += pile - for_do;
  cursor.last_bell = cursor.step;
}

}  // namespace

Replay::Replay(Streams streams, Step indexed)
    : streams_(std::move(streams)),
      indexed_{.ends = {streams_.cards_dealt(), streams_.cards_dealt()}} {
  blocks_.reserve(last_step() / kBlockSteps + 1);
  index_up_to(indexed);
}

void Replay::index_up_to(Step step) {
  const std::size_t count = std::min(step, last_step()) / kBlockSteps + 1;
  while (blocks_.size() < count) indexed_ = index_block(indexed_);
  for (const Player player : kPlayers)
    totals_.cards_won[player] = indexed_.ends[player] - streams_.cards_dealt();
}

// Not inlined, so that a browser can optimise it while the first game is being indexed.
[[gnu::noinline]] Cursor Replay::index_block(Cursor cursor) {
  const Cursor start = cursor;
  const Step end = std::min(start.step + kBlockSteps, last_step());
  const Step last_ringing = std::min(end, last_step() - (outcome().ran_out() ? 1 : 0));
  Bells bells = find_bells(streams_.of(Do) + start.step / 2, streams_.of(Su) + start.step / 2,
                           start.last_bell == start.step);
  for (const Player player : kPlayers) {
    bells[player] &= low_bits(std::max(last_ringing, start.step) - start.step);
    totals_.bells[player] += static_cast<std::uint32_t>(std::popcount(bells[player]));
  }

  // Between bells decks only shrink, so they are lowest just before one and highest just after.
  Sizes dos{.high = cursor.deck_size(Do)};
  Sizes sus{.high = cursor.deck_size(Su)};
  std::uint32_t largest_pile = totals_.largest_pile;
  for (std::uint64_t all = bells[Do] | bells[Su]; all != 0; all &= all - 1) {
    const int bit = std::countr_zero(all);
    cursor.step = start.step + static_cast<Step>(bit);
    largest_pile = std::max(largest_pile, cursor.step + 1 - cursor.last_bell);
    const Outcome before = cursor.outcome();
    ring(cursor, start.step, bells, bit);
    dos.include({before.decks[Do], cursor.deck_size(Do)});
    sus.include({before.decks[Su], cursor.deck_size(Su)});
  }
  cursor.step = end;
  dos.include(cursor.deck_size(Do));
  sus.include(cursor.deck_size(Su));

  totals_.largest_pile = largest_pile;
  blocks_.push_back({bells, start, {dos, sus}});
  return cursor;
}

Cursor Replay::cursor_at(Step step) const {
  assert(step <= last_step());
  const Block& block = blocks_[step / kBlockSteps];
  Cursor cursor = block.start;
  std::uint64_t rung = (block.bells[Do] | block.bells[Su]) & low_bits(step % kBlockSteps);
  for (; rung != 0; rung &= rung - 1) {
    ring(cursor, block.start.step, block.bells, std::countr_zero(rung));
  }
  cursor.step = step;
  return cursor;
}

std::optional<Player> Replay::ringer_at(Step step) const {
  assert(step <= last_step());
  if (step == 0) return std::nullopt;
  const Bells& bells = blocks_[(step - 1) / kBlockSteps].bells;
  for (const Player player : kPlayers) {
    if ((bells[player] >> (step - 1) % kBlockSteps & 1) != 0) return player;
  }
  return std::nullopt;
}

void Replay::advance(Cursor& cursor) const {
  if (const auto ringer = ringer_at(++cursor.step)) {
    cursor.ends[*ringer] += cursor.step - cursor.last_bell;
    cursor.last_bell = cursor.step;
  }
}

Moment Replay::at(Step step) const {
  const Cursor cursor = cursor_at(step);
  Moment moment;
  moment.step = step;
  moment.card = step == 0 ? 0 : card_at(step);
  moment.ringer = ringer_at(step);
  const Step pile_start = bell_before(step).value_or(0);
  for (const Player player : kPlayers) {
    const Card* const stream = streams_.of(player);
    const Card* const top = stream + cards_played(player, step);
    moment.decks[player] = {top, cursor.deck_size(player)};
    (moment.ringer ? moment.taken : moment.grounds)[player] = {
        stream + cards_played(player, pile_start), top};
  }
  return moment;
}

PerPlayer<Sizes> Replay::extents(Step first, Step last) const {
  assert(first <= last && last <= last_step());
  PerPlayer<Sizes> found;
  const auto scan = [&](Step from, Step to) {
    for (Cursor cursor = cursor_at(from);; advance(cursor)) {
      for (const Player player : kPlayers) found[player].include(cursor.deck_size(player));
      if (cursor.step == to) break;
    }
  };

  const Step first_block = (first + kBlockSteps - 1) / kBlockSteps;
  const Step end_block = last / kBlockSteps;
  if (first_block >= end_block) {
    scan(first, last);
    return found;
  }
  scan(first, first_block * kBlockSteps);
  for (Step block = first_block; block < end_block; ++block) {
    for (const Player player : kPlayers) found[player].include(blocks_[block].extents[player]);
  }
  scan(end_block * kBlockSteps, last);
  return found;
}

std::optional<Step> Replay::bell_after(Step step) const {
  assert(step <= last_step());
  std::uint64_t passed = low_bits(step % kBlockSteps);
  for (const Block& block : std::span(blocks_).subspan(step / kBlockSteps)) {
    const std::uint64_t ahead = (block.bells[Do] | block.bells[Su]) & ~passed;
    if (ahead != 0) return block.start.step + static_cast<Step>(std::countr_zero(ahead)) + 1;
    passed = 0;
  }
  return std::nullopt;
}

std::optional<Step> Replay::bell_before(Step step) const {
  assert(step <= last_step());
  const Step bell = step == 0 ? 0 : cursor_at(step - 1).last_bell;
  return bell == 0 ? std::nullopt : std::optional(bell);
}

std::optional<Step> Replay::lead_change_after(Step step) const {
  std::optional<Player> leader;
  for (Step back = step; back > 0 && !leader; --back) leader = cursor_at(back).outcome().winner();

  for (Cursor cursor = cursor_at(step); cursor.step < last_step();) {
    const std::size_t index = cursor.step / kBlockSteps;
    const PerPlayer<Sizes>& extents = blocks_[index].extents;
    if (leader && extents[*leader].low >= extents[opponent(*leader)].high) {
      if (index + 1 == blocks_.size()) break;
      cursor = blocks_[index + 1].start;
      continue;
    }
    advance(cursor);
    const std::optional<Player> now = cursor.outcome().winner();
    if (now && now != leader) return cursor.step;
  }
  return std::nullopt;
}

Step Replay::lowest_point(Player player) const {
  const auto lowest = [&](const Block& block) { return block.extents[player].low; };
  const Block& block = *std::ranges::min_element(blocks_, {}, lowest);
  Cursor cursor = block.start;
  while (cursor.deck_size(player) != lowest(block)) advance(cursor);
  return cursor.step;
}

}  // namespace nimbell::halli_galli
