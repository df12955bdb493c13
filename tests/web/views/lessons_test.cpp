// Every screen of Learn as it is drawn, on a way through it that makes a mistake at each question.
#include <gtest/gtest.h>

#include <set>

#include "tests/web/lessons/walk.hpp"
#include "tests/web/views/frames.hpp"
#include "web/lessons/exercises/card_messages.hpp"
#include "web/views/lessons/stage.hpp"

namespace nimbell::ui {
namespace {

class Lessons : public ::testing::TestWithParam<std::tuple<float, Language>> {
 protected:
  void expect_legible() {
    SCOPED_TRACE(course.sentence().in(course.language));
    const Rect whole{0, 0, std::get<float>(GetParam()), 10'000};
    EXPECT_EQ(faults_of(texts_of(stage)), Faults{});
    for (const Control& control : stage.controls())
      EXPECT_TRUE(lies_in(control.rect, whole)) << control.name;
  }

  void answer(const learn::Option& option) {
    ASSERT_TRUE(course.choose(option.name));
    if (course.is_playing_out()) {
      course.skip_to_end_of_playout();
      expect_legible();
      course.choose(learn::Course::kGoOn);
    }
  }

  void go_through_screen() {
    const auto is_wrong = [](const learn::Option& option) {
      return option.reply().judgement == learn::Judgement::Wrong;
    };
    expect_legible();
    while (!learn::options_of(course.question()).empty()) {
      const auto options = learn::options_of(course.question());
      if (const auto wrong = std::ranges::find_if(options, is_wrong); wrong != options.end())
        answer(*wrong);
      answer(*std::ranges::find_if_not(options, is_wrong));
      expect_legible();
    }
  }

  LessonStage stage{contents_of("build/fonts/full-regular.otf"),
                    contents_of("build/fonts/full-bold.otf")};
  learn::Course& course = stage.course;
};

TEST_P(Lessons, AreLegible) {
  stage.resize({std::get<float>(GetParam()), 240});
  course.language = std::get<Language>(GetParam());
  for (; !course.is_at_end(); course.go_forward()) go_through_screen();
  expect_legible();
}

TEST_P(Lessons, HaveRoomForTheirMenuOnTheShortestScreen) {
  stage.resize({std::get<float>(GetParam()), 240});
  course.language = std::get<Language>(GetParam());
  ASSERT_TRUE(course.open("towers/end"));
  const std::size_t covered = texts_of(stage).size();
  stage.activate("lessons");  // a wide screen has the list beside it instead
  const std::vector<SeenText> all = texts_of(stage);
  EXPECT_EQ(faults_of(std::span(all).subspan(covered)), Faults{});
  std::set<float> columns;
  for (const Control& control : stage.controls()) {
    if (control.name.starts_with("lesson-")) columns.insert(control.rect.x);
  }
  EXPECT_EQ(columns.size(), 1);
}

TEST_P(Lessons, KeepTopAndBottomWithTheirOwnPile) {
  constexpr float kClearlyApart = 12;
  stage.resize({std::get<float>(GetParam()), 240});
  course.language = std::get<Language>(GetParam());
  ASSERT_TRUE(course.open("deque/order"));
  const std::vector<SeenText> texts = texts_of(stage);
  std::size_t captions = 0;
  for (const SeenText& caption : texts) {
    if (caption.words != Text(learn::say::top).in(course.language)) continue;
    ++captions;
    for (const SeenText& other : std::span(&caption + 1, texts.data() + texts.size())) {
      const float gap = other.room.y - caption.room.bottom();
      EXPECT_TRUE(gap < 0 || gap >= kClearlyApart) << other.words;
    }
  }
  EXPECT_GE(captions, 3);
}

INSTANTIATE_TEST_SUITE_P(
    AtEachWidth, Lessons,
    ::testing::Combine(::testing::Values(kSmallPhone.width, kTablet.width, kLaptop.width),
                       ::testing::Values(Language::English, Language::Korean)));

}  // namespace
}  // namespace nimbell::ui
