// An exercise is a chain of questions: each right answer brings the next, and the last has no
// options. They are values, so a wrong answer leaves its question as it was.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "web/lessons/picture.hpp"

namespace nimbell::learn {

// How often the student has asked for another one.
using Round = std::size_t;

struct Reply;
using Replier = std::function<Reply()>;

struct Option {
  std::string name;
  Text label;
  Replier reply;  // null once it has been tried
};

struct OptionRow {
  Text title;
  std::vector<Option> options;
};

struct Question {
  Text rules{};
  Picture picture;
  Text words{};  // what is asked or, at the end, what has been found
  std::vector<OptionRow> rows{};
  std::vector<Option> picks{};  // those that are chosen in the picture
  Replier demonstration{};

  // Does a frame's worth of long work, and returns the question as it then stands.
  std::function<Question()> work{};

  bool is_last() const { return rows.empty() && picks.empty() && !work; }
};

// One step of something that is played out.
struct PlayoutStep {
  Picture picture;
  Text words;
};

enum class Judgement : std::uint8_t { Right, Wrong, None };

struct Reply {
  Judgement judgement;
  Text words;
  std::vector<PlayoutStep> playout{};
  std::optional<Question> next{};
};

using NextQuestion = std::function<Question()>;

inline Reply right(Text words, Question next) {
  return {Judgement::Right, std::move(words), {}, std::move(next)};
}

inline Reply wrong(Text why, std::vector<PlayoutStep> playout) {
  return {Judgement::Wrong, std::move(why), std::move(playout)};
}

// An option for each number from `least` to `most`.
inline OptionRow numbers(std::uint64_t least, std::uint64_t most,
                         const std::function<Reply(std::uint64_t)>& reply) {
  OptionRow row;
  for (std::uint64_t number = least; number <= most; ++number)
    row.options.push_back({std::to_string(number), number, [=] { return reply(number); }});
  return row;
}

// The rounds go through the choices in turn.
template <class Choice>
Choice of_round(Round round, std::initializer_list<Choice> choices) {
  return std::span(choices)[round % choices.size()];
}

}  // namespace nimbell::learn
