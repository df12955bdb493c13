#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <string>
#include <utility>

#include "tests/mutants/mutants.hpp"

namespace nimbell::mutants {
namespace {

constexpr int kDo = 0;
constexpr int kSu = 1;
constexpr int kNobody = -1;
constexpr int kAmple = 1 << 16;  // more than all the cards

// The slips that a program can make for one player alone.
struct PlayerSlips {
  bool empty_late = false;
  bool own_ground_first = false;
  bool not_flipped = false;
  bool top_first_input = false;
  bool stale_top = false;
  bool five_unseen = false;
  bool ground_counted = false;
  bool deck_size_in_short = false;
  int ground_count_wraps_at = kAmple;
  int most_collected = kAmple;
  int reversed_above = kAmple;
  int deck_ring = kAmple;
  int queue_length = INT_MAX;  // of an array that never wraps; later cards are read back as 0
};

struct TableSlips {
  std::array<PlayerSlips, 2> of{};
  bool su_starts = false;
  bool half_collected = false;
  bool empty_ground_sum = false;
  bool sum_on_own_turn = false;
  bool sum_of_five_or_more = false;
  bool last_bell_unheard = false;
  bool loses_only_when_asked_to_play = false;
  int ground_row = kAmple;  // of ground[2][row], where Do's overflow lands in Su's row
  int most_rows = kAmple;
  int most_steps = INT_MAX;
  int (*steps_for)(int) = [](int steps) { return steps; };
  std::string_view draw = "dosu";
};

class Deck {
 public:
  explicit Deck(const PlayerSlips& slips) : ring_(slips.deck_ring), room_(slips.queue_length) {}

  int size() const { return size_; }

  void push(int card) {
    cards_[back_] = static_cast<std::uint8_t>(room_-- > 0 ? card : 0);
    if (++back_ == ring_) back_ = 0;
    ++size_;
  }

  int pop() {
    const int card = cards_[front_];
    if (++front_ == ring_) front_ = 0;
    --size_;
    return card;
  }

 private:
  int ring_;
  int room_;
  std::vector<std::uint8_t> cards_ = std::vector<std::uint8_t>(kAmple);
  int front_ = 0;
  int back_ = 0;
  int size_ = 0;
};

class CardTable {
 public:
  CardTable(const Numbers& input, const TableSlips& slips)
      : slips_(slips), decks_{Deck(slips.of[kDo]), Deck(slips.of[kSu])} {
    const int rows = std::min(input[0], slips.most_rows);
    for (const int player : {kDo, kSu}) {
      for (int i = 0; i < rows; ++i) {
        const int row = slips.of[player].top_first_input ? i : rows - 1 - i;
        decks_[player].push(input[2 + 2 * row + player]);
      }
    }
  }

  std::string_view play(int steps) {
    for (int step = 0; step < steps; ++step) {
      const int player = (step + (slips_.su_starts ? 1 : 0)) % 2;
      if (!survives_turn(player, step == steps - 1)) return player == kDo ? "su" : "do";
    }
    if (score(kDo) == score(kSu)) return slips_.draw;
    return score(kDo) > score(kSu) ? "do" : "su";
  }

 private:
  bool survives_turn(int player, bool is_last) {
    if (decks_[player].size() == 0) return false;
    tops_[player] = decks_[player].pop();
    ground(player)[counts_[player]] = static_cast<std::uint8_t>(tops_[player]);
    if (++counts_[player] == slips_.of[player].ground_count_wraps_at) counts_[player] = 0;

    const bool checks_now = !slips_.loses_only_when_asked_to_play;
    if (decks_[player].size() == 0 && checks_now && !slips_.of[player].empty_late) return false;
    const int ringer = is_last && slips_.last_bell_unheard ? kNobody : ringer_after(player);
    if (ringer != kNobody) {
      const int first = slips_.of[ringer].own_ground_first ? ringer : 1 - ringer;
      collect(ringer, first);
      collect(ringer, 1 - first);
    }
    return decks_[player].size() > 0 || !checks_now;
  }

  int ringer_after(int player) const {
    const int sum = tops_[kDo] + tops_[kSu];
    if (sum == 5 && slips_.empty_ground_sum) return kSu;
    for (const int owner : {kDo, kSu}) {
      if (tops_[owner] == 5 && !slips_.of[owner].five_unseen) return kDo;
    }
    if (tops_[kDo] == 0 || tops_[kSu] == 0 || (slips_.sum_on_own_turn && player == kDo))
      return kNobody;
    return sum == 5 || (sum > 5 && slips_.sum_of_five_or_more) ? kSu : kNobody;
  }

  void collect(int ringer, int owner) {
    const PlayerSlips& slips = slips_.of[owner];
    std::uint8_t* const cards = ground(owner);
    const int count = counts_[owner];
    if (slips.not_flipped || count > slips.reversed_above) std::reverse(cards, cards + count);
    const int taken = slips_.half_collected ? (count + 1) / 2 : count;
    for (int i = 0; i < std::min(taken, slips.most_collected); ++i) decks_[ringer].push(cards[i]);
    counts_[owner] = count - taken;
    if (taken < count) {
      std::copy(cards + taken, cards + count, cards);
    } else if (!slips.stale_top) {
      tops_[owner] = 0;
    }
  }

  int score(int player) const {
    const PlayerSlips& slips = slips_.of[player];
    const int cards = decks_[player].size() + (slips.ground_counted ? counts_[player] : 0);
    return slips.deck_size_in_short ? static_cast<std::int16_t>(cards) : cards;
  }

