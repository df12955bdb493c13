#include "web/lessons/course.hpp"

#include <gtest/gtest.h>

#include "core/games/list.hpp"
#include "tests/web/lessons/reading.hpp"

namespace nimbell::learn {
namespace {

void choose(Course& course, std::string_view name) {
  ASSERT_TRUE(course.choose(name)) << name;
}

TEST(Course, ThePlacesThatLinksAndStorageHoldNeverChange) {
  std::string places;
  for (Course course; !course.is_at_end(); course.go_forward()) {
    const std::string place = course.place();
    places += (course.screen_index() == 0 ? place : place.substr(place.find('/'))) + " ";
    Course opened;
    ASSERT_TRUE(opened.open(place));
    EXPECT_EQ(opened.place(), place);
  }
  EXPECT_EQ(places,
            "winning/play /no-way-out /mark /use-marks /other-moves /end "
            "patterns/mark /period /window /huge /last-loses /end "
            "two-piles/play /grid /diagonal /mirror /large /end "
            "xor/digits /keep-zero /restore /play /verdict /end "
            "grundy/why /mex /smaller /rise /nim-pile /end "
            "fast-enough/add /play /largest /mask /race /end "
            "towers/play /three /four /five /six /seven /end "
            "deque/top /step /bottom /order /last-card ");
}

TEST(Course, AnUnknownPlaceChangesNothing) {
  Course course;
  ASSERT_TRUE(course.open("xor/restore"));
  for (const auto* place : {"", "/", "xor/", "xor/mex", "XOR", "xor/restore/1"})
    EXPECT_FALSE(course.open(place)) << place;
  EXPECT_EQ(course.place(), "xor/restore");
}

TEST(Course, EveryProblemHasALesson) {
  for (const auto* game : kGames) EXPECT_TRUE(Course().open(game->lesson)) << game->id;
}

TEST(Course, ALessonIsTakenUpAtItsFirstScreenThatIsNotDone) {
  Course course;
  for (const auto* place : {"xor/digits", "xor/restore", "from/a-later-release"})
    course.mark_done(place);
  ASSERT_TRUE(course.open("xor"));
  EXPECT_EQ(course.place(), "xor/keep-zero");
  EXPECT_EQ(course.done().size(), 3);
}

TEST(Course, AWrongAnswerIsPlayedOutAndThenAskedAgain) {
  Course course;
  const std::string asked = look_of(course.question());
  choose(course, "take-1-1");
  ASSERT_TRUE(course.is_playing_out());
  EXPECT_EQ(course.steps_shown(), 0);
  while (course.tick(Course::kStepSeconds)) EXPECT_GT(course.steps_shown(), 0);
  EXPECT_EQ(std::get<Stones>(course.picture()).piles[0].left, 0);
  choose(course, Course::kGoOn);
  EXPECT_EQ(look_of(course.question()), asked);
  EXPECT_TRUE(course.done().empty());

  choose(course, "take-1-2");
  choose(course, "take-1-2");
  EXPECT_EQ(course.done(), std::set<std::string>{"winning/play"});
}

TEST(Course, EveryScreenIsResumedAsItWasLeft) {
  for (Course course; !course.is_at_end(); course.go_forward()) {
    if (course.screen() != nullptr && course.screen()->has_rounds) course.another_one();
    for (std::size_t turn = 0; turn < 6; ++turn) {
      const auto options = options_of(course.question());
      if (course.is_playing_out()) {
        choose(course, Course::kGoOn);
      } else if (turn == 4 && course.question().demonstration) {
        choose(course, Course::kDemonstrate);
      } else if (!options.empty()) {
        choose(course, options[turn % options.size()].name);
      }
      Course resumed;
      resumed.resume(course.attempt());
      ASSERT_EQ(resumed.state().text(), course.state().text());
      ASSERT_EQ(english(resumed.sentence()), english(course.sentence()));
    }
  }
}

TEST(Course, AnswersAreFollowedAsFarAsTheyAreKnown) {
  Course course;
  course.resume({"winning/play", 0, {"take-1-2", "from-a-later-release", "take-1-2"}});
  EXPECT_EQ(course.attempt().choices, std::vector<std::string>{"take-1-2"});
  course.resume({"no/such-place", 3, {"take-1-2"}});
  EXPECT_EQ(course.attempt().choices.size(), 1);
}

TEST(Course, AnotherOneAlwaysGivesAnotherPosition) {
  for (Course course; !course.is_at_end(); course.go_forward()) {
    if (course.screen() == nullptr || !course.screen()->has_rounds) continue;
    for (int round = 0; round < 12; ++round) {
      const std::string before = look_of(course.question());
      course.another_one();
      EXPECT_NE(look_of(course.question()), before) << course.place() << " " << round;
    }
  }
}

TEST(Course, EveryScreenHasTwoOrThreeSentences) {
  for (const Lesson* lesson : lessons()) {
    for (const Screen& screen : lesson->screens) {
      for (const Language language : {Language::English, Language::Korean}) {
        const std::string text = Text(screen.text).in(language);
        const auto sentences = std::ranges::count(text, '.') + std::ranges::count(text, '?');
        EXPECT_TRUE(sentences == 2 || sentences == 3) << text;
      }
    }
  }
}

}  // namespace
}  // namespace nimbell::learn
