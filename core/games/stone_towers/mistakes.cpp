#include "core/games/stone_towers/mistakes.hpp"

#include <optional>

#include "core/games/common/mistake_table.hpp"
#include "core/games/stone_towers/engine.hpp"
#include "core/games/stone_towers/mistake_messages.hpp"
#include "core/games/stone_towers/solver.hpp"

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

}  // namespace

constinit const std::array<check::Mistake, kTable.size()> kMistakes = check::mistakes_of(kTable);

const Message& mistake_title(std::size_t row) {
  return kTable.at(row).title;
}

Side mistaken_winner(const Input& input, check::MistakeSet mistakes) {
  return first_wins(input, check::slips_of(mistakes, kTable)) ? Side::First : Side::Second;
}

}  // namespace nimbell::stone_towers
