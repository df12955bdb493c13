// All the state of Learn: where the student is, what they have answered, and what they have done.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/messages/json.hpp"
#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

// The student wants to go to a lesson's problem.
struct Departure {
  std::string game;
  bool to_code = false;
};

// What the student has done on the screen that is on show. Storage holds it, so the names stay.
struct Attempt {
  std::string place;
  Round round = 0;
  std::vector<std::string> choices{};
};

class Course {
 public:
  // Long enough to read one move.
  static constexpr float kStepSeconds = 1.2F;

  // The choices that are no option of a question.
  static constexpr std::string_view kDemonstrate = "demonstrate";
  static constexpr std::string_view kGoOn = "go-on";

  Course() { go_to(0, 0); }

  // Each lesson has one place more than it has screens: its end, which leads to its problem.
  std::size_t lesson_index() const { return lesson_; }
  std::size_t screen_index() const { return screen_; }
  const Lesson& lesson() const { return *lessons()[lesson_]; }
  const Screen* screen() const;

  // "xor/keep-zero". It opens "xor" too, and returns false for a place that there is not.
  std::string place() const;
  bool open(std::string_view place);

  void go_to(std::size_t lesson, std::size_t screen);

  // These go on into the lesson before or after, where there is one.
  bool is_at_start() const { return lesson_ == 0 && screen_ == 0; }
  bool is_at_end() const { return lesson_ + 1 == lessons().size() && screen() == nullptr; }
  void go_back();
  void go_forward();

  // At its first screen that is not done, or else at its start.
  void take_up(std::size_t lesson);
  void another_one();

  // These are for a screen, and not for a lesson's end.
  const Question& question() const { return question_; }
  const std::optional<Reply>& reply() const { return reply_; }

  // By its name. Returns false for a choice that is not on offer.
  bool choose(std::string_view choice);

  Attempt attempt() const { return {place(), round_, choices_}; }

  // As far as it can be followed, since another release may have asked other questions.
  void resume(const Attempt& attempt);

  // While a reply is played out, its question waits for kGoOn.
  bool is_playing_out() const { return reply_ && !reply_->playout.empty(); }
  std::size_t steps_shown() const { return steps_shown_; }
  const Picture& picture() const;
  void replay();
  void skip_to_end_of_playout();

  // Returns the seconds until something changes by itself, if anything will.
  std::optional<float> tick(float seconds);

  // By place. Places that this release does not know are kept too.
  const std::set<std::string>& done() const { return done_; }
  void mark_done(std::string place) { done_.insert(std::move(place)); }
  bool is_done(const Lesson& lesson, const Screen& screen) const;
  bool is_done(const Lesson& lesson) const;

  void depart(bool to_code) { departure_ = {std::string(lesson().game.id), to_code}; }
  std::optional<Departure> take_departure() { return std::exchange(departure_, std::nullopt); }

  Text sentence() const;
  Json state() const;

  Language language = Language::English;

 private:
  void begin();
  void ask(Question question);
  Replier replier_of(std::string_view choice) const;
  void answer(const Replier& replier);
  void go_on();

  std::size_t lesson_ = 0;
  std::size_t screen_ = 0;
  Round round_ = 0;
  std::vector<std::string> choices_;
  Question question_;
  std::optional<Reply> reply_;
  std::size_t steps_shown_ = 0;
  float waited_ = 0;
  std::set<std::string> done_;
  std::optional<Departure> departure_;
};

}  // namespace nimbell::learn
