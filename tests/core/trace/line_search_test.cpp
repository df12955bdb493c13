// Choosing the input, with a program whose slips are known and which records itself.
#include <gtest/gtest.h>

#include <deque>

#include "core/check/job.hpp"
#include "core/games/halli_galli/rules.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

using halli_galli::Do;
using halli_galli::Player;
using halli_galli::Su;

enum class Bug : std::uint8_t { None, OwnGroundFirst, TopFirst, OneStepShort, BottomCard };

enum GameLine : std::uint8_t { kDealing = 2, kLoop, kPlaying, kCollecting, kPrinting };

class SelfRecorder {
 public:
  SelfRecorder(const std::string& text, Bug bug) {
    const halli_galli::Input input = parse_tidy(text, halli_galli::read);
    at(kDealing);
    for (const Player player : halli_galli::kPlayers) {
      decks_[player].assign(input.decks[player].begin(), input.decks[player].end());
      if (bug == Bug::TopFirst) std::ranges::reverse(decks_[player]);
      show(player);
    }
    const halli_galli::Step steps = input.steps - (bug == Bug::OneStepShort ? 1 : 0);
    for (halli_galli::Step step = 1; at(kLoop), step <= steps; ++step) {
      if (!play(halli_galli::player_of(step), bug)) break;
    }
    at(kPrinting);
    const auto size_of = [&](Player player) {
      return static_cast<std::uint32_t>(decks_[player].size());
    };
    run.output = halli_galli::Outcome{0, {size_of(Do), size_of(Su)}}.answer();
    run.log += "\"\t" + run.output + '\n';
  }

  Run run{.log = "+\tmain\t1\n"};

 private:
  static constexpr std::size_t kLongestLog = 20'000;

  void at(GameLine line) {
    if (run.log.size() < kLongestLog) run.log += "@\t" + std::to_string(line) + '\n';
  }

  void show(Player player) {
    if (run.log.size() >= kLongestLog) return;
    run.log += "[\t0\thand" + std::to_string(player) + '\t' + std::to_string(decks_[player].size());
    for (const int card : decks_[player]) run.log += '\t' + std::to_string(card);
    run.log += '\n';
  }

  bool play(Player player, Bug bug) {
    at(kPlaying);
    std::deque<int>& deck = decks_[player];
    grounds_[player].push_back(bug == Bug::BottomCard ? deck.back() : deck.front());
    bug == Bug::BottomCard ? deck.pop_back() : deck.pop_front();
    show(player);
    if (deck.empty()) return false;
    const int card = grounds_[player].back();
    const std::vector<int>& other = grounds_[opponent(player)];
    if (card != 5 && (other.empty() || card + other.back() != 5)) return true;
    const Player ringer = card == 5 ? Do : Su;
    const Player first = bug == Bug::OwnGroundFirst ? ringer : opponent(ringer);
    for (const Player owner : {first, opponent(first)}) {
      at(kCollecting);
      decks_[ringer].insert(decks_[ringer].end(), grounds_[owner].begin(), grounds_[owner].end());
      grounds_[owner].clear();
      show(ringer);
    }
    return true;
  }

  halli_galli::PerPlayer<std::deque<int>> decks_;
  halli_galli::PerPlayer<std::vector<int>> grounds_;
};

testing::FakeProgram program_with(Bug bug, bool records) {
  return [=](const std::string& input, const Round&) {
    check::Run run = SelfRecorder(input, bug).run;
    if (!records) run.log.clear();
    run.seconds = 0.2;
    return run;
  };
}

CheckResult after_recording(CheckJob& job, const testing::FakeHost& host) {
  const Verdict verdict = testing::drive(job, host).verdict;
  job.record("");
  EXPECT_EQ(testing::drive(job, host).verdict, verdict);
  return job.result(Language::English);
}

TEST(LineSearch, TellsApartSlipsThatTheSmallestInputWouldNot) {
  for (const auto& [bug, line] : {std::pair{Bug::OwnGroundFirst, kCollecting},
                                  {Bug::TopFirst, kDealing},
                                  {Bug::BottomCard, kPlaying},
                                  {Bug::OneStepShort, kLoop}}) {
    CheckJob job(problem_for(kHalliGalli), {});
    const CheckResult found = after_recording(
        job, {.plain = program_with(bug, false), .recorded = program_with(bug, true)});
    EXPECT_EQ(found.line, line) << testing::words_of(job);

    // The result is all of one input, and that one fails.
    const std::string input = found.input.value_or("");
    EXPECT_EQ(job.recorded().value_or(trace::RecordedRun()).input, input);
    EXPECT_EQ(found.actual, SelfRecorder(input, bug).run.output);
    EXPECT_EQ(found.expected, SelfRecorder(input, Bug::None).run.output);
    EXPECT_NE(found.actual, found.expected);
    EXPECT_TRUE(found.step && found.link);
  }
}

TEST(LineSearch, FindsTheSameOnASlowerMachine) {
  const auto found_at = [](double slowdown) {
    CheckJob job(problem_for(kHalliGalli), {});
    const CheckResult found = after_recording(job, {.plain = program_with(Bug::TopFirst, false),
                                                    .textbook_seconds = 0.1,
                                                    .recorded = program_with(Bug::TopFirst, true),
                                                    .slowdown = slowdown});
    EXPECT_TRUE(job.facts().has_new_input) << "the smallest input is not enough";
    return std::tuple(found.input, found.line, found.diagnosis);
  };
  EXPECT_EQ(found_at(8), found_at(1));
}

TEST(LineSearch, KeepsNoRecordingOfARunThatWentAnotherWay) {
  for (const testing::FakeProgram& recorded :
       {program_with(Bug::None, true), testing::FakeProgram()}) {
    CheckJob job(problem_for(kHalliGalli), {});
    const CheckResult found = after_recording(
        job, {.plain = program_with(Bug::OwnGroundFirst, false), .recorded = recorded});
    EXPECT_FALSE(found.line || job.recorded());
    EXPECT_TRUE(testing::words_of(job).contains("could not be recorded"));
  }
}

}  // namespace
}  // namespace nimbell::check
