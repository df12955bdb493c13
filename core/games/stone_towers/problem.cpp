// Stone towers as the checker sees it: its known mistakes, and its table of winners.
#include <optional>

#include "core/games/common/mistake_table.hpp"
#include "core/games/common/winners.hpp"
#include "core/games/stone_towers/comparison_messages.hpp"
#include "core/games/stone_towers/game.hpp"

namespace nimbell::stone_towers {
namespace {

struct Slips {
  bool odd_n_loses = false;
  std::optional<unsigned> losing_remainder_by_3;
  bool one_stone_loses = false;
};

using check::kSets;

constexpr auto kTable = std::to_array<check::MistakeRow<Slips>>({
    {"odd-n-loses", msg::title::odd_n_loses, msg::odd_n_loses, kSets<&Slips::odd_n_loses>},
    {"n-mod-3", msg::title::n_mod_3, msg::n_mod_3, kSets<&Slips::losing_remainder_by_3, 0U>},
    {"n-mod-3", msg::title::n_mod_3, msg::n_mod_3, kSets<&Slips::losing_remainder_by_3, 1U>},
    {"n-mod-3", msg::title::n_mod_3, msg::n_mod_3, kSets<&Slips::losing_remainder_by_3, 2U>},
    {"n-1-wrong", msg::title::n_1_wrong, msg::n_1_wrong, kSets<&Slips::one_stone_loses>},
});

bool first_wins(const Input& input, const Slips& slips) {
  if (slips.one_stone_loses && input.stones == 1) return false;
  if (slips.losing_remainder_by_3) return input.stones % 3 != slips.losing_remainder_by_3;
  return slips.odd_n_loses ? input.stones % 2 == 0 : solve(input).move.has_value();
}

Text reason_for(Stone stones) {
  const std::optional<Stone> move = solve({stones}).move;
  return move ? Text(msg::recorded::opener_wins, stones, *move)
              : Text(msg::recorded::opener_loses, stones);
}

class TowersProblem final : public OneNumberProblem {
 public:
  using OneNumberProblem::OneNumberProblem;

  std::string_view answer_to(Stone stones, check::MistakeSet mistakes) override {
    const bool wins = first_wins({stones}, check::slips_of(mistakes, kTable));
    return game().answers.of(wins ? Side::First : Side::Second);
  }

  // A solution that has not seen the pattern counts up to the number.
  std::uint64_t effort_of(Stone stones) override { return 10 * stones; }

  trace::Comparer recognise(const trace::Trace& telling) override {
    const auto wins = [](Stone stones) { return first_wins({stones}, {}); };
    return recognise_winners(telling, {wins, reason_for, game().answers});
  }

  std::vector<std::string> telling_inputs() override { return {write(Input{24})}; }
};

}  // namespace

constinit const std::array<check::Mistake, kTable.size()> kMistakes = check::mistakes_of(kTable);

std::unique_ptr<GameProblem> problem_for(const Variant& variant) {
  return std::make_unique<TowersProblem>(variant);
}

}  // namespace nimbell::stone_towers
