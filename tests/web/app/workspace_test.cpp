#include "web/app/workspace.hpp"

#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "web/app/frame.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/heaps_play.hpp"
#include "web/app/towers_play.hpp"

namespace nimbell::app {
namespace {

std::string sentence_of(const Workspace& workspace) {
  return workspace.session().sentence().in(Language::English);
}

TEST(Workspace, EveryProblemOpensOnASolvedExampleThatAgreesWithTheCore) {
  Workspace workspace{kGames};
  for (const Game* game : kGames) {
    workspace.select(*game);
    EXPECT_EQ(workspace.document().text, game->examples[0].text);
    for (const Example& example : game->examples) {
      workspace.open_example(example);
      const auto expected = solve(workspace.document().text, {.game = std::string(game->id),
                                                              .moves = std::string(example.moves)});
      EXPECT_EQ(to_json(workspace.result(), Language::Korean).text(),
                expected.value().to_json(Language::Korean).text());
    }
  }
}

TEST(Workspace, ForAProjectorEveryInputIsHiddenUntilItIsRevealed) {
  Workspace workspace{kGames};
  const auto is_hidden = [&] { return workspace.state().text().contains(R"("hidden")"); };
  const auto gives_it_away = [&] { return sentence_of(workspace).contains("can win"); };
  workspace.select(kFimber);
  ASSERT_TRUE(gives_it_away());
  workspace.hide_answers(true);
  const std::vector<std::function<void()>> ways_in{
      [] {}, [&] { workspace.paste("2\n1 2"); }, [&] { workspace.type("2\n1 3"); },
      [&] { workspace.undo(); }, [&] { workspace.open_example(kFimber.examples[0]); }};
  for (const auto& bring_input : ways_in) {
    bring_input();
    EXPECT_TRUE(is_hidden());
    EXPECT_FALSE(gives_it_away());
    workspace.reveal();
    EXPECT_FALSE(is_hidden());
    EXPECT_TRUE(gives_it_away());
  }

  workspace.select(kHalliGalli);
  EXPECT_TRUE(sentence_of(workspace).starts_with("Step 0"));
  workspace.select(kFimber);
  workspace.hide_answers(false);
  EXPECT_TRUE(gives_it_away());
  workspace.select(kHalliGalli);
  EXPECT_FALSE(is_hidden());
}

TEST(Workspace, APasteSwitchesProblemsAndTypingNeverDoes) {
  Workspace workspace{kGames};
  workspace.type("7");
  EXPECT_EQ(workspace.game().id, "halli-galli");
  EXPECT_FALSE(workspace.result());
  EXPECT_EQ(workspace.better_problem(), &kStoneTowers);

  workspace.paste("2\n4 x");
  EXPECT_EQ(workspace.game().id, "fimber");
  EXPECT_EQ(workspace.better_problem(), nullptr);

  workspace.select(kHalliGalli);
  EXPECT_EQ(workspace.document().text, "7");
  workspace.move_to_better_problem();
  EXPECT_EQ(workspace.result()->answer, "2");
}

TEST(Workspace, UndoCoversTypingPastesAndExamples) {
  Workspace workspace{kGames};
  const Document first = workspace.document();
  workspace.type("1");
  workspace.type("1 2");
  workspace.paste("11");
  workspace.open_example(kStoneTowers.examples[2]);

  workspace.undo();
  EXPECT_EQ(workspace.document().text, "11");
  workspace.undo();
  EXPECT_EQ(workspace.game().id, "halli-galli");
  EXPECT_EQ(workspace.document().text, "1 2");
  workspace.undo();
  EXPECT_EQ(workspace.document(), first);
  EXPECT_FALSE(workspace.can_undo());

  workspace.redo();
  workspace.redo();
  EXPECT_EQ(workspace.result()->answer, "2");
  workspace.type("12");
  EXPECT_FALSE(workspace.can_redo());
}

TEST(Workspace, TextThatIsTooLongTouchesNothing) {
  Workspace workspace{kGames};
  const Document first = workspace.document();
  workspace.paste(std::string(kMaxTextBytes + 1, '1'));
  EXPECT_EQ(workspace.result().error().code, "text_too_long");
  EXPECT_EQ(workspace.document(), first);
  workspace.select(workspace.game());
  EXPECT_TRUE(workspace.result());
}

TEST(Workspace, UndoingALoadReturnsToThePlaceBeforeIt) {
  Workspace workspace{kGames};
  Playhead& playhead = dynamic_cast<HalliGalliSession&>(workspace.session()).playhead;
  workspace.paste("4 6\n1 1\n1 1\n1 1\n1 1\n");
  playhead.seek(4);
  workspace.paste("3 4\n1 1\n1 1\n1 1\n");
  playhead.seek(1);
  workspace.take_update();
  workspace.undo();
  EXPECT_EQ(playhead.step(), 4);
  EXPECT_EQ(workspace.take_update(), Update::NewInput);
  workspace.redo();
  EXPECT_EQ(playhead.step(), 1);
}

TEST(Workspace, AStageEditKeepsTheNotesAroundTheNumbers) {
  Workspace workspace{kGames};
  workspace.paste("# note\n2\n4  5\n예제 출력\nkoosaga");
  workspace.edit_text("2\n4 6\n");
  EXPECT_EQ(workspace.document().text, "# note\n2\n4 6\n예제 출력\nkoosaga");
  EXPECT_EQ(workspace.document().origin, Origin::Written);
}

TEST(Workspace, OwnMovesSurviveGenerateAndAreNotCalledTheJudges) {
  Workspace workspace{kGames};
  workspace.select(kFimber);
  workspace.edit_variant("1,3,4");
  ASSERT_TRUE(workspace.generate({}));
  EXPECT_EQ(workspace.document().variant, "1,3,4");
  EXPECT_FALSE(summary_of(workspace).footer.contains("16877"));
}

TEST(Workspace, InMidPlayTheReasonIsSaidToBeAboutTheStart) {
  Workspace workspace{kGames};
  workspace.paste("2\n4 9\n");
  const auto reason = [&] { return summary_of(workspace).solved.value_or(AnswerCard{}).reason; };
  const std::string before = reason();
  workspace.session().resume({.played = {{0, 1}}});
  EXPECT_EQ(reason(), "At the start: " + before);
}

TEST(Workspace, AFileIsKeptAsItsText) {
  Workspace workspace{kGames};
  workspace.open_file("\xB9\xAE\xC1\xA6 \xC7\xAE\xC0\xCC\r\n7");
  EXPECT_EQ(workspace.document().text, "문제 풀이\r\n7");
  EXPECT_EQ(workspace.result()->answer, "2");

  workspace.open_file("\xEF\xBB\xBF 8");
  EXPECT_EQ(workspace.document().text, " 8");

  std::string hangul;
  while (hangul.size() < kMaxTextBytes) hangul += "\xC0\xD4";
  workspace.open_file(hangul);
  EXPECT_TRUE(workspace.has_refused());
}

TEST(History, DropsTheOldestChangesWhenFull) {
  History history;
  for (std::size_t i = 0; i < History::kMostChanges + 5; ++i)
    history.record({&kFimber, {std::to_string(i)}, &kFimber});
  std::string oldest;
  while (history.can_undo()) oldest = history.undo().document.text;
  EXPECT_EQ(oldest, "5");
}

TEST(HalliGalliSession, OpensAtTheEndAndKeepsTheStepThroughEdits) {
  Workspace workspace{kGames};
  Playhead& playhead = dynamic_cast<HalliGalliSession&>(workspace.session()).playhead;
  workspace.paste("4 6\n1 1\n1 1\n1 1\n1 1\n");
  EXPECT_EQ(playhead.step(), 6);
  playhead.seek(4);
  workspace.edit_text("4 2\n1 1\n1 1\n1 1\n1 1\n");
  EXPECT_EQ(playhead.step(), 2);
  workspace.undo();
  EXPECT_EQ(playhead.step(), 4);
}

TEST(HalliGalliSession, SaysWhatEachStepDidAndWhy) {
  Workspace workspace{kGames};
  workspace.paste("4 5\n1 1\n1 1\n2 4\n5 3\n");
  const std::array expected{
      "Step 0: the deal. Each player has 4 cards, and Do starts.",
      "Step 1: Do plays 5. A 5 is showing, so Do rings and takes 1 card.",
      "Step 2: Su plays 3. The other ground is empty, so nobody rings.",
      "Step 3: Do plays 2. The top cards add up to 5, so Su rings and takes 2 cards.",
      "Step 4: Su plays 4. The other ground is empty, so nobody rings.",
      "Step 5: Do plays 1. The top cards add up to 5, so Su rings and takes 2 cards. The steps are "
      "up: Su wins, 6 to 2."};
  for (std::size_t step = 0; step < expected.size(); ++step) {
    dynamic_cast<HalliGalliSession&>(workspace.session()).playhead.seek(step);
    EXPECT_EQ(sentence_of(workspace), expected.at(step));
  }
  workspace.paste("1 9\n5 1\n");
  EXPECT_EQ(sentence_of(workspace),
            "Step 1: Do plays 5. The deck is empty, so Do has lost before the bell and Su wins.");
  workspace.paste("1 9\n4 1\n");
  EXPECT_EQ(sentence_of(workspace),
            "Step 1: Do plays 4. The deck is empty, so Do has lost and Su wins.");
}

TEST(Playhead, PlaysAtItsSpeedAndStopsAtTheEnd) {
  Playhead playhead;
  playhead.set_last(25'000'000);
  playhead.set_speed(1'000'000);
  playhead.toggle_play();
  EXPECT_EQ(playhead.step(), 0);
  playhead.tick(0.5F);
  EXPECT_EQ(playhead.step(), 500'000);
  EXPECT_EQ(playhead.tick(100), std::nullopt);
  EXPECT_EQ(playhead.step(), 25'000'000);
  EXPECT_FALSE(playhead.playing());
}

TEST(Playhead, SlowPlayMovesCardsAndSleepsBetweenSteps) {
  Playhead playhead;
  playhead.set_last(10);
  playhead.change_speed(-9);
  playhead.toggle_play();
  EXPECT_EQ(playhead.tick(0.25F), 0.75F);
  EXPECT_EQ(playhead.tick(0.75F), 0);
  EXPECT_EQ(playhead.step(), 1);
  EXPECT_LT(playhead.motion(), 1);
}

TEST(Duel, NimbellRepliesAfterAPauseAndUndoReturnsToTheUser) {
  Workspace workspace{kGames};
  workspace.paste("9");
  auto& duel = dynamic_cast<TowersSession&>(workspace.session()).duel;
  EXPECT_EQ(workspace.tick(1), std::nullopt);
  ASSERT_TRUE(duel.play(7));
  EXPECT_FALSE(duel.play(1));
  EXPECT_GT(workspace.tick(0.1F), 0);
  workspace.tick(1);
  EXPECT_EQ(sentence_of(workspace),
            "Your move. Nimbell played stone 2. Playing stone 7 gave the game away; stone 2 would "
            "have won.");
  EXPECT_EQ(workspace.result()->answer, "1");

  duel.undo();
  EXPECT_TRUE(duel.match().turns().empty());
  duel.redo();
  EXPECT_EQ(duel.match().turns().size(), 2);
}

TEST(Duel, PlaysItselfToTheEndWithoutTouchingTheInput) {
  Workspace workspace{kGames};
  workspace.paste("2\n4 9\n");
  dynamic_cast<HeapsSession&>(workspace.session()).duel.seating = Seating::Watch;
  while (workspace.tick(1)) {
  }
  EXPECT_TRUE(sentence_of(workspace).starts_with("Game over: the first player wins."));
  EXPECT_EQ(workspace.document().text, "2\n4 9\n");
}

}  // namespace
}  // namespace nimbell::app