  std::uint8_t* ground(int player) { return &grounds_[player == kDo ? 0 : slips_.ground_row]; }

  TableSlips slips_;
  std::array<Deck, 2> decks_;
  std::vector<std::uint8_t> grounds_ = std::vector<std::uint8_t>(2 * kAmple);
  std::array<int, 2> counts_{};
  std::array<int, 2> tops_{};
};

Program card_program(const TableSlips& slips) {
  return [slips](const Numbers& input) {
    return CardTable(input, slips).play(std::min(slips.steps_for(input[1]), slips.most_steps));
  };
}

void add_for_table(std::vector<Mutant>& wrong, std::string name, const TableSlips& slips) {
  wrong.push_back({std::move(name), card_program(slips)});
}

void add_for_each(std::vector<Mutant>& wrong, const std::string& name, const PlayerSlips& slips) {
  add_for_table(wrong, name + ", for Do", {.of = {slips, {}}});
  add_for_table(wrong, name + ", for Su", {.of = {PlayerSlips(), slips}});
}

void add_for_each_and_both(std::vector<Mutant>& wrong, const std::string& name,
                           const PlayerSlips& slips) {
  add_for_each(wrong, name, slips);
  add_for_table(wrong, name, {.of = {slips, slips}});
}

void add_misread_rules(std::vector<Mutant>& wrong) {
  add_for_each_and_both(wrong, "the bell comes before the empty deck", {.empty_late = true});
  add_for_each_and_both(wrong, "the ringer's ground goes first", {.own_ground_first = true});
  add_for_each_and_both(wrong, "a ground is not flipped", {.not_flipped = true});
  add_for_each_and_both(wrong, "the top card is read first", {.top_first_input = true});
  add_for_each_and_both(wrong, "a top card outlives the bell", {.stale_top = true});
  add_for_each_and_both(wrong, "a ground counts at the end", {.ground_counted = true});
  add_for_each(wrong, "a five goes unseen", {.five_unseen = true});
  add_for_table(wrong, "Su starts", {.su_starts = true});
  add_for_table(wrong, "half a ground is collected", {.half_collected = true});
  add_for_table(wrong, "an empty ground counts as 0", {.empty_ground_sum = true});
  add_for_table(wrong, "Su rings only on her turn", {.sum_on_own_turn = true});
  add_for_table(wrong, "Su rings on any sum from 5 up", {.sum_of_five_or_more = true});
  add_for_table(wrong, "the last step has no bell", {.last_bell_unheard = true});
  add_for_table(wrong, "an empty deck loses a turn later", {.loses_only_when_asked_to_play = true});
  add_for_table(wrong, "Do wins a draw", {.draw = "do"});
  add_for_table(wrong, "Su wins a draw", {.draw = "su"});
}

void add_miscounted_steps(std::vector<Mutant>& wrong) {
  add_for_table(wrong, "one step short", {.steps_for = [](int m) { return m - 1; }});
  add_for_table(wrong, "one step more", {.steps_for = [](int m) { return m + 1; }});
  add_for_table(wrong, "a round is a step", {.steps_for = [](int m) { return 2 * m; }});
  add_for_table(wrong, "M / 2 rounds", {.steps_for = [](int m) { return m / 2 * 2; }});
  add_for_table(wrong, "(M + 1) / 2 rounds", {.steps_for = [](int m) { return m + m % 2; }});
  add_for_table(wrong, "M in an unsigned short", {.steps_for = [](int m) { return m % 65'536; }});
  add_for_table(wrong, "M in a short",
                {.steps_for = [](int m) -> int { return static_cast<std::int16_t>(m); }});
  for (const int most : {100'000, 250'000, 1'000'000, 2'000'000, 2'499'998, 2'499'999})
    add_for_table(wrong, "at most " + std::to_string(most) + " steps", {.most_steps = most});
}

void add_small_arrays(std::vector<Mutant>& wrong) {
  using std::to_string;
  add_for_each_and_both(wrong, "a deck's size in a short", {.deck_size_in_short = true});
  add_for_each_and_both(wrong, "a ground's count in a byte", {.ground_count_wraps_at = 256});
  for (const int size : {128, 1024, 16'384})
    add_for_each(wrong, "a ground wraps at " + to_string(size), {.ground_count_wraps_at = size});
  for (const int most : {100, 1000, 5000, 20'000})
    add_for_each_and_both(wrong, to_string(most) + " cards collected", {.most_collected = most});
  for (const int most : {127, 255, 1000, 10'000, 20'000})
    add_for_each_and_both(wrong, "reversed above " + to_string(most), {.reversed_above = most});
  for (const int ring : {30'001, 32'768, 50'000})
    add_for_each_and_both(wrong, "a deck in a ring of " + to_string(ring), {.deck_ring = ring});
  for (const int length : {60'001, 1'000'000})
    add_for_each(wrong, "a deck in an array of " + to_string(length), {.queue_length = length});
  for (const int row : {101, 1001, 10'001, 15'001, 20'001, 25'001})
    add_for_table(wrong, "ground[2][" + to_string(row) + "]", {.ground_row = row});
  for (const int rows : {3000, 20'000, 29'999})
    add_for_table(wrong, to_string(rows) + " rows read", {.most_rows = rows});
}

}  // namespace

Programs halli_galli_programs() {
  Programs programs{card_program({}), {}};
  add_misread_rules(programs.wrong);
  add_miscounted_steps(programs.wrong);
  add_small_arrays(programs.wrong);
  return programs;
}

}  // namespace nimbell::mutants
