#include "core/games/heaps/suite.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace nimbell::fimber {
namespace {

// Each large test makes a program fill most of its table, which takes Python half a minute.
bool is_spare(std::string_view name, std::uint64_t effort) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"rule", "medium", "large", "largest-piles"});
  return effort > 20 * check::kSmallEffort && std::ranges::count(kKinds, name) > 0;
}

class SuiteMaker {
 public:
  SuiteMaker(GameProblem& owner, const Balancer& balancer, std::uint64_t seed)
      : owner_(owner), balancer_(balancer), bounds_(owner.game().bounds), random_(seed) {
    for (std::size_t row = 0; row < owner.mistakes().size(); ++row) unshown_.push_back(row);
  }

  void add(check::Test test) {
    const auto parsed = owner_.parse(test.input);
    if (is_spare(test.name, parsed->effort())) test.name = check::kSpare;
    if (parsed->judge_may_send()) by_effort_.emplace(parsed->effort(), std::move(test));
  }

  void add_edges() {
    for (const Input& edge : {Input{{1}}, {{4}}, {{1, 1}}, {{1, 5}}, {{1, 2, 3}}})
      add("edge", edge);
  }

  // A program may take any one total for 0, by a mask or a remainder. A lone high bit is the
  // likeliest.
  void add_every_total() {
    constexpr Value kHighestTotal = 15;
    const Value highest = balancer_.smallest_of_each_value().size() - 1;
    const Value high_bit = std::bit_floor(std::min(highest, kHighestTotal));
    for (Value total = 1; total <= kHighestTotal; ++total) {
      // The first edge has the total 1.
      if (total == 1 && high_bit != 1) continue;
      add(total == high_bit ? check::kDecisive : "total", {balancer_.piles_with_total(total)});
    }
  }

  void add_small_and_medium() {
    for (const Pile most : {10U, 30U, 200U, 3000U}) add_pair("small", draw(3, 1, most));
    for (const Pile most : {20'000U, 200'000U, 1'000'000U}) {
      if (most <= bounds_.value) add_pair("medium", draw(200, most / 2, most));
    }
  }

  void add_around_moves(const MoveSet& moves) {
    std::vector<Pile> piles;
    for (const Pile move : moves.takes_up_to(bounds_.value))
      piles.insert(piles.end(), {move, move + 1, move + 2});
    const bool is_fibonacci = moves.kind() == MoveSet::Kind::Fibonacci;
    if (!piles.empty()) add(is_fibonacci ? "fibonacci" : "moves", shuffled_balance(piles));
  }

  void add_every_value() {
    const auto smallest = balancer_.smallest_of_each_value();
    if (smallest.size() <= 1) return;
    add_pair("every-value", {smallest.begin(), smallest.end() - 1});
    add_pair("highest-value", {smallest.back(), smallest[(smallest.size() - 1) / 2]});
    add_decisive([&] {
      std::vector<Pile> piles = draw(200, 1, smallest.back());
      piles.insert(piles.begin(), smallest.begin(), smallest.end());
      return piles;
    });
  }

  void add_largest_piles() {
    const Pile largest = bounds_.value;
    add_pair("largest-piles", {largest, largest - 1, largest - 2});
    // Each balanced input may by chance hide a table that is wrong all over.
    for (int i = 0; i < 2; ++i)
      add("large", shuffled_balance(draw(2000, largest / 4 * 3, largest)));
    add_decisive([&] {
      std::vector<Pile> piles = draw(2000, largest / 4 * 3, largest);
      piles.front() = largest;
      return piles;
    });
  }

  void add_most_piles() {
    if (bounds_.items < 2) return;
    Input full = balancer_.balanced({balancer_.never_balanced(random_, bounds_.items - 1)});
    full.piles.resize(std::min(full.piles.size(), static_cast<std::size_t>(bounds_.items)));
    add(check::kDecisive, full);
    // Here only the last pile wins.
    full = balancer_.balanced({balancer_.never_balanced(random_, bounds_.items - 2)});
    full.piles.push_back(draw(1, 1, bounds_.value).front());
    add("largest", full);
  }

  // Misère Nim turns when the last large pile goes, wherever that stands among the 1s.
  void add_ones() {
    for (const Input& tiny : tiny_piles()) add("tiny", tiny);
    const auto most = static_cast<std::size_t>(std::min<std::uint64_t>(bounds_.items, 1000));
    for (const std::size_t count : {std::size_t{5}, std::size_t{6}, most - 1, most}) {
      const Input ones{std::vector<Pile>(count, 1)};
      add("ones", ones);
      if (count < 2) continue;
      for (const std::size_t place : {std::size_t{0}, count - 1}) {
        Input with_large = ones;
        with_large.piles[place] = place == 0 ? 2 : bounds_.value;
        add("ones", with_large);
      }
    }
  }

  // A chain's values have many more bits, each of which a narrow type or a short loop may lose.
  void add_every_bit() {
    for (Value bit = 16; !balancer_.piles_with_total(bit).empty(); bit *= 2) {
      Input input = shuffled_balance(draw(2, 1, bounds_.value));
      add("high-bit", input);
      input.piles.push_back(balancer_.piles_with_total(bit).front());
      add("high-bit", input);
    }
  }

  // Balanced piles have no winning move, and tipped ones few.
  void add_many_winning_moves() {
    for (const std::uint64_t count : {3U, 4U, 5U, 8U, 20U, 100U}) {
      for (const Pile most : {Pile{7}, Pile{100}, bounds_.value})
        add("moves", {draw(count, 1, most)});
    }
    add(check::kDecisive, {draw(bounds_.items, 1, bounds_.value)});
    const auto odd_count = static_cast<std::size_t>((bounds_.items - 1) | 1);
    add("largest", {std::vector<Pile>(odd_count, bounds_.value)});
  }

