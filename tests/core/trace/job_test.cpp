// The stage that records, with a program whose slips are known and which records itself.
#include <gtest/gtest.h>

#include <deque>

#include "core/check/job.hpp"
#include "core/games/halli_galli/rules.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::check {
namespace {

using halli_galli::Do;
using halli_galli::Player;
using halli_galli::Su;

enum class Bug : std::uint8_t { None, OwnGroundFirst, TopFirst, BottomCard };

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
    for (halli_galli::Step step = 1; at(kLoop), step <= input.steps; ++step) {
      if (!play(halli_galli::player_of(step), bug)) break;
    }
    at(kPrinting);
    const auto size_of = [&](Player player) {
      return static_cast<std::uint32_t>(decks_[player].size());
    };
    run.output = halli_galli::Outcome{0, {size_of(Do), size_of(Su)}}.answer();
    run.log += "\"\t2\t" + run.output + '\n';
  }

  Run run{.log = testing::with_outline("+ 1;")};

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
  job.record();
  EXPECT_EQ(testing::drive(job, host).verdict, verdict);
  return job.result(Language::English);
}

TEST(RecordingJob, KeepsTheSmallestInputAndStartsTheTrailWhereItsGameDiffers) {
  for (const auto& [bug, line] : {std::pair{Bug::OwnGroundFirst, kCollecting},
                                  {Bug::TopFirst, kDealing},
                                  {Bug::BottomCard, kPlaying}}) {
    const testing::FakeHost host{.plain = program_with(bug, false),
                                 .recorded = program_with(bug, true)};
    CheckJob job(problem_for(kHalliGalli), {});
    const std::string smallest = testing::drive(job, host).input;
    const CheckResult found = after_recording(job, host);
    EXPECT_EQ(found.input, smallest);
    EXPECT_EQ(job.recorded().value_or(trace::RecordedRun()).input, smallest);
    EXPECT_EQ(found.trail.at(0).line, line) << testing::words_of(job);
    EXPECT_TRUE(found.step && found.link);
  }
}

TEST(RecordingJob, SaysWhyThereIsNoRecording) {
  for (const auto& [recorded, why] :
       {std::pair{program_with(Bug::None, true), "ran otherwise"},
        {program_with(Bug::OwnGroundFirst, false), "limit of the browser"},
        {testing::FakeProgram(), "does not build"}}) {
    CheckJob job(problem_for(kHalliGalli), {});
    const CheckResult found = after_recording(
        job, {.plain = program_with(Bug::OwnGroundFirst, false), .recorded = recorded});
    EXPECT_FALSE(found.line || job.recorded() || !found.trail.empty());
    EXPECT_TRUE(testing::words_of(job).contains(why)) << testing::words_of(job);
  }
}

TEST(FirstSizes, SetTheProgramsAnswersBesideTheTrueOnes) {
  CheckJob job(problem_for(kStoneTowers), {});
  const Facts& facts = testing::drive(
      job, {[](const std::string&, const Round&) { return check::Run{.output = "1\n"}; }});
  ASSERT_EQ(facts.sizes.size(), 20);
  for (const auto& [input, expected, actual, is_right] : facts.sizes) {
    EXPECT_EQ(expected + '\n', testing::right_on_towers(input).output);
    EXPECT_EQ(is_right, expected == "1");
    EXPECT_EQ(actual, "1");
  }
}

}  // namespace
}  // namespace nimbell::check
