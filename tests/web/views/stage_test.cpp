// A monkey at the stage of Play, with ImGui's assertions and the sanitizers on.
#include "web/views/stage.hpp"

#include <gtest/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <set>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "core/support/random.hpp"
#include "tests/web/views/stage_fixture.hpp"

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
    const Game& game = *any_of(kGames);
    const Order order{std::string(any_of(game.generator.shapes).id),
                      std::to_string(1 + random.below(random.below(4) == 0 ? 400 : 9)), "", "5"};
    switch (random.below(5)) {
      case 0: workspace.paste(any_of(kOddOnes)); break;
      case 1: workspace.open_example(workspace.game().examples[random.below(4)]); break;
      case 2: workspace.paste(workspace.link(random.below(2) == 0).value_or("7")); break;
      default: workspace.open_document(game, {generate(game.id, order).value()});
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
      replay->compare(random.below(workspace.game().mistakes.size()));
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
    for (const Game* game : kGames)
      workspace.open_document(
          *game, {game->text_of(game->examples[0]), game->allows_variants ? "any" : ""});
    workspace.select(*kGames[0]);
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

}  // namespace
}  // namespace nimbell::ui
