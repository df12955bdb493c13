#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/problems/list.hpp"
#include "tests/support/inputs.hpp"
#include "web/app/frame.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/towers_play.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

TEST(Sharing, TheReceiverSeesWhatTheSenderSaw) {
  Workspace sender{kProblems};
  sender.paste("9");
  auto& duel = dynamic_cast<TowersSession&>(sender.session()).duel;
  duel.seating = Seating::Both;
  duel.play(7);
  duel.play(3);

  Workspace receiver{kProblems};
  receiver.paste(sender.link(false).value());
  EXPECT_EQ(receiver.state().text(), sender.state().text());
}

TEST(Sharing, ALinkWithALimitIsTheWholeLinkOrNothing) {
  Random random(1);
  Workspace workspace{kProblems};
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
  Workspace workspace{kProblems};
  workspace.paste("1\n4\n");
  ASSERT_TRUE(workspace.generate({.size = "5000"}));
  EXPECT_EQ(workspace.link(false, 80).value(), workspace.link(false).value());
}

TEST(Sharing, AHiddenAnswerStaysHiddenThroughEditsUntilRevealed) {
  Workspace workspace{kProblems};
  workspace.paste(make_link("2 3\n1 1\n1 1\n", {.hide_answer = true}).value());
  workspace.edit_text("2 1\n1 1\n1 1\n");
  EXPECT_EQ(dynamic_cast<HalliGalliSession&>(workspace.session()).playhead.step(), 0);
  EXPECT_FALSE(workspace.state().text().contains("answer"));
  EXPECT_FALSE(summary_of(workspace).solved);
  workspace.reveal();
  EXPECT_TRUE(workspace.state().text().contains(R"("answer": "su")"));
}

TEST(Sharing, AWhollyNewTextEndsTheHiding) {
  Workspace workspace{kProblems};
  workspace.paste(make_link("2\n4 9\n", {.hide_answer = true}).value());
  workspace.type("2\n4 19\n");
  EXPECT_TRUE(workspace.document().hidden);
  workspace.type("1");
  EXPECT_FALSE(workspace.document().hidden);
}

TEST(Sharing, TheAnswerCanBeHiddenForOnePicture) {
  Workspace workspace{kProblems};
  workspace.paste("2\n4 9\n");
  const std::string before = workspace.state().text();
  std::string during;
  workspace.while_hidden([&] { during = workspace.state().text(); });
  EXPECT_TRUE(during.contains(R"("hidden": true)") && during.contains(R"("hints": false)"));
  EXPECT_EQ(workspace.state().text(), before);
}

TEST(Sharing, ALinksInputIsNotTheUsersOwnUnlessItWasThereAlready) {
  Workspace workspace{kProblems};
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
