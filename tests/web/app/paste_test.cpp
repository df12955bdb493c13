// One way in: whatever brings a text, it is parsed once and solved once.
#include <gtest/gtest.h>
#include "core/games.hpp"
#include "core/games/list.hpp"

#include "tests/support/throw_away.hpp"
#include "web/app/frame.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

struct Counts {
  int parses = 0;
  int solves = 0;

  bool operator==(const Counts&) const = default;
};

Counts counts;

// A session solves by asking for the instance's report, so this counts those.
class CountedInstance final : public stone_towers::TowersInstance {
 public:
  using TowersInstance::TowersInstance;

  Report solve(Detail detail) const override {
    ++counts.solves;
    return TowersInstance::solve(detail);
  }
};

Result<Parsed<InstancePtr>> read_counted(const Game& game, const Source& source,
                                         std::string_view /*variant*/, bool strict) {
  ++counts.parses;
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<CountedInstance>(game, stone_towers::read(reader));
  });
}

constexpr Engine kCountingEngine{"stone-towers", read_counted, stone_towers::unpack,
                                 stone_towers::describe};

constexpr Game kCounted{.id = "counted",
                        .number = 1,
                        .title = kStoneTowers.title,
                        .summary = kStoneTowers.rules,
                        .rules = kStoneTowers.rules,
                        .format = kStoneTowers.format,
                        .engine = kCountingEngine,
                        .layout = kOneNumber,
                        .known_by_layout = true,
                        .bounds = kStoneTowers.bounds,
                        .answers = kStoneTowers.answers,
                        .seconds = 1,
                        .megabytes = 1,
                        .generator = kStoneTowers.generator,
                        .examples = kStoneTowers.examples};

TEST(Paste, IsParsedOnceAndSolvedOnce) {
  constexpr std::array kOnly{&kCounted};
  Workspace workspace{kOnly};
  // With all that the page then asks for.
  const auto cost_of = [&](const auto& command) {
    counts = {};
    command();
    summary_of(workspace);
    workspace.state();
    static_cast<void>(workspace.link(false));
    return counts;
  };
  const std::string link = workspace.link(false).value();

  EXPECT_EQ(cost_of([&] { workspace.paste("예제 입력\n11"); }), (Counts{1, 1}));
  EXPECT_EQ(cost_of([&] { workspace.open_file("12\r\n"); }), (Counts{1, 1}));
  EXPECT_EQ(cost_of([&] { workspace.type("13"); }), (Counts{1, 1}));
  EXPECT_EQ(cost_of([&] { workspace.paste_into_box("13", "4", ""); }), (Counts{1, 1}));
  EXPECT_EQ(cost_of([&] { workspace.paste(link); }), (Counts{1, 1}));
  EXPECT_EQ(cost_of([&] { workspace.paste("0"); }), (Counts{1, 0}));
  // Two texts, the paste and the box with it inserted, and one solve.
  EXPECT_EQ(cost_of([&] { workspace.paste_into_box("0 ", "5\n", ""); }), (Counts{2, 1}));
}

std::string box_after(std::string_view before, const std::string& paste,
                      std::string_view after = {}) {
  Workspace workspace{kGames};
  workspace.paste_into_box(before, paste, after);
  return workspace.document().text;
}

TEST(Paste, APieceIsInserted) {
  EXPECT_EQ(box_after("2\n4 5 ", "55"), "2\n4 5 55");
  EXPECT_EQ(box_after("2 9\n", "1 4\n", "2 2\n"), "2 9\n1 4\n2 2\n");
  EXPECT_EQ(box_after("2\n", "1 4\n"), "2\n1 4\n");
  EXPECT_EQ(box_after("1 1\n5 2\n예제 출력\n", "su"), "1 1\n5 2\n예제 출력\nsu");
}

TEST(Paste, LinesNeverRunIntoTheirNeighbours) {
  EXPECT_EQ(box_after("4 9\n1 1", "2 2\n3 3", "4 4"), "4 9\n1 1\n2 2\n3 3\n4 4");
}

TEST(Paste, AWholeInputReplacesTheBoxValidOrNot) {
  EXPECT_EQ(box_after("1\n", "2\n4 5\n", "3\n"), "2\n4 5\n");
  EXPECT_EQ(box_after("1 1\n5 3", "3 4\n1 2\n6 2\n1 1"), "3 4\n1 2\n6 2\n1 1");
  EXPECT_EQ(box_after("x", make_link("7", {}).value()), "7\n");
}

TEST(Paste, NoInputIsLostUnderAnOutputHeading) {
  for (const char* next : {"1 2\n3 3\n", "예제 입력 2\n1 2\n3 3\n예제 출력 2\nsu", "2 2\n3 3", "7"})
    EXPECT_EQ(box_after("1 1\n5 2\n예제 출력 1\nsu\n", next), next);
}

TEST(ThrowAwayProblem, IsPlayedAndSharedInTheWorkspace) {
  Workspace sender{testing::kWithPebbles};
  sender.select(testing::kPebbles);
  sender.session().resume({.played = {{0, 4}}, .seating = Seating::Both});

  Workspace receiver{testing::kWithPebbles};
  receiver.paste(sender.link(false).value());
  EXPECT_EQ(summary_of(receiver).solved.value_or(AnswerCard{}).answer, "Ann");
  EXPECT_EQ(receiver.session().progress(), sender.session().progress());
  EXPECT_EQ(receiver.session().progress().played.size(), 1);
}

}  // namespace
}  // namespace nimbell::app
