// While the answer is hidden, two inputs with different answers look alike, whatever is pressed.
#include <gtest/gtest.h>

#include <cmath>

#include "core/games.hpp"
#include "tests/web/views/stage_fixture.hpp"
#include "web/app/frame.hpp"

namespace nimbell::ui {
namespace {

// Two inputs that differ in a card that is out of sight, or in a number that ends in 600 to 699.
std::array<std::string, 2> twins_of(const Game& game) {
  const auto text_with = [&](int number) {
    if (game.layout.per_item == 0) return std::to_string(number);
    if (game.layout.per_item == 1) return "2\n7650 7" + std::to_string(number);
    std::string deal = number == 650 ? "60 900\n1 1\n1 1\n" : "60 900\n1 1\n5 1\n";
    for (int row = 2; row < 60; ++row) deal += "1 1\n";
    return deal;
  };
  const auto answer_with = [&](int number) {
    return solve(text_with(number), {.game = std::string(game.id)}).value().answer;
  };
  int other = 651;
  while (answer_with(other) == answer_with(650)) ++other;
  return {text_with(650), text_with(other)};
}

std::string without_six_hundreds(std::string words) {
  const auto is_digit_at = [&](std::size_t at) {
    return at < words.size() && words[at] >= '0' && words[at] <= '9';
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == '6' && is_digit_at(at + 1) && is_digit_at(at + 2)) words.replace(at, 3, "6xx");
  }
  return words;
}

// Writes down all that is drawn, said, mirrored or handed over.
class Onlooker {
 public:
  explicit Onlooker(Screen screen) { stage_.resize(screen); }

  void look() {
    for (const SeenText& text : texts_of(stage_)) note(text.words);
    for (const Control& control : stage_.controls()) {
      note(control.name + (control.enabled ? " on " : " off ") + said(control.label) +
           control.value + " at " + std::to_string(std::lround(control.rect.y)));
    }
    for (const Shortcut& shortcut : stage_.shortcuts()) note(shortcut.keys + said(shortcut.help));
    const app::Summary summary = summary_of(workspace);
    note(summary.footer + (summary.solved ? summary.solved->answer : ""));
    note(said(stage_.sentence()) + said(workspace.take_notice()));
    note(said(workspace.note_on_link(true)) + workspace.state().text());
  }

  // All but the hints, which ask for the answer, and the misère ending, which is slow to search.
  void try_everything() {
    look();
    for (const Control& control : std::vector(stage_.controls())) {
      if (control.name == "hints") continue;
      if (control.submit) note(said(control.submit("x")));
      use(control.name);
      if (!stage_.open_menu().empty()) {
        for (const Control& choice : std::vector(stage_.controls())) {
          stage_.activate(control.name);
          if (choice.name != "misere") use(choice.name);
        }
      }
      stage_.press_keys("Escape");
      for (const char* way_back : {"edit-done", "restart", "start"}) stage_.activate(way_back);
      workspace.conceal();
    }
  }

  app::Workspace workspace{kGames};
  std::string seen;

 private:
  static std::string said(const Text& text) { return text.in(Language::English); }
  void note(std::string words) { seen += without_six_hundreds(std::move(words)) + '\n'; }

  void use(const std::string& name) {
    if (!stage_.activate(name)) return;
    for (const Request& request : stage_.take_requests()) note(request.name + request.contents);
    look();
  }

  Stage stage_{workspace, contents_of("build/fonts/regular.otf"),
               contents_of("build/fonts/bold.otf")};
};

void watch_to_the_end(app::Workspace& workspace, const Game& game, const std::string& text) {
  workspace.open_document(game, {text});
  workspace.session().resume({.seating = Seating::Watch});
  while (workspace.tick(1)) continue;
}

class Hiding : public ::testing::TestWithParam<const Game*> {
 protected:
  static void expect_alike(Screen screen,
                           const std::function<void(Onlooker&, const std::string&)>& visit) {
    std::vector<std::string> hidden;
    std::vector<std::string> revealed;
    for (const std::string& text : twins_of(*GetParam())) {
      Onlooker onlooker(screen);
      visit(onlooker, text);
      hidden.push_back(std::exchange(onlooker.seen, {}));
      onlooker.workspace.open_document(*GetParam(), {text});
      onlooker.workspace.hide_answers(false);
      onlooker.look();
      revealed.push_back(onlooker.seen);
    }
    // Only from where they part, since the whole is long.
    const auto same = std::ranges::mismatch(hidden[0], hidden[1]).in1 - hidden[0].begin();
    const std::size_t from = hidden[0].rfind('\n', static_cast<std::size_t>(same) - 1);
    EXPECT_EQ(hidden[0].substr(from, 300), hidden[1].substr(from, 300));
    EXPECT_FALSE(hidden[0].contains("table-copy")) << "Both twins would copy the same table";
    EXPECT_NE(revealed[0], revealed[1]);
  }
};

TEST_P(Hiding, ALinkMadeAfterTheGameTellsNothing) {
  expect_alike(kLaptop, [](Onlooker& receiver, const std::string& text) {
    app::Workspace sender{kGames};
    watch_to_the_end(sender, *GetParam(), text);
    receiver.workspace.paste(sender.link(true).value());
    receiver.try_everything();
  });
}

TEST_P(Hiding, TheSwitchLeavesNothingOfAGameThatWasPlayedOut) {
  expect_alike(kPhone, [](Onlooker& teacher, const std::string& text) {
    watch_to_the_end(teacher.workspace, *GetParam(), text);
    teacher.workspace.hide_answers(true);
    teacher.workspace.tick(1);
    teacher.look();
  });
}

INSTANTIATE_TEST_SUITE_P(EachProblem, Hiding, ::testing::ValuesIn(kGames),
                         [](const auto& info) { return std::to_string(info.param->number); });

using HiddenPlay = StageFixture;

TEST_F(HiddenPlay, AGameWithNoMoveNamesNoWinner) {
  workspace.open_document(kOddEvenNim, {"2\n2 2", "", true});
  EXPECT_EQ(workspace.sentence().in(Language::English), "There is no move to make.");
  EXPECT_TRUE(workspace.state().text().contains(R"("won_by": null)"));
}

TEST_F(HiddenPlay, ALostWinIsMarkedOnlyOnceTheAnswerIsRevealed) {
  workspace.open_document(kNim, {"1\n2", "", true});
  click("take-1");
  draw(1);
  EXPECT_FALSE(has("slip-1"));
  workspace.reveal();
  EXPECT_TRUE(has("slip-1"));
}

TEST_F(HiddenPlay, AnEditDoesNotLeaveTheReplayOnItsLastStep) {
  workspace.open_document(kHalliGalli, {"3 4\n1 1\n1 1\n1 1\n", "", true});
  click("step-on");
  workspace.type("3 1\n1 1\n1 1\n1 1\n");
  EXPECT_TRUE(workspace.sentence().in(Language::English).starts_with("Step 0"));
}

}  // namespace
}  // namespace nimbell::ui
