// The stage of Play is legible on every screen, in both languages.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "core/games/list.hpp"
#include "tests/web/views/stage_fixture.hpp"

namespace nimbell::ui {
namespace {

class StageLooksTest : public StageFixture {
 protected:
  StageLooksTest() { stage.set_preferences(true, false); }
  ~StageLooksTest() override {
    for (const auto& [fault, where] : first_seen_) ADD_FAILURE() << fault << " (" << where << ")";
  }

  template <class Look>
  void on_every_screen(Look look) {
    const Screen laptop = stage.has_short_input() ? kLaptop : kLaptopBesideInput;
    for (const Screen screen : {kSmallPhone, kTablet, laptop}) {
      for (const Language language : {Language::English, Language::Korean}) {
        stage.resize(screen);
        workspace.language = language;
        for (const std::string& fault : look()) {
          first_seen_.try_emplace(fault, std::to_string(std::lround(screen.width)) + " px, " +
                                             workspace.document().text.substr(0, 30));
        }
      }
    }
  }

  void inspect() {
    on_every_screen([this] {
      Faults faults = faults_of(texts());
      if (workspace.result())
        std::ranges::move(lone_buttons(stage.controls()), std::back_inserter(faults));
      return faults;
    });
  }

  // A menu is drawn last, over the rest, and must be whole on a phone held sideways.
  void inspect_menu(const std::string& name) {
    constexpr float kHeightInSight = 300;
    if (!has(name)) return;
    on_every_screen([&] {
      const std::size_t covered = texts().size();
      const Rect sight{0, control(name).rect.y - kHeightInSight / 2, ImGui::GetIO().DisplaySize.x,
                       kHeightInSight};
      stage.set_in_sight(sight);
      stage.activate(name);
      const std::vector<SeenText> all = texts();
      Faults faults = faults_of(std::span(all).subspan(covered));
      if (all.size() - covered < stage.controls().size()) faults.push_back("blank: " + name);
      for (const Control& choice : stage.controls()) {
        if (!lies_in(choice.rect, sight) || choice.rect.height < 32)
          faults.push_back("off the screen: " + choice.name);
      }
      stage.press_keys("Escape");
      return faults;
    });
  }

  // As it opens, after each of a few moves or steps, and with its editor open.
  void inspect_game(const std::string& first_move) {
    inspect();
    if (has("timeline")) {
      for (const char* button : {"bell-back", "start"}) {
        stage.activate(button);
        inspect();
      }
    } else {
      stage.activate("winning-on");
      inspect();
      for (const char* field : {"take", "stone", "corner"}) {
        if (has(field)) stage.submit(typed(field, first_move));
      }
      draw(1);
      inspect();
      click("seating");
      click("seating-watch");
      for (int move = 0; move < 8; ++move) draw(1);
      inspect();
      click("seating");
      click("seating-first");
    }
    if (!stage.activate("edit")) return;
    inspect();
    stage.activate("edit-done");
  }

 private:
  std::map<std::string, std::string> first_seen_;
};

TEST_F(StageLooksTest, EveryExampleIsLegible) {
  for (const Game* game : kGames) {
    workspace.select(*game);
    for (const Example& example : game->examples) {
      workspace.open_example(example);
      // The later problems share their views, so one game of each is played through.
      if (game->chapter == Chapter::Featured || &example == &game->examples.back()) {
        inspect_game(example.moves == "2,4,7" ? "2" : "1");
      } else {
        inspect();
      }
    }
  }
}

TEST_F(StageLooksTest, TheLargestNumbersAreLegible) {
  for (const char* moves : {"any", "2,4,7"}) {
    workspace.open_document(kFimber, {"3\n1000000000000000000 888888888888888888 5\n", moves});
    inspect_game(moves == std::string("any") ? "444444444444444444" : "7");
    stage.activate("zoom-all");
    inspect();
  }
  for (const Game* game : {&kStoneTowers, &kStoneGame7, &kPolygon}) {
    workspace.open_document(*game, {"1000000000000000000"});
    inspect_game("444444444444444444");
  }
}

TEST_F(StageLooksTest, OwnRulesAreLegible) {
  for (const auto& [game, variant] : {std::pair{&kFimber, "1,2,5/misere"},
                                      {&kNim, "powers:3"},
                                      {&kOddEvenNim, "odd-even/misere"},
                                      {&kStoneGame, "fibonacci/misere"},
                                      {&kStoneGame, "any"}}) {
    ASSERT_TRUE(workspace.select_with_rules(*game, variant));
    inspect_menu("moves");
    inspect_game("1");
  }
}

TEST_F(StageLooksTest, MenusComparisonsAndErrorsAreLegible) {
  for (const Game* game : kGames) {
    workspace.select(*game);
    if (game->chapter != Chapter::Featured && game != &kPolygon) continue;
    for (const char* menu : {"speed", "jump", "seating", "moves", "table"}) inspect_menu(menu);
    for (std::size_t row = 0; row < game->mistakes.size(); ++row) {
      app::MistakeReplay* replay = workspace.session().mistake_replay();
      if (replay == nullptr) break;
      replay->compare(row);
      stage.activate("end");
      inspect();
    }
    workspace.type("x");
    inspect();
  }
}

TEST_F(StageLooksTest, EachGameFitsALaptopsScreen) {
  for (const Game* game : kGames) {
    workspace.select(*game);
    const Screen laptop = stage.has_short_input() ? kLaptop : kLaptopBesideInput;
    stage.resize(laptop);
    for (const Example& example : game->examples) {
      for (const Language language : {Language::English, Language::Korean}) {
        workspace.language = language;
        workspace.open_example(example);
        draw();
        EXPECT_EQ(stage.height(), laptop.height) << example.text;
      }
    }
  }
}

TEST_F(StageLooksTest, AFingerCanTakeTheAxis) {
  stage.resize(kPhone);
  EXPECT_GE(control("timeline-axis").rect.height, 44);
}

TEST_F(StageLooksTest, EachKindOfFaultIsFound) {
  const std::vector<SeenText> seen = texts();
  ASSERT_GT(seen.size(), 50);
  const auto faults_after = [&](auto spoil) {
    std::vector<SeenText> spoilt = seen;
    spoil(spoilt.front());
    return faults_of(spoilt).size();
  };
  EXPECT_EQ(faults_after([](SeenText&) {}), 0);
  EXPECT_EQ(faults_after([](SeenText& text) { text.style.size = 10; }), 1);
  EXPECT_EQ(faults_after([](SeenText& text) { text.clip.width = text.rect.right() - 3; }), 1);
  EXPECT_EQ(faults_after([](SeenText& text) { text.room.width = text.rect.width - 3; }), 1);
  EXPECT_EQ(faults_after([&](SeenText& text) { text = seen.back(); }), 1);
  EXPECT_EQ(lone_buttons({{.name = "plus", .rect = {}}}).size(), 1);
}

}  // namespace
}  // namespace nimbell::ui
