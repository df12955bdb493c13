#include "web/lessons/course.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "web/lessons/messages.hpp"

namespace nimbell::learn {
namespace {

constexpr std::string_view kEnd = "end";

std::string place_of(const Lesson& lesson, std::string_view screen) {
  return std::string(lesson.id) + "/" + std::string(screen);
}

}  // namespace

const Screen* Course::screen() const {
  return screen_ < lesson().screens.size() ? &lesson().screens[screen_] : nullptr;
}

std::string Course::place() const {
  return place_of(lesson(), screen() != nullptr ? screen()->id : kEnd);
}

bool Course::open(std::string_view place) {
  if (place == this->place()) return true;
  const std::string_view id = place.substr(0, place.find('/'));
  const auto found = std::ranges::find(lessons(), id, &Lesson::id);
  if (found == lessons().end()) return false;
  const auto index = static_cast<std::size_t>(found - lessons().begin());
  if (place == id) {
    take_up(index);
    return true;
  }
  const std::string_view wanted = place.substr(id.size() + 1);
  const auto screens = (*found)->screens;
  const auto named = std::ranges::find(screens, wanted, &Screen::id);
  if (named == screens.end() && wanted != kEnd) return false;
  go_to(index, static_cast<std::size_t>(named - screens.begin()));
  return true;
}

void Course::go_to(std::size_t lesson, std::size_t screen) {
  assert(lesson < lessons().size() && screen <= lessons()[lesson]->screens.size());
  lesson_ = lesson;
  screen_ = screen;
  round_ = 0;
  begin();
}

void Course::go_back() {
  assert(!is_at_start());
  if (screen_ > 0) {
    go_to(lesson_, screen_ - 1);
  } else {
    go_to(lesson_ - 1, lessons()[lesson_ - 1]->screens.size());
  }
}

void Course::go_forward() {
  assert(!is_at_end());
  if (screen() != nullptr) {
    go_to(lesson_, screen_ + 1);
  } else {
    go_to(lesson_ + 1, 0);
  }
}

void Course::take_up(std::size_t lesson) {
  const Lesson& taken = *lessons()[lesson];
  const auto open = std::ranges::find_if_not(
      taken.screens, [&](const Screen& screen) { return is_done(taken, screen); });
  go_to(lesson, static_cast<std::size_t>(open - taken.screens.begin()) % taken.screens.size());
}

void Course::another_one() {
  ++round_;
  begin();
}

bool Course::choose(std::string_view choice) {
  const Replier replier = replier_of(choice);
  if (is_playing_out() ? choice != kGoOn : !replier) return false;
  choices_.emplace_back(choice);
  is_playing_out() ? go_on() : answer(replier);
  return true;
}

void Course::resume(const Attempt& attempt) {
  if (!open(attempt.place)) return;
  round_ = attempt.round;
  begin();
  for (const std::string& choice : attempt.choices) {
    if (!choose(choice)) break;
  }
  skip_to_end_of_playout();
}

Replier Course::replier_of(std::string_view choice) const {
  if (choice == kDemonstrate) return question_.demonstration;
  std::vector<Option> options = question_.picks;
  for (const OptionRow& row : question_.rows)
    options.insert(options.end(), row.options.begin(), row.options.end());
  const auto option = std::ranges::find(options, choice, &Option::name);
  return option == options.end() ? nullptr : option->reply;
}

void Course::answer(const Replier& replier) {
  Reply& reply = reply_.emplace(replier());
  replay();
  if (reply.playout.empty() && reply.next) ask(std::move(*reply.next));
}

const Picture& Course::picture() const {
  if (!reply_ || steps_shown_ == 0) return question_.picture;
  return reply_->playout[steps_shown_ - 1].picture;
}

void Course::replay() {
  // The reply speaks of the first move, which should not lag behind it.
  constexpr float kSecondsToFirstStep = 0.3F;
  steps_shown_ = 0;
  waited_ = kStepSeconds - kSecondsToFirstStep;
}

void Course::skip_to_end_of_playout() {
  steps_shown_ = reply_ ? reply_->playout.size() : 0;
}

void Course::go_on() {
  if (reply_ && reply_->next && is_playing_out()) ask(std::move(*reply_->next));
  reply_.reset();
  replay();
}

std::optional<float> Course::tick(float seconds) {
  if (question_.work) {
    if (seconds > 0) ask(question_.work());
    return 0;
  }
  const auto has_more = [this] { return reply_ && steps_shown_ < reply_->playout.size(); };
  if (!has_more()) return std::nullopt;
  waited_ += seconds;
  if (waited_ >= kStepSeconds) {
    waited_ = 0;
    ++steps_shown_;
  }
  return has_more() ? std::optional(kStepSeconds - waited_) : std::nullopt;
}

bool Course::is_done(const Lesson& lesson, const Screen& screen) const {
  return done_.contains(place_of(lesson, screen.id));
}

bool Course::is_done(const Lesson& lesson) const {
  return std::ranges::all_of(lesson.screens,
                             [&](const Screen& screen) { return is_done(lesson, screen); });
}

// After an answer it begins with the reply, so that nobody hears the screen's text again.
Text Course::sentence() const {
  if (screen() == nullptr)
    return Text::join({lesson().summary, {say::try_it_on, lesson().game.title}}, " ");
  std::vector<Text> parts;
  if (!reply_) {
    parts = {{say::heading, screen()->title}, screen()->text, question_.rules};
  } else {
    parts.push_back(reply_->words);
    for (const PlayoutStep& step : reply_->playout) parts.push_back(step.words);
  }
  if (!is_playing_out()) parts.insert(parts.end(), {in_words(question_.picture), question_.words});
  std::erase_if(parts, [](const Text& part) { return part.empty(); });
  return Text::join(std::move(parts), " ");
}

Json Course::state() const {
  constexpr std::array kJudgements{"right", "wrong", "shown"};
  return Json::object({
      {"lesson", lesson_ + 1},
      {"screen", screen_ + 1},
      {"place", place()},
      {"reply",
       reply_ ? Json(kJudgements.at(static_cast<std::size_t>(reply_->judgement))) : Json()},
      {"done", screen() != nullptr ? question_.is_last() : is_done(lesson())},
  });
}

void Course::begin() {
  choices_.clear();
  reply_.reset();
  replay();
  question_ = screen() != nullptr ? screen()->begin(round_) : Question{.picture = {}};
}

void Course::ask(Question question) {
  question_ = std::move(question);
  if (question_.is_last()) mark_done(place());
}

}  // namespace nimbell::learn
