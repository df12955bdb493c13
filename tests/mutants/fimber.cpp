#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "tests/mutants/mutants.hpp"

namespace nimbell::mutants {
namespace {

std::vector<int> fibonacci_moves() {
  std::vector<int> moves{1, 2};
  while (moves.size() < 31) moves.push_back(moves.back() + moves[moves.size() - 2]);
  return moves;
}

struct GrundySlips {
  std::vector<int> moves = fibonacci_moves();
  int least_left = 0;
  int mex_array = 31;  // the search for the mex stops at its end
  int value_of_none = 0;
  bool seen_never_cleared = false;
};

// It grows on demand, and the programs whose slip lies elsewhere share one.
class GrundyTable {
 public:
  explicit GrundyTable(GrundySlips slips)
      : slips_(std::move(slips)), values_(1, static_cast<std::uint8_t>(slips_.value_of_none)) {}

  int at(int pile) {
    for (auto next = static_cast<int>(values_.size()); next <= pile; ++next) {
      unsigned seen = slips_.seen_never_cleared ? seen_ : 0;
      for (const int move : slips_.moves) {
        if (move + slips_.least_left > next) break;
        seen |= 1U << values_[next - move];
      }
      seen_ = seen;
      values_.push_back(
          static_cast<std::uint8_t>(std::min(std::countr_one(seen), slips_.mex_array)));
    }
    return values_[pile];
  }

 private:
  GrundySlips slips_;
  std::vector<std::uint8_t> values_;
  unsigned seen_ = 0;
};

using Piles = std::span<const int>;

struct PileSlips {
  std::function<Piles(Piles)> read = [](Piles piles) { return piles; };
  std::function<int(GrundyTable&, int)> value = &GrundyTable::at;
  std::function<long long(long long, int)> combine = std::bit_xor<>();
  std::function<bool(long long)> wins = [](long long total) { return total != 0; };
};

Program pile_program(std::shared_ptr<GrundyTable> table, PileSlips slips) {
  return [table = std::move(table), slips = std::move(slips)](const Numbers& input) {
    long long total = 0;
    for (const int pile : slips.read(Piles(input).subspan(1)))
      total = slips.combine(total, slips.value(*table, pile));
    return std::string_view(slips.wins(total) ? "koosaga" : "cubelover");
  };
}

void add_wrong_tables(std::vector<Mutant>& wrong) {
  const auto add = [&](std::string name, GrundySlips slips) {
    wrong.push_back(
        {std::move(name), pile_program(std::make_shared<GrundyTable>(std::move(slips)), {})});
  };
  for (const int kept : {10, 20, 25, 28, 29, 30}) {
    std::vector<int> moves = fibonacci_moves();
    moves.resize(kept);
    add("only " + std::to_string(kept) + " moves", {.moves = moves});
  }
  for (const int missing : {1, 2, 89, 46'368}) {
    std::vector<int> moves = fibonacci_moves();
    std::erase(moves, missing);
    add("no move of " + std::to_string(missing), {.moves = moves});
  }
  for (const auto& [move, typed] : {std::pair(6765, 6756), {2'178'309, 2'178'390}}) {
    std::vector<int> moves = fibonacci_moves();
    std::ranges::replace(moves, move, typed);
    add(std::to_string(move) + " mistyped", {.moves = moves});
  }
  for (const int size : {4, 8, 10, 12, 14})
    add("a mex array of " + std::to_string(size), {.mex_array = size});
  add("a whole pile cannot be taken", {.least_left = 1});
  add("the empty pile has the value 1", {.value_of_none = 1});
  add("the mex array is never cleared", {.seen_never_cleared = true});
}

using AddPileSlips = std::function<void(std::string, PileSlips)>;

void add_wrong_values(const AddPileSlips& add) {
  using std::to_string;
  using Table = GrundyTable;
  add("the size is the value", {.value = [](Table&, int pile) { return pile; }});
  add("only win or lose", {.value = [](Table& g, int pile) { return std::min(g.at(pile), 1); }});
  add("the table is read one early", {.value = [](Table& g, int pile) { return g.at(pile - 1); }});
  add("values in three bits", {.value = [](Table& g, int pile) { return g.at(pile) & 7; }});
  add("values modulo 15", {.value = [](Table& g, int pile) { return g.at(pile) % 15; }});
  for (const int period : {4, 10, 65'536, 1'000'000}) {
    add("a period of " + to_string(period),
        {.value = [=](Table& g, int pile) { return g.at(pile % period); }});
  }
  for (const int size : {1001, 100'001, 300'001, 1'000'001, 2'178'310, 2'999'999, 3'000'000}) {
    add("a table of " + to_string(size),
        {.value = [=](Table& g, int pile) { return pile < size ? g.at(pile) : 0; }});
  }
}

void add_wrong_totals(const AddPileSlips& add) {
  using std::to_string;
  add("a sum for the XOR", {.combine = std::plus<>()});
  add("an OR for the XOR", {.combine = std::bit_or<>()});
  add("only the last pile counts", {.combine = [](long long, int value) { return value; }});
  add("the names are swapped", {.wins = [](long long total) { return total == 0; }});
  add("only a XOR of 1 wins", {.wins = [](long long total) { return total == 1; }});
  add("a XOR of 1 loses", {.wins = [](long long total) { return total > 1; }});
  for (const int mask : {1, 3, 7}) {
    add("the XOR & " + to_string(mask),
        {.wins = [=](long long total) { return (total & mask) != 0; }});
  }
  for (const int modulus : {3, 10, 13, 14, 15}) {
    add("the XOR % " + to_string(modulus),
        {.wins = [=](long long total) { return total % modulus != 0; }});
  }
}

void add_unread_piles(const AddPileSlips& add) {
  add("the first pile is skipped", {.read = [](Piles all) { return all.subspan(1); }});
  add("the last pile is skipped", {.read = [](Piles all) { return all.first(all.size() - 1); }});
  add("N in a byte", {.read = [](Piles all) { return all.first(all.size() % 256); }});
  add("N in an unsigned short", {.read = [](Piles all) { return all.first(all.size() % 65'536); }});
  for (const std::size_t most : {100U, 1000U, 10'000U, 32'767U, 99'999U}) {
    add(std::to_string(most) + " piles read",
        {.read = [=](Piles all) { return all.first(std::min(all.size(), most)); }});
  }
}

}  // namespace

Programs fimber_programs() {
  const auto table = std::make_shared<GrundyTable>(GrundySlips());
  Programs programs{pile_program(table, {}), {}};
  const AddPileSlips add = [&](std::string name, PileSlips slips) {
    programs.wrong.push_back({std::move(name), pile_program(table, std::move(slips))});
  };
  add_wrong_tables(programs.wrong);
  add_wrong_values(add);
  add_wrong_totals(add);
  add_unread_piles(add);
  return programs;
}

}  // namespace nimbell::mutants
