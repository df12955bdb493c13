#include "core/games/common/game_problem.hpp"

namespace nimbell::check {
namespace {

class TextCase final : public Case {
 public:
  TextCase(Examiner& examiner, std::string_view text) : examiner_(examiner), text_(text) {}

  std::string_view answer(MistakeSet mistakes) const override {
    return examiner_.answer(text_, mistakes);
  }
  std::uint64_t effort() const override { return examiner_.effort(text_); }
  std::string sharpened() const override { return examiner_.sharpen(text_); }

 private:
  Examiner& examiner_;
  std::string text_;
};

}  // namespace

std::string_view ProblemExaminer::answer(std::string_view text, MistakeSet mistakes) {
  return parse(text)->answer(mistakes);
}

std::string ProblemExaminer::sharpen(std::string_view text) {
  return parse(text)->sharpened();
}

std::optional<std::uint64_t> ProblemExaminer::parting_step(std::string_view text,
                                                           MistakeSet mistakes) {
  return parse(text)->parting_step(mistakes);
}

std::uint64_t ProblemExaminer::effort(std::string_view text) {
  return parse(text)->effort();
}

std::unique_ptr<Case> parse_case(Examiner& examiner, std::string_view text) {
  if (auto* const own = dynamic_cast<ProblemExaminer*>(&examiner)) return own->parse(text);
  return std::make_unique<TextCase>(examiner, text);
}

std::vector<SuiteFile> files_of_suite(const Problem& problem, std::uint64_t seed) {
  const auto examiner = examiner_of(problem);
  std::vector<SuiteFile> files;
  for (const auto& [name, input] : examiner->suite(seed)) {
    // The number keeps the suite's order, small tests first, in a sorted listing.
    const std::string stem = std::to_string(1001 + files.size() / 2).substr(1) + "-" + name;
    files.push_back({stem + ".in", input});
    files.push_back({stem + ".out", std::string(examiner->answer(input, kNoMistakes)) + '\n'});
  }
  return files;
}

}  // namespace nimbell::check