  std::vector<check::Test> take_tests() {
    std::vector<check::Test> tests;
    tests.reserve(by_effort_.size());
    for (auto& [effort, test] : by_effort_) tests.push_back(std::move(test));
    return tests;
  }

 private:
  std::vector<Pile> draw(std::uint64_t count, Pile least, Pile most) {
    return balancer_.nonzero_piles(random_, count, least, most);
  }

  Input shuffled_balance(std::vector<Pile> piles) {
    Input input = balancer_.balanced(within_bounds(std::move(piles), bounds_));
    random_.shuffle(input.piles);
    return input;
  }

  void add(std::string_view name, const Input& input) {
    const bool fits = !input.piles.empty() && input.piles.size() <= bounds_.items &&
                      std::ranges::max(input.piles) <= bounds_.value;
    if (fits) add({std::string(name), write(input)});
  }

  void add_pair(std::string_view name, std::vector<Pile> piles) {
    const Input input = shuffled_balance(std::move(piles));
    add(name, input);
    add(name, balancer_.tipped(random_, input));
  }

  // Of several balanced inputs, the one that shows most of the known mistakes not yet shown.
  void add_decisive(const std::function<std::vector<Pile>()>& draw_piles) {
    constexpr int kMostTries = 16;
    Input best;
    std::vector<std::size_t> fewest_hidden;
    for (int tries = 0; tries < kMostTries && (tries == 0 || !fewest_hidden.empty()); ++tries) {
      Input input = shuffled_balance(draw_piles());
      std::vector<std::size_t> hidden = mistakes_hidden_by(input);
      if (tries > 0 && hidden.size() >= fewest_hidden.size()) continue;
      best = std::move(input);
      fewest_hidden = std::move(hidden);
    }
    unshown_ = std::move(fewest_hidden);
    add(check::kDecisive, best);
  }

  std::vector<std::size_t> mistakes_hidden_by(const Input& input) const {
    const auto parsed = owner_.parse(write(input));
    const std::string_view right = parsed->answer(check::kNoMistakes);
    std::vector<std::size_t> hidden = unshown_;
    std::erase_if(hidden,
                  [&](std::size_t row) { return parsed->answer(check::only(row)) != right; });
    return hidden;
  }

  GameProblem& owner_;
  const Balancer& balancer_;
  Bounds bounds_;
  Random random_;
  std::vector<std::size_t> unshown_;  // rows of the mistakes that no decisive test shows yet
  std::multimap<std::uint64_t, check::Test> by_effort_;
};

}  // namespace

Input within_bounds(std::vector<Pile> piles, const Bounds& bounds) {
  constexpr std::uint64_t kRoom = 3;
  const std::uint64_t most = std::max(bounds.items, kRoom + 1) - kRoom;
  piles.resize(static_cast<std::size_t>(std::min<std::uint64_t>(piles.size(), most)));
  for (Pile& pile : piles) pile = std::clamp<Pile>(pile, 1, bounds.value);
  return {std::move(piles)};
}

std::vector<check::Test> make_suite(GameProblem& owner, const Balancer& balancer,
                                    const MoveSet& moves, std::uint64_t seed) {
  SuiteMaker maker(owner, balancer, seed);
  maker.add_edges();
  for (check::Test& test : owner.separating_tests(seed)) maker.add(std::move(test));
  maker.add_every_total();
  maker.add_small_and_medium();
  maker.add_around_moves(moves);
  maker.add_every_value();
  maker.add_largest_piles();
  maker.add_most_piles();
  if (moves.is_chain()) {
    maker.add_ones();
    maker.add_every_bit();
  }
  if (owner.game().answers.is_count()) maker.add_many_winning_moves();
  return maker.take_tests();
}

std::vector<check::Test> make_searched_suite(GameProblem& owner, std::uint64_t seed) {
  constexpr std::size_t kOfEachAnswer = 20;
  constexpr int kDraws = 400;
  const Bounds& bounds = owner.game().bounds;
  std::vector<check::Test> tests;
  Random random(seed);
  for (std::uint64_t count = 1; count <= bounds.items; ++count) {
    // By the sum of the piles, so that small ones come first.
    std::set<std::pair<Pile, std::string>> chosen;
    std::map<std::string_view, std::size_t> answers;
    for (int draws = 0; draws < kDraws; ++draws) {
      const Pile most = std::min<Pile>(2 + draws, bounds.value);
      std::vector<Pile> piles(static_cast<std::size_t>(count));
      for (Pile& pile : piles) pile = draws == 0 ? bounds.value : random.between(1, most);
      const std::string text = write(Input{piles});
      std::size_t& alike = answers[owner.parse(text)->answer(check::kNoMistakes)];
      if (alike < kOfEachAnswer &&
          chosen.emplace(std::reduce(piles.begin(), piles.end()), text).second)
        ++alike;
    }
    for (const auto& [sum, text] : chosen) tests.push_back({"small", text});
    tests.back().name = check::kDecisive;
  }
  return tests;
}

std::vector<Input> tiny_piles() {
  constexpr Pile kMostStones = 3;
  constexpr std::size_t kMostPiles = 4;
  std::vector<Input> all{{{1}}, {{2}}, {{3}}};
  for (std::size_t done = 0; all[done].piles.size() < kMostPiles; ++done) {
    for (Pile pile = all[done].piles.back(); pile <= kMostStones; ++pile) {
      Input longer = all[done];
      longer.piles.push_back(pile);
      all.push_back(std::move(longer));
    }
  }
  return {all.begin() + kMostStones, all.end()};
}

}  // namespace nimbell::fimber
