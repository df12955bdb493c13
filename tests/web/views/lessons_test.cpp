// Every screen of Learn as it is drawn, on a way through it that makes a mistake at each question.
#include <gtest/gtest.h>

#include "tests/web/lessons/walk.hpp"
#include "tests/web/views/frames.hpp"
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

INSTANTIATE_TEST_SUITE_P(
    AtEachWidth, Lessons,
    ::testing::Combine(::testing::Values(kSmallPhone.width, kTablet.width, kLaptop.width),
                       ::testing::Values(Language::English, Language::Korean)));

}  // namespace
}  // namespace nimbell::ui
