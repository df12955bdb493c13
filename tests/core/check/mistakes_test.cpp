// Known mistakes, and the languages of sources.
#include <gtest/gtest.h>

#include "core/check/diagnosis.hpp"
#include "core/check/source_languages.hpp"
#include "core/games/list.hpp"

namespace nimbell::check {
namespace {

// Counts how often the engine's examiner is made to parse.
class CountingExaminer final : public ProblemExaminer {
 public:
  explicit CountingExaminer(const Problem& of) : ProblemExaminer(of), inner_(examiner_of(of)) {}

  std::unique_ptr<Case> parse(std::string_view text) override {
    ++parses;
    return inner_->parse(text);
  }
  std::vector<check::Test> suite(std::uint64_t seed) override { return inner_->suite(seed); }
  std::vector<std::string> probes(std::uint64_t seed) override { return inner_->probes(seed); }

  std::size_t parses = 0;

 private:
  std::unique_ptr<ProblemExaminer> inner_;
};

TEST(Diagnosis, ParsesEachInputOnce) {
  const MistakeSet mistake = only(halli_galli::NotFlipped);
  const auto program = examiner_of(kHalliGalli);
  CountingExaminer examiner(kHalliGalli);
  Diagnosis diagnosis(examiner, 1);
  std::size_t observed = 0;
  for (std::vector<std::string> asked{"4 12\n2 4\n1 5\n3 4\n4 5\n"}; !asked.empty();
       asked = diagnosis.questions()) {
    for (const std::string& input : asked)
      diagnosis.observe(input, std::string(program->answer(input, mistake)));
    observed += asked.size();
  }
  EXPECT_EQ(diagnosis.finding(), mistake);
  EXPECT_LE(examiner.parses, examiner.probes(1).size() + observed);
}

TEST(Mistakes, TheReleasedNamesAreTheTablesRows) {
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
