// Known mistakes, and the languages of sources.
#include <gtest/gtest.h>

#include "core/check/mistake_matcher.hpp"
#include "core/games/list.hpp"
#include "core/problem/source_languages.hpp"
#include "tests/support/host.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::check {
namespace {

// Counts how often a game is made to parse.
class CountingMistakes final : public KnownMistakes {
 public:
  explicit CountingMistakes(KnownMistakes& inner) : inner_(inner) {}

  std::span<const Mistake> mistakes() const override { return inner_.mistakes(); }
  std::vector<std::string> probes(std::uint64_t seed) override { return inner_.probes(seed); }
  std::unique_ptr<ParsedInput> parsed(std::string_view input) override {
    ++parses;
    return inner_.parsed(input);
  }

  std::size_t parses = 0;

 private:
  KnownMistakes& inner_;
};

MistakeSet slips(std::vector<std::string_view> ids) {
  return testing::mistakes_of(kHalliGalli, std::move(ids));
}

TEST(MistakeMatcher, ParsesEachInputOnce) {
  const MistakeSet mistake = slips({"not-flipped"});
  const auto program = problem_for(kHalliGalli);
  CountingMistakes known(*program);
  MistakeMatcher matcher(known, 1);
  std::size_t observed = 0;
  for (std::vector<std::string> asked{"4 12\n2 4\n1 5\n3 4\n4 5\n"}; !asked.empty();
       asked = matcher.questions()) {
    for (const std::string& input : asked)
      matcher.observe(input, std::string(program->parse(input)->answer(mistake)));
    observed += asked.size();
  }
  EXPECT_EQ(matcher.match(), mistake);
  EXPECT_LE(known.parses, known.probes(1).size() + observed);
}

TEST(Mistakes, WithNoneTheVariantsAreTheRules) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const halli_galli::Input input =
        testing::random_deal(random, 1 + random.below(9U), 1 + random.below(60U));
    ASSERT_EQ(mistaken_answer(input, 0), solve_plainly(input).answer());
  }
}

TEST(Mistakes, TheGamesPartOnTheFirstStepThatDiffers) {
  using namespace halli_galli;
  const Input input = testing::deal("12131", "13411", 6);
  EXPECT_EQ(parting_step(input, slips({"top-first-input"})), 0);
  EXPECT_EQ(parting_step(input, slips({"own-ground-first"})), 4);
  EXPECT_EQ(parting_step(input, slips({"half-collected"})), 4);
  EXPECT_EQ(parting_step(input, slips({"one-step-short"})), 6);
  EXPECT_EQ(parting_step(testing::deal("511", "111", 4), slips({"stale-top"})), 2);
}

TEST(Mistakes, TheExamplesTeachWhatTheirTitlesSay) {
  using namespace halli_galli;
  for (const auto& [example, slip] : {std::pair(1, "bell-before-empty"),
                                      {2, "grounds-counted"},
                                      {3, "own-ground-first"},
                                      {3, "not-flipped"}}) {
    const Input input = parse_tidy(kHalliGalli.examples[example].text, read);
    EXPECT_NE(mistaken_answer(input, slips({slip})), mistaken_answer(input, 0)) << example;
  }
}

TEST(Mistakes, TheNamesOfSlipsAreTheTablesRows) {
  using namespace halli_galli;
  for (const auto& [slip, id] : {
           std::pair<Slip, std::string_view>(RoundAsStep, "round-as-step"),
           {BellBeforeEmpty, "bell-before-empty"},
           {SuEmptyLate, "su-empty-late"},
           {OwnGroundFirst, "own-ground-first"},
           {NotFlipped, "not-flipped"},
           {TopFirstInput, "top-first-input"},
           {EmptyGroundSum, "empty-ground-sum"},
           {StaleTop, "stale-top"},
           {HalfCollected, "half-collected"},
           {OneStepShort, "one-step-short"},
           {GroundsCounted, "grounds-counted"},
       }) {
    EXPECT_EQ(kMistakes.at(slip).id, id);
  }
}

TEST(SourceFiles, AreKnownByTheirEndingInAnyCase) {
  EXPECT_EQ(source_file_named("풀이.C++").value_or(SourceFile{}).language, "cpp");
  EXPECT_EQ(source_file_named("a.py/main.C").value_or(SourceFile{}).language, "c");
  EXPECT_EQ(source_file_named("main.MJS").value_or(SourceFile{}).ending, ".mjs");
  for (const char* name : {"input.txt", "cpp", "a.c.bak", ""})
    EXPECT_FALSE(source_file_named(name));
}

}  // namespace
}  // namespace nimbell::check
