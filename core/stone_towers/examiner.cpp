#include "core/stone_towers/examiner.hpp"

#include <array>

#include "core/stone_towers/solver.hpp"
#include "core/support/random.hpp"
#include "core/text/catalogue/mistakes.hpp"

namespace nimbell::stone_towers {
namespace {

// Any of the three remainders by 3 may be the one that a program takes for the loser's.
constexpr auto kMistakes = std::to_array<check::Mistake>({
    {"odd-n-loses", msg::odd_n_loses},
    {"n-mod-3", msg::n_mod_3},
    {"n-mod-3", msg::n_mod_3},
    {"n-mod-3", msg::n_mod_3},
    {"n-1-wrong", msg::n_1_wrong},
});

class TowersExaminer final : public check::Examiner {
 public:
  double time_limit() const override { return 0.5; }
  std::span<const check::Mistake> mistakes() const override { return kMistakes; }

  std::string_view answer(std::string_view text, check::MistakeSet mistakes) override {
    const Input input = parse_tidy(text, read);
    const auto has = [&](std::uint64_t index) { return (mistakes >> index & 1) != 0; };
    bool first_wins = solve(input).move.has_value();
    if (has(0)) first_wins = input.stones % 2 == 0;
    if (has(1) || has(2) || has(3)) first_wins = !has(1 + input.stones % 3);
    if (has(4) && input.stones == 1) first_wins = false;
    return first_wins ? "1" : "2";
  }

  std::vector<check::Test> suite(std::uint64_t seed) override {
    std::vector<check::Test> tests;
    for (std::string& text : probes(seed))
      tests.push_back({text.size() <= 3 ? "small" : "large", std::move(text)});
    return tests;
  }

  // Every small N, then runs of four at each size, each with four more losers to even the answers.
  std::vector<std::string> probes(std::uint64_t seed) override {
    std::vector<std::string> texts;
    for (std::uint64_t stones = 1; stones <= 24; ++stones) texts.push_back(write({stones}));
    Random random(seed);
    for (std::uint64_t size = 64; size < kStones.judge_limit; size *= 3) {
      const std::uint64_t base = random.between(size / 2, size) / 4 * 4;
      for (const std::uint64_t more : {0U, 1U, 2U, 3U, 7U, 11U, 15U, 19U})
        texts.push_back(write({base + more}));
    }
    for (std::uint64_t less = 6; less-- > 0;) texts.push_back(write({kStones.judge_limit - less}));
    return texts;
  }

  std::string sharpen(std::string_view text) override { return std::string(text); }

  // A solution that has not seen the pattern loops over the stones.
  std::uint64_t effort(std::string_view text) override {
    return 10 * parse_tidy(text, read).stones;
  }
};

}  // namespace

std::unique_ptr<check::Examiner> make_examiner() {
  return std::make_unique<TowersExaminer>();
}

}  // namespace nimbell::stone_towers
