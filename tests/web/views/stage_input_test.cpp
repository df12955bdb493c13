// What clicks, drags and typing do on the stage of Play.
#include <gtest/gtest.h>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/web/views/stage_fixture.hpp"
#include "web/app/halli_galli_session.hpp"

namespace nimbell::ui {
namespace {

class StageInputTest : public StageFixture {
 protected:
  std::size_t moves_played() const { return workspace.session().progress().played.size(); }
  std::uint32_t step() const {
    return dynamic_cast<app::HalliGalliSession&>(workspace.session()).playhead.step();
  }

  void load_long_game() { load(generate("halli-galli", {"random", "1000", "10000", "1"}).value()); }
};

TEST_F(StageInputTest, MovesCanBeChosenWhileTheInputIsInvalid) {
  load("1\n5\n");
  workspace.type("3\n1000000000 5 7\n");
  ASSERT_FALSE(workspace.result());
  click("moves");
  click("moves-any");
  EXPECT_TRUE(workspace.result() && has("row-3"));

  workspace.type("3\n5 7");
  click("moves");
  click("moves-list");
  EXPECT_TRUE(stage.submit(typed("move-list", "2 7")));
  EXPECT_EQ(workspace.document().variant, "2,7");

  load("7");
  workspace.type("x");
  EXPECT_FALSE(has("moves"));
}

TEST_F(StageInputTest, OnlyEnterOrTheButtonPlaysATypedMove) {
  for (const auto& [input, field] : {std::pair{"2\n20 30\n", "take"}, {"20", "stone"}}) {
    load(input);
    stage.leave(typed(field, "13"));
    EXPECT_EQ(control(field).value, "13");
    EXPECT_EQ(moves_played(), 0);
    click(std::string(field) + "-confirm");
    EXPECT_EQ(moves_played(), 1);
    EXPECT_EQ(control(field).value, "");

    click("restart");
    stage.leave(typed(field, "99"));
    click(std::string(field) + "-confirm");
    EXPECT_FALSE(workspace.take_notice().empty());
    EXPECT_TRUE(stage.submit(typed(field, "13")));
    EXPECT_EQ(moves_played(), 1);
  }
}

TEST_F(StageInputTest, TwoCornersOfOneGroupMakeALine) {
  workspace.open_document(kPolygon, {"10"});
  click("seating");
  click("seating-both");
  for (const char* corner : {"corner-7", "corner-2", "corner-4", "corner-9", "corner-9"})
    click(corner);
  EXPECT_EQ(moves_played(), 1);
  EXPECT_FALSE(control("corner-2").enabled);
  EXPECT_FALSE(stage.submit(typed("corner", "7")));
  EXPECT_TRUE(stage.submit(typed("corner", "9")) && stage.submit(typed("corner", "1")));
  EXPECT_EQ(workspace.session().progress().played, (std::vector<PlayedMove>{{2, 7}, {1, 9}}));
}

TEST_F(StageInputTest, RulesAndEditsThatNoMethodCouldSolveAreRefused) {
  load("3\n400 500 600\n");
  click("moves");
  click("misere");
  EXPECT_TRUE(workspace.take_notice().in(Language::English).starts_with("No sound shortcut"));
  load("2\n4 5\n");
  click("moves");
  click("misere");
  EXPECT_FALSE(has("row-1")) << "No XOR holds";
  click("edit");
  stage.submit(typed("stones", "3000000"));
  EXPECT_EQ(std::pair(workspace.document().text, workspace.document().variant),
            (std::pair<std::string, std::string>("2\n4 5\n", "fibonacci/misere")));
}

TEST_F(StageInputTest, TypingAppliesOnlyToWhatItWasFor) {
  load("2\n20 30\n");
  const Typing take = typed("take", "13");
  stage.leave(take);
  click("pile-2");
  click("take-confirm");
  EXPECT_FALSE(stage.submit(take));
  EXPECT_EQ(moves_played(), 0);

  click("edit");
  const Typing stones = typed("stones", "5");
  click("pile-1");
  stage.leave(stones);
  EXPECT_EQ(workspace.document().text, "2\n20 30\n");

  for (const std::string other : {"2\n8 9\n", "12"}) {
    const Typing stale = typed("stones", "5");
    workspace.paste(other);
    stage.leave(stale);
    EXPECT_EQ(workspace.document().text, other);
  }
}

TEST_F(StageInputTest, NextLabelsOnlyTheNextCard) {
  stage.resize(kLaptopBesideInput);
  stage.set_preferences(true, false);
  load_long_game();
  const auto labels = [this] { return std::ranges::count(texts(), "next", &SeenText::words); };
  EXPECT_EQ(labels(), 2);
  wheel_over("do-deck", 100);
  EXPECT_EQ(labels(), 1);
  click("step-back");
  EXPECT_EQ(labels(), 2);
}

TEST_F(StageInputTest, ARowOfMovesStartsAfreshAfterEachMove) {
  stage.resize(kPhone);
  load("12");
  wheel_over("stones-left", 1000);
  click("stone-11");
  draw(1);
  EXPECT_TRUE(control("stone-1").enabled);

  load("2\n1000 2000\n");
  wheel_over("takes", 1000);
  click("pile-2");
  EXPECT_TRUE(has("take-1"));
}

TEST_F(StageInputTest, ADoubleClickActsOnOneControlOnly) {
  const auto double_click = [this](Point point) {
    for (const bool second : {false, true}) {
      press(point);
      if (second) stage.mark_press_repeated();
      release_at(point);
    }
  };
  load_long_game();
  stage.submit(typed("step", "5000"));
  draw();
  const auto is_bell = [](const Control& row) { return row.name.starts_with("bell-4"); };
  const std::string bell = std::ranges::find_if(stage.controls(), is_bell)->name;
  double_click(point_of(bell));
  EXPECT_EQ("bell-" + std::to_string(step()), bell);

  const std::uint32_t before = step();
  double_click(point_of("step-on"));
  EXPECT_EQ(step(), before + 2);

  click("jump");
  const Point over_chart = point_of("lowest-su");
  click("lowest-su");
  ASSERT_TRUE(control("timeline").rect.contains(over_chart));
  const std::uint32_t lowest = step();
  click("start");
  click("jump");
  double_click(over_chart);
  EXPECT_EQ(step(), lowest);

  load("2\n20 30\n");
  workspace.session().resume({.seating = Seating::Both});
  double_click(point_of("take-1"));
  EXPECT_EQ(moves_played(), 1);
  double_click(point_of("hints"));
  EXPECT_FALSE(workspace.session().progress().hints);
}

TEST_F(StageInputTest, ACancelledPressLeavesTheStepAlone) {
  load_long_game();
  press(point_of("timeline"));
  EXPECT_NEAR(step(), 5000, 20);
  stage.cancel_press();
  draw();
  EXPECT_EQ(step(), 10'000);
}

TEST_F(StageInputTest, ADragCountsItsLastMovement) {
  const auto drag = [this](const std::string& name, float from, float to) {
    press(point_of(name, from));
    release_at(point_of(name, to));
  };
  load_long_game();
  drag("timeline", 0.1F, 0.5F);
  EXPECT_NEAR(step(), 5000, 20);

  click("zoom-in");
  drag("timeline-axis", 0.7F, 0.3F);
  click("timeline");
  EXPECT_NEAR(step(), 6000, 20);

  load(generate("fimber", {"random", "50", "", "1"}).value());
  drag("piles", 0.9F, 0.1F);
  EXPECT_FALSE(has("pile-1"));
  EXPECT_EQ(control("pile").value, "1");
}

TEST_F(StageInputTest, AnEditThatChangesNothingKeepsTheGame) {
  for (const Game* game : kGames) {
    SCOPED_TRACE(game->id);
    workspace.select(*game);
    if (game == &kHalliGalli) {
      click("step-back");
    } else {
      workspace.session().resume({.seating = Seating::Watch});
      for (int move = 0; move < 2; ++move) draw(1);
      click("undo");
      ASSERT_EQ(moves_played(), 1);
    }
    const Progress before = workspace.session().progress();
    const std::string state = workspace.state().text();
    const std::string text = workspace.document().text;
    if (has("edit")) {
      click("edit");
      EXPECT_EQ(workspace.session().progress(), before) << "A reload must find it too";
      click("edit-done");
      EXPECT_EQ(workspace.state().text(), state);
      EXPECT_TRUE(game == &kHalliGalli || control("redo").enabled);
    }
    workspace.edit_text(text);
    EXPECT_EQ(workspace.state().text(), state);
    workspace.type(text + "x");
    workspace.type(text + " ");
    EXPECT_EQ(workspace.state().text(), state);
  }
}

TEST_F(StageInputTest, AChangedPileRestartsTheGameUntilItIsChangedBack) {
  load("2\n20 30\n");
  for (const char* name : {"take-2", "edit", "stones-up", "edit-done"}) click(name);
  EXPECT_EQ(moves_played(), 0);
  for (const char* name : {"edit", "stones-down", "edit-done"}) click(name);
  EXPECT_EQ(workspace.session().progress().played, (std::vector<PlayedMove>{{0, 2}}));
}

}  // namespace
}  // namespace nimbell::ui
