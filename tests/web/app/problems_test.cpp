// Moving between the problems, and rules of one's own.
#include <gtest/gtest.h>

#include "core/games/list.hpp"
#include "web/app/frame.hpp"

namespace nimbell::app {
namespace {

TEST(ProblemChoice, APasteThatFitsTheOpenProblemStaysThere) {
  Workspace workspace{kGames};
  for (const auto& [open, text, lands, answer] :
       std::vector<std::tuple<const Game*, std::string, const Game*, std::string>>{
           {&kStoneGame3, "7", &kStoneGame3, "CY"},
           {&kStoneGame6, "예제 입력 1\n1,000,000,000,000\n예제 출력 1\nSK", &kStoneGame6, "SK"},
           {&kPolygon, "2", &kPolygon, ""},
           {&kNimMoves, "3\n5 6 7\n", &kNimMoves, "3"},
           {&kNim, "3 1\n2 3\n", &kNim, "cubelover"},
           {&kNim, "3\n1 2 x\n", &kNim, ""},
           {&kNim, "7", &kStoneTowers, "2"},
           {&kStoneGame, "2\n4 9\n", &kFimber, "koosaga"},
           {&kFimber, "7", &kStoneTowers, "2"},
       }) {
    workspace.select(*open);
    workspace.paste(text);
    EXPECT_EQ(&workspace.game(), lands) << text;
    EXPECT_EQ(workspace.result() ? workspace.result()->answer : "", answer) << text;
    EXPECT_EQ(workspace.better_problem(), nullptr) << text;
  }
}

TEST(ProblemChoice, ANumberInALinkOpensTheProblemAndKeepsItsText) {
  Workspace workspace{kGames};
  workspace.select(kStoneGame3);
  workspace.type("21");
  workspace.edit_variant("1,2");
  workspace.select(kFimber);
  workspace.paste("https://example.org/#9657");
  EXPECT_EQ(std::tuple(&workspace.game(), workspace.document().text, workspace.document().variant),
            std::tuple(&kStoneGame3, "21", ""));
}

TEST(ProblemChoice, OwnRulesAreWordedSharedAndUndone) {
  Workspace workspace{kGames};
  workspace.open_document(kFimber, {"3\n400 500 600\n"});
  EXPECT_EQ(workspace.select_with_rules(kFimber, "0").error().code, "bad_moves");
  EXPECT_FALSE(own_rules_of(workspace));

  // No search could solve those piles, so an example takes their place.
  ASSERT_TRUE(workspace.select_with_rules(kFimber, "5, 2/misere"));
  EXPECT_TRUE(workspace.result());
  const OwnRulesWords words = own_rules_of(workspace).value_or(OwnRulesWords());
  EXPECT_EQ(words.variant, "2,5/misere");
  EXPECT_TRUE(words.rules.contains("2, 5. Whoever makes the last move loses.")) << words.rules;
  EXPECT_TRUE(words.format.contains("N (up to 3)") && words.format.contains("1 to 30"))
      << words.format;

  Workspace receiver{kGames};
  receiver.paste(workspace.link(false).value());
  EXPECT_EQ(receiver.state().text(), workspace.state().text());

  workspace.undo();
  EXPECT_EQ(workspace.document(), (Document{"3\n400 500 600\n"}));
}

TEST(ProblemChoice, OwnRulesOutlastAnExampleAndAnExamplesRulesDoNot) {
  Workspace workspace{kGames};
  ASSERT_TRUE(workspace.select_with_rules(kFimber, "2,5"));
  workspace.open_example(kFimber.examples[1]);
  EXPECT_EQ(workspace.document().variant, "2,5");
  EXPECT_TRUE(workspace.take_notice().empty());

  workspace.open_example(kFimber.examples.back());
  EXPECT_EQ(workspace.document().variant, "2,4,7");
  EXPECT_FALSE(workspace.take_notice().empty());
  workspace.open_example(kFimber.examples[1]);
  EXPECT_EQ(workspace.document().variant, "");
  EXPECT_TRUE(workspace.take_notice().empty());
}

TEST(ProblemChoice, WhateverBringsOtherRulesSaysSoAndCanBeUndone) {
  Workspace workspace{kGames};
  workspace.select(kFimber);
  const std::vector<std::function<void()>> ways{
      [&, link = workspace.link(false).value()] { workspace.paste(link); },
      [&] { workspace.open_fragment("16877"); },
      [&] { workspace.open_document(kFimber, {"1\n4\n", "any"}); },
      [&] {
        workspace.select(kHalliGalli);
        workspace.paste("2\n4 9\n");
      }};
  ASSERT_TRUE(workspace.select_with_rules(kFimber, "2,5"));
  for (const auto& bring_other_rules : ways) {
    bring_other_rules();
    EXPECT_TRUE(workspace.take_notice().in(Language::English).starts_with("Your own rules were"));
    workspace.undo();
    EXPECT_EQ(workspace.slot_of(kFimber).document().variant, "2,5");
  }
}

}  // namespace
}  // namespace nimbell::app
