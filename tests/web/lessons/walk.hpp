// Goes through every choice that a student can make on a screen.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "web/lessons/lesson.hpp"

namespace nimbell::learn {

inline std::string english(const Text& text) {
  return text.in(Language::English);
}

// Those that can still be chosen.
inline std::vector<Option> options_of(const Question& question) {
  std::vector<Option> options = question.picks;
  for (const OptionRow& row : question.rows)
    options.insert(options.end(), row.options.begin(), row.options.end());
  std::erase_if(options, [](const Option& option) { return option.reply == nullptr; });
  return options;
}

// All that a student sees of it.
inline std::string look_of(const Question& question) {
  std::string look =
      english(question.rules) + english(in_words(question.picture)) + english(question.words);
  for (const Option& option : options_of(question))
    look += " " + option.name + english(option.label);
  return look;
}

// Calls `visit` once for each question that can be reached.
inline void walk(const Question& first, const std::function<void(const Question&)>& visit) {
  std::set<std::string> seen;
  for (std::vector<Question> open{first}; !open.empty();) {
    const Question question = std::move(open.back());
    open.pop_back();
    if (!seen.insert(look_of(question)).second) continue;
    visit(question);
    for (const Option& option : options_of(question)) {
      if (Reply reply = option.reply(); reply.next) open.push_back(std::move(*reply.next));
    }
  }
}

}  // namespace nimbell::learn
