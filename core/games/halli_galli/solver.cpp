#include "core/games/halli_galli/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <span>
#include <vector>

#include "core/games/halli_galli/bells.hpp"

namespace nimbell::halli_galli {
namespace {

// Browsers optimise a function between calls and never during one, so the game is cut into legs.
constexpr Step kLegSteps = 4096;

// With fewer safe steps than this ahead, a block costs more than it saves.
constexpr Step kShortestBlock = 12;

using Decks = PerPlayer<Card*>;

// Puts the cards of the steps after `from` up to `to` at `bottom`, and returns the new bottom.
template <Player Ringer>
Card* collect_one_by_one(Card* bottom, Decks decks, Step from, Step to) {
  for (const Player owner : {opponent(Ringer), Ringer}) {
    const Card* const end = decks[owner] + cards_played(owner, to);
    NIMBELL_KEEP_LOOP
    for (const Card* card = decks[owner] + cards_played(owner, from); card != end;)
      *bottom++ = *card++;
  }
  return bottom;
}

// The same for grounds that fit a vector each. What it writes too many, the next bell overwrites.
template <Player Ringer>
Card* collect_short(Card* bottom, Decks decks, Step from, Step to) {
  constexpr Player kLoser = opponent(Ringer);
  const std::uint32_t theirs = cards_played(kLoser, from);
  simd::store(bottom, simd::load(decks[kLoser] + theirs));
  simd::store(bottom + (cards_played(kLoser, to) - theirs),
              simd::load(decks[Ringer] + (from - theirs)));
  return bottom + (to - from);
}

// The step of a block that the lowest bit stands for.
Step first_of(std::uint64_t bells) {
  return static_cast<Step>(std::countr_zero(bells)) + 1;
}

// The steps whose cards go to Do: each of her bells, and the silent steps that lead up to it.
std::uint64_t won_by_do(std::uint64_t do_bells, std::uint64_t all) {
  std::uint64_t silent = ~all;
  NIMBELL_UNROLL
  for (unsigned reach = 1; reach < kBlockSteps; reach *= 2) {
    do_bells |= silent & do_bells >> reach;
    silent &= silent >> reach;
  }
  return do_bells;
}

// Whether collect_short() can take every bell of a block, which starts with cards on the grounds.
bool grounds_stay_short(std::uint64_t bells, Step on_grounds) {
  constexpr Step kMost = 2 * sizeof(simd::Bytes);
  std::uint64_t silent = ~bells;
  NIMBELL_UNROLL
  for (unsigned reach = 1; reach < kMost; reach *= 2) silent &= silent >> reach;
  const bool has_long_silence = first_of(silent) < static_cast<Step>(std::bit_width(bells));
  return on_grounds + first_of(bells) <= kMost && !has_long_silence;
}

// Up to kBlockSteps steps, with one bit for each.
struct Block {
  Step origin;
  Step last_bell;  // before the block
  std::uint64_t bells;
  std::uint64_t won_by_do;
  bool is_short;
};

// Moves the cursor past a block that starts on Do's turn, and collects nothing yet.
Block scan_block(Decks decks, Cursor& cursor, Step steps) {
  assert(player_of(cursor.step + 1) == Do && steps <= kBlockSteps);
  const std::uint32_t round = cursor.step / 2;
  const Bells bells =
      find_bells(decks[Do] + round, decks[Su] + round, cursor.last_bell == cursor.step);
  const std::uint64_t all = (bells[Do] | bells[Su]) & low_bits(steps);
  const Block block{cursor.step, cursor.last_bell, all, won_by_do(bells[Do] & all, all),
                    grounds_stay_short(all, cursor.step - cursor.last_bell)};
  if (all != 0) cursor.last_bell = cursor.step + static_cast<Step>(std::bit_width(all));
  cursor.step += steps;
  return block;
}

template <Player Ringer, auto Collect>
Card* collect_block(Card* bottom, Decks decks, Block block) {
  const std::uint64_t won = Ringer == Do ? block.won_by_do : ~block.won_by_do;
  std::uint64_t bells_before = block.bells & won >> 1;
  const bool takes_first = (won & 1) != 0;
  Step from = takes_first ? block.last_bell : block.origin + first_of(bells_before);
  bells_before &= bells_before - (takes_first ? 0 : 1);

  for (std::uint64_t own = block.bells & won; own != 0; own &= own - 1) {
    bottom = Collect(bottom, decks, from, block.origin + first_of(own));
    from = block.origin + first_of(bells_before);
    bells_before &= bells_before - 1;
  }
  return bottom;
}

// One loop for each ringer, since who rings next is what a processor cannot predict.
template <Player Ringer>
[[gnu::noinline]] std::uint32_t collect_blocks(Decks decks, std::uint32_t end,
                                               std::span<const Block> blocks) {
  Card* bottom = decks[Ringer] + end;
  for (const Block& block : blocks) {
    // Chosen for a whole block, since a choice at each bell leaves a browser short of registers.
    bottom = block.is_short
                 ? collect_block<Ringer, collect_short<Ringer>>(bottom, decks, block)
                 : collect_block<Ringer, collect_one_by_one<Ringer>>(bottom, decks, block);
  }
  return static_cast<std::uint32_t>(bottom - decks[Ringer]);
}

// No deck may run out within `steps`, so no card that is collected on the way is played again.
void play_blocks(Decks decks, Cursor& cursor, Step steps) {
  assert(steps <= kLegSteps);
  std::array<Block, kLegSteps / kBlockSteps> blocks;
  auto end = blocks.begin();
  for (const Step stop = cursor.step + steps; cursor.step < stop;)
    *end++ = scan_block(decks, cursor, std::min(kBlockSteps, stop - cursor.step));
  cursor.ends[Do] = collect_blocks<Do>(decks, cursor.ends[Do], {blocks.begin(), end});
  cursor.ends[Su] = collect_blocks<Su>(decks, cursor.ends[Su], {blocks.begin(), end});
}

template <Player Ringer>
void ring(Decks decks, Cursor& cursor) {
  collect_one_by_one<Ringer>(decks[Ringer] + cursor.ends[Ringer], decks, cursor.last_bell,
                             cursor.step);
  cursor.ends[Ringer] += cursor.step - cursor.last_bell;
  cursor.last_bell = cursor.step;
}

// Returns false if the player ran out of cards.
template <Player Mover>
bool play_step(Decks decks, Cursor& cursor) {
  const bool on_empty_grounds = cursor.last_bell == cursor.step;
  const std::uint32_t round = cursor.step++ / 2;
  if (round + 1 == cursor.ends[Mover]) return false;

  const Card card = decks[Mover][round];
  const Card* before = Mover == Do ? decks[Su] + round - 1 : decks[Do] + round;
  if (card == kBellNumber) {
    ring<Do>(decks, cursor);
  } else if (!on_empty_grounds && card + *before == kBellNumber) {
    ring<Su>(decks, cursor);
  }
  return true;
}

// Plays from Do's turn up to step `stop`, or until a deck is empty.
[[gnu::noinline]] Cursor play_leg(Decks decks, Cursor cursor, Step stop) {
  while (cursor.step < stop) {
    const Step safe = 2 * (std::min(cursor.ends[Do], cursor.ends[Su]) - 1) - cursor.step;
    if (safe >= kShortestBlock) {
      play_blocks(decks, cursor, std::min(safe, stop - cursor.step));
    } else if (!play_step<Do>(decks, cursor) || cursor.step == stop ||
               !play_step<Su>(decks, cursor)) {
      break;
    }
  }
  return cursor;
}

Cursor deal(Decks decks, const Input& input) {
  Cursor cursor;
  for (const Player player : kPlayers) {
    std::ranges::copy(input.decks[player], decks[player]);
    cursor.ends[player] = static_cast<std::uint32_t>(input.deck_size());
  }
  return cursor;
}

Cursor play_until(Decks decks, Cursor cursor, Step stop) {
  while (cursor.step < stop && !cursor.outcome().ran_out())
    cursor = play_leg(decks, cursor, std::min(cursor.step + kLegSteps, stop));
  return cursor;
}

// Moves the grounds and the decks to the front of their streams, and returns the steps dropped.
Step forget_collected(Decks decks, Cursor& cursor) {
  const std::uint32_t rounds = cursor.last_bell / 2;
  for (const Player player : kPlayers) {
    cursor.ends[player] -= rounds;
    std::memmove(decks[player], decks[player] + rounds, cursor.ends[player]);
  }
  cursor.step -= 2 * rounds;
  cursor.last_bell -= 2 * rounds;
  return 2 * rounds;
}

[[maybe_unused]] bool is_playable(const Input& input) {
  const auto is_card = [](Card card) { return card >= 1 && card <= kCard.limit; };
  return input.deck_size() >= 1 && std::ranges::all_of(input.decks, [&](const auto& deck) {
           return deck.size() == input.deck_size() && std::ranges::all_of(deck, is_card);
         });
}

}  // namespace

Streams::Streams(const Input& input)
    // A stream holds what was played from it and a deck, which is at most every card.
    : stride_(cards_played(Do, input.steps) + 2 * input.deck_size() + 2 * kMargin),
      cards_(std::make_unique_for_overwrite<Card[]>(2 * stride_)),  // NOLINT(*-avoid-c-arrays)
      cards_dealt_(static_cast<std::uint32_t>(input.deck_size())) {
  assert(is_playable(input));
  const Decks decks{cards_.get() + start(Do), cards_.get() + start(Su)};
  outcome_ = play_until(decks, deal(decks, input), input.steps).outcome();
}

Outcome solve(const Input& input) {
  assert(is_playable(input));
  constexpr std::size_t kMargin = kBlockSteps;
  // Long enough that moving every card is a small part of it, and longer than any two grounds.
  const Step window = kLegSteps + 8 * static_cast<Step>(input.deck_size());
  const std::size_t stride = window / 2 + 2 * input.deck_size() + 2 * kMargin;
  std::vector<Card> cards(2 * stride);
  const Decks decks{&cards[kMargin], &cards[stride + kMargin]};

  Step forgotten = 0;
  for (Cursor cursor = deal(decks, input);; forgotten += forget_collected(decks, cursor)) {
    cursor = play_until(decks, cursor, std::min(window, input.steps - forgotten));
    Outcome outcome = cursor.outcome();
    outcome.steps += forgotten;
    if (outcome.steps == input.steps || outcome.ran_out()) return outcome;
  }
}

}  // namespace nimbell::halli_galli
