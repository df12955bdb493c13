// The real stage with no GPU. It is built with ImGui's assertions and the sanitizers on.
#include "web/views/stage.hpp"

#include <gtest/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <cmath>
#include <map>
#include <set>

#include "core/games.hpp"
#include "core/problems/list.hpp"
#include "core/support/random.hpp"
#include "tests/web/views/stage_fixture.hpp"
#include "web/app/halli_galli_session.hpp"

#ifdef NDEBUG
#error "These tests are for ImGui's assertions."
#endif

namespace nimbell::ui {
namespace {

// They keep the size of the densest frame so far, which is no leak.
std::size_t bytes_in_imguis_buffers() {
  std::size_t bytes = 0;
  for (const ImTextureData* texture : ImGui::GetPlatformIO().Textures)
    bytes += texture->Pixels == nullptr ? 0 : texture->GetSizeInBytes();
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    bytes += list->VtxBuffer.Capacity * sizeof(ImDrawVert) +
             list->IdxBuffer.Capacity * sizeof(ImDrawIdx);
  }
  return bytes;
}

class StageTest : public StageFixture {
 protected:
  template <class Items>
  auto any_of(const Items& items) {
    return items[random.below(items.size())];
  }

  Point point_in(Rect rect) {
    return {rect.x + times(random.below(100), rect.width / 100),
            rect.y + times(random.below(100), rect.height / 100)};
  }

  void paste_something() {
    constexpr std::array kOddOnes{"1 1\n5 5\n", "1",    "1000000000000000000", "1\n1\n", "2\n4 x",
                                  "",           "n1cut"};
    const Problem& problem = *any_of(kProblems);
    const Order order{std::string(any_of(problem.generator.shapes).id),
                      std::to_string(1 + random.below(random.below(4) == 0 ? 400 : 9)), "", "5"};
    switch (random.below(5)) {
      case 0: workspace.paste(any_of(kOddOnes)); break;
      case 1: workspace.open_example(workspace.problem().examples[random.below(4)]); break;
      case 2: workspace.paste(workspace.link(random.below(2) == 0).value_or("7")); break;
      default: workspace.open_document(problem, {generate(problem.id, order).value()});
    }
  }

  void use(const Control& control) {
    constexpr std::array kTyped{"0", "1", "2", "3", "7", "40", "2,4,7", "999", "999999999999999999",
                                "x", ""};
    if (control.submit) {
      const Typing typing{control.name, control.subject, any_of(kTyped)};
      random.below(3) == 0 ? stage.leave(typing) : void(stage.submit(typing));
      return;
    }
    stage.move_pointer(point_in(control.rect));
    if (control.grabs != kGrabNothing)
      Stage::turn_wheel({times(random.below(3) - 1, 200), times(random.below(5) - 2, 200)});
    Stage::press_pointer(true);
    if (random.below(6) == 0) stage.move_pointer(point_in({-50, -50, 1500, 1500}));
    random.below(20) == 0 ? Stage::release() : Stage::press_pointer(false);
  }

  void act() {
    const int choice = random.below(100);
    if (choice < 55 && !stage.controls().empty()) {
      use(any_of(stage.controls()));
    } else if (choice < 88 && !stage.shortcuts().empty()) {
      stage.press_keys(any_of(stage.shortcuts()).keys);
    } else if (choice < 93) {
      stage.resize({times(100 + random.below(1900), 1), times(random.below(1200), 1),
                    any_of(std::array{1.0F, 1.5F, 3.0F})});
      stage.set_preferences(random.below(2) == 0, random.below(2) == 0);
      workspace.language = any_of(std::array{Language::English, Language::Korean});
    } else if (app::MistakeReplay* replay = workspace.session().mistake_replay();
               choice == 93 && replay != nullptr && workspace.result()) {
      replay->compare(random.below(workspace.problem().mistakes.size()));
    } else if (choice < 95) {
      random.below(2) == 0 ? workspace.undo() : workspace.redo();
    } else {
      paste_something();
    }
    draw(times(random.below(8), 0.1F));
  }

  Random random{1};
};

TEST_F(StageTest, SurvivesAMonkeyWithoutGrowing) {
  stage.resize({1100, 800, 1});
  std::set<std::string> names_seen;
  std::vector<std::size_t> bytes;
  for (int round = 0; round < 4; ++round) {
    for (int action = 0; action < 1000; ++action) {
      act();
      std::set<std::string> names;
      for (const Control& control : stage.controls()) {
        ASSERT_TRUE(names.insert(control.name).second) << "two controls are named " << control.name;
        if (control.name.find_first_of("0123456789") == std::string::npos)
          names_seen.insert(control.name);
      }
    }
    // The same inputs and table each time, so that what is measured is what was left behind.
    for (const Problem* problem : kProblems)
      workspace.open_document(*problem, {problem->text_of(problem->examples[0]),
                                         problem->allows_variants ? "any" : ""});
    workspace.select(*kProblems[0]);
    stage.resize({1100, 800, 1});
    // Each size of type that has shown Hangul keeps a large index, until it falls out of use.
    workspace.language = Language::Korean;
    for (int frame = 0; frame < 3; ++frame) draw(0);
    ImGui::GetIO().Fonts->CompactCache();
    for (int frame = 0; frame < 3; ++frame) draw(0);
    bytes.push_back(__sanitizer_get_current_allocated_bytes() - bytes_in_imguis_buffers());
  }
  EXPECT_GT(names_seen.size(), 50);
  EXPECT_LT(bytes[3], bytes[1] + (2 << 20)) << ::testing::PrintToString(bytes);
}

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
  for (const Problem* problem : kProblems) {
    workspace.select(*problem);
    for (const Example& example : problem->examples) {
      workspace.open_example(example);
      // The later problems share their views, so one game of each is played through.
      if (problem->chapter == Chapter::Featured || &example == &problem->examples.back()) {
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
  for (const Problem* problem : {&kStoneTowers, &kStoneGame7, &kPolygon}) {
    workspace.open_document(*problem, {"1000000000000000000"});
    inspect_game("444444444444444444");
  }
}

TEST_F(StageLooksTest, OwnRulesAreLegible) {
  for (const auto& [problem, variant] : {std::pair{&kFimber, "1,2,5/misere"},
                                         {&kNim, "powers:3"},
                                         {&kOddEvenNim, "odd-even/misere"},
                                         {&kStoneGame, "fibonacci/misere"},
                                         {&kStoneGame, "any"}}) {
    ASSERT_TRUE(workspace.select_with_rules(*problem, variant));
    inspect_menu("moves");
    inspect_game("1");
  }
}

TEST_F(StageLooksTest, MenusComparisonsAndErrorsAreLegible) {
  for (const Problem* problem : kProblems) {
    workspace.select(*problem);
    if (problem->chapter != Chapter::Featured && problem != &kPolygon) continue;
    for (const char* menu : {"speed", "jump", "seating", "moves", "table"}) inspect_menu(menu);
    for (std::size_t row = 0; row < problem->mistakes.size(); ++row) {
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
  for (const Problem* problem : kProblems) {
    workspace.select(*problem);
    const Screen laptop = stage.has_short_input() ? kLaptop : kLaptopBesideInput;
    stage.resize(laptop);
    for (const Example& example : problem->examples) {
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
