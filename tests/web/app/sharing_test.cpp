#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/support/inputs.hpp"
#include "web/app/frame.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/towers_play.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

TEST(Sharing, TheReceiverSeesWhatTheSenderSaw) {
  Workspace sender{kGames};
  sender.paste("9");
  auto& duel = dynamic_cast<TowersSession&>(sender.session()).duel;
  duel.seating = Seating::Both;
  duel.play(7);
  duel.play(3);

  Workspace receiver{kGames};
  receiver.paste(sender.link(false).value());
  EXPECT_EQ(receiver.state().text(), sender.state().text());
}

TEST(Sharing, ALinkWithALimitIsTheWholeLinkOrNothing) {
  Random random(1);
  Workspace workspace{kGames};
  for (std::size_t count = 1; count < 200; count += 7) {
    for (const std::string& text : {write(testing::random_piles(random, count, 100'000)),
                                    write(testing::random_deal(random, count, 9))}) {
      workspace.paste(text);
      const std::string whole = workspace.link(false).value();
      for (std::size_t longest = 0; longest <= whole.size(); ++longest)
        ASSERT_EQ(workspace.link(false, longest).value(), longest < whole.size() ? "" : whole);
    }
  }
}

TEST(Sharing, AGeneratedInputsLinkFitsALimitThatItsPilesWouldNot) {
  Workspace workspace{kGames};
  workspace.paste("1\n4\n");
  ASSERT_TRUE(workspace.generate({.size = "5000"}));
  EXPECT_EQ(workspace.link(false, 80).value(), workspace.link(false).value());
}

TEST(Sharing, AHiddenAnswerStaysHiddenThroughEditsUntilRevealed) {
  Workspace workspace{kGames};
  workspace.paste(make_link("2 3\n1 1\n1 1\n", {.hide_answer = true}).value());
  workspace.edit_text("2 1\n1 1\n1 1\n");
  EXPECT_EQ(dynamic_cast<HalliGalliSession&>(workspace.session()).playhead.step(), 0);
  EXPECT_FALSE(workspace.state().text().contains("answer"));
  EXPECT_FALSE(summary_of(workspace).solved);
  workspace.reveal();
  EXPECT_TRUE(workspace.state().text().contains(R"("answer": "su")"));
}

TEST(Sharing, AWhollyNewTextEndsTheHiding) {
  Workspace workspace{kGames};
  workspace.paste(make_link("2\n4 9\n", {.hide_answer = true}).value());
  workspace.type("2\n4 19\n");
  EXPECT_TRUE(workspace.document().hidden);
  workspace.type("1");
  EXPECT_FALSE(workspace.document().hidden);
}

TEST(Sharing, AHiddenInputStaysHiddenHoweverItComesBack) {
  Workspace workspace{kGames};
  const std::string link = make_link("5000000", {.hide_answer = true}).value();
  const std::vector<std::function<void()>> ways_back{
      [&] {
        for (std::size_t digits = 0; digits <= 7; ++digits)
          workspace.type(std::string("5000000", digits));
      },
      [&] { workspace.paste("예제 입력 1\n5,000,000"); },
      [&] { workspace.open_file("5000000\r\n"); },
      [&] { workspace.open_example(kStoneTowers.examples.back()); }};
  for (const auto& bring_back : ways_back) {
    workspace.paste(link);
    workspace.paste("8");
    EXPECT_FALSE(workspace.document().hidden);
    bring_back();
    EXPECT_FALSE(summary_of(workspace).solved);
    EXPECT_FALSE(workspace.session().progress().hints);
    workspace.reveal();
    bring_back();
    EXPECT_TRUE(summary_of(workspace).solved);
  }

  workspace.paste(link);
  workspace.paste(make_link("5000000", {}).value());
  EXPECT_TRUE(summary_of(workspace).solved) << "That link asks for the answer";
}

TEST(Sharing, APlaceFromBeforeTheHidingBringsNoHints) {
  Workspace workspace{kGames};
  workspace.paste("9");
  const auto before = decode_link(workspace.link(false).value(), kGames);
  workspace.paste(workspace.link(true).value());
  workspace.undo();
  EXPECT_FALSE(workspace.session().progress().hints);
  workspace.resume_link(before);
  EXPECT_FALSE(workspace.session().progress().hints);

  workspace.session().resume({.seating = Seating::Both});
  workspace.resume_link(decode_link(workspace.bookmark(kStoneTowers).value_or(""), kGames));
  EXPECT_TRUE(workspace.session().progress().hints) << "A reload keeps those that were asked for";
}

TEST(Sharing, AHiddenLinkSaysWhichMovesGoAlong) {
  Workspace sender{kGames};
  const auto note = [&](bool hide) { return sender.note_on_link(hide).in(Language::English); };
  const auto sent = [&](bool hide) { return decode(sender.link(hide).value()).value().progress; };
  sender.paste("2");
  EXPECT_EQ(note(true), "");
  auto& duel = dynamic_cast<TowersSession&>(sender.session()).duel;
  duel.play(2);
  EXPECT_EQ(note(true), "The link includes the 1 move played.");
  EXPECT_EQ(sent(true).played.size(), 1);
  sender.tick(1);
  EXPECT_TRUE(note(true).ends_with("shared from its start."));
  EXPECT_EQ(sent(true), Progress{.hints = false});
  EXPECT_EQ(note(false), "The link includes the 2 moves played.");
  EXPECT_EQ(sent(false).played.size(), 2);

  sender.select(kHalliGalli);
  EXPECT_EQ(std::pair(note(true), sent(true)), std::pair(std::string(), Progress{.step = 0}));
  sender.session().resume({.step = 7});
  EXPECT_EQ(note(true), "The link opens at step 7.");
}

TEST(Sharing, AHiddenLinkThatHoldsAWholeGameOpensAtItsStart) {
  Workspace workspace{kGames};
  workspace.paste(encode({.game = find_game("stone-towers").value(),
                          .text = "2",
                          .hide_answer = true,
                          .progress = {.played = {{0, 2}, {0, 1}}}})
                      .value());
  auto& duel = dynamic_cast<TowersSession&>(workspace.session()).duel;
  duel.redo();
  EXPECT_EQ(workspace.sentence().in(Language::English), "Your move.");
  duel.hints = true;
  duel.redo();
  EXPECT_TRUE(duel.position().is_over()) << "Its moves are all there";
}

TEST(Sharing, TheAnswerCanBeHiddenForOnePicture) {
  Workspace workspace{kGames};
  workspace.paste("2\n4 9\n");
  const std::string before = workspace.state().text();
  std::string during;
  workspace.while_hidden([&] { during = workspace.state().text(); });
  EXPECT_TRUE(during.contains(R"("hidden": true)") && during.contains(R"("hints": false)"));
  EXPECT_EQ(workspace.state().text(), before);
}

TEST(Sharing, ALinksInputIsNotTheUsersOwnUnlessItWasThereAlready) {
  Workspace workspace{kGames};
  workspace.paste(make_link("12", {}).value());
  EXPECT_EQ(workspace.document().origin, Origin::Given);

  workspace.type("my notes\n13");
  workspace.paste(make_link("13", {}).value());
  EXPECT_EQ(workspace.document(), Document{"my notes\n13"});
  workspace.paste(make_link("14", {}).value());
  workspace.undo();
  EXPECT_EQ(workspace.document(), Document{"my notes\n13"});
}

}  // namespace
}  // namespace nimbell::app
