// The canvas of My code as it is drawn, with the fonts that load with it.
#include <gtest/gtest.h>

#include <filesystem>

#include "core/games/list.hpp"
#include "core/support/utf8.hpp"
#include "tests/support/recordings.hpp"
#include "tests/web/views/frames.hpp"
#include "web/views/stepper/stage.hpp"

namespace nimbell::ui {
namespace {

class StepperStageTest : public ::testing::Test {
 protected:
  StepperStageTest() { stage.set_preferences(true, false); }

  void expect_legible() {
    for (const Screen screen : {kSmallPhone, kTablet, kLaptopBesideInput, kLaptop}) {
      for (const Language language : {Language::English, Language::Korean}) {
        stage.resize(screen);
        stage.set_language(language);
        EXPECT_EQ(faults_of(texts_of(stage)), Faults{}) << screen.width;
        EXPECT_EQ(lone_buttons(stage.controls()), Faults{}) << screen.width;
      }
    }
  }

  StepperStage stage{contents_of("build/fonts/full-regular.otf"),
                     contents_of("build/fonts/full-bold.otf")};
};

TEST_F(StepperStageTest, TheFullFontsHaveEveryCharacterOfTheCatalogue) {
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator("core")) {
    const std::string text = file.is_regular_file() ? contents_of(file.path()) : "";
    const bool is_for_terminals = file.path().filename() == "command.hpp";
    if (!text.contains("namespace nimbell::msg") || is_for_terminals) continue;
    for (std::string_view rest = text; !rest.empty(); ++checked) {
      const char32_t c = utf8::take(rest);
      for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
        ASSERT_TRUE(c == U'\n' || font->IsGlyphInFont(static_cast<ImWchar>(c)))
            << std::hex << static_cast<unsigned>(c);
      }
    }
  }
  EXPECT_GT(checked, 10'000);
  EXPECT_FALSE(ImGui::GetIO().Fonts->Fonts[0]->IsGlyphInFont(U'뷁'));
}

TEST_F(StepperStageTest, IsLegible) {
  stage.add_glyphs(contents_of("build/fonts/hangul.otf"));
  const auto has_rare_syllable = [](ImFont* face) { return face->IsGlyphInFont(U'뷁'); };
  EXPECT_EQ(std::ranges::count_if(ImGui::GetIO().Fonts->Fonts, has_rare_syllable), 2);
  for (const auto& [name, game] : {std::pair{"wrong-own-only", &kHalliGalli},
                                   {"right-halli-galli-class.py", &kHalliGalli},
                                   {"wrong-short-moves", &kFimber},
                                   {"wrong-odd-loses", &kStoneTowers}}) {
    SCOPED_TRACE(name);
    stage.show(nimbell::testing::RecordedProgram(*game, name).for_stepper());
    expect_legible();
    for (const char* keys : {"End", "Shift+ArrowLeft", "Home"}) {
      EXPECT_TRUE(stage.press_keys(keys)) << keys;
      expect_legible();
    }
  }
}

}  // namespace
}  // namespace nimbell::ui
