// A message with its arguments, which can be put into either language later.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "core/messages/message.hpp"

namespace nimbell {

enum class Emphasis : std::uint8_t { None, Strong, FirstPlayer, SecondPlayer };

struct Span {
  std::string text;
  Emphasis emphasis = Emphasis::None;

  bool operator==(const Span&) const = default;
};

// 1204086 as "1,204,086".
std::string with_separators(std::uint64_t number);

class Text {
 public:
  Text() = default;

  // Each argument is a number, a message or another Text. The message must outlive the Text.
  template <class... Arguments>
  Text(const Message& message, Arguments&&... arguments)
      : message_(&message), parts_{Text(std::forward<Arguments>(arguments))...} {}

  template <std::integral Number>
  Text(Number number) : literal_(with_separators(static_cast<std::uint64_t>(number))) {}

  // Words that are the same in both languages. They are never read as markup.
  static Text literal(std::string words);

  // Words that have been put into both languages already.
  static Text translated(std::string english, std::string korean);

  static Text join(std::vector<Text> parts, std::string separator);

  Text emphasised(Emphasis emphasis) const;
  bool empty() const { return message_ == nullptr && literal_.empty() && parts_.empty(); }

  std::string in(Language language) const;
  std::vector<Span> spans(Language language) const;

 private:
  void render(Language language, Emphasis outer, std::vector<Span>& out) const;

  const Message* message_ = nullptr;
  std::string literal_;      // without a message: the words, or the separator of the parts
  std::vector<Text> parts_;  // the message's arguments, or what is joined
  Emphasis emphasis_ = Emphasis::None;
  bool is_translated_ = false;  // the parts are one for each language
};

// Of two forms written "first/second", the one that goes with `word`. The first is for "1" in
// English, and in Korean for a word or number that ends in a consonant when read aloud.
std::string_view agreeing_form(std::string_view forms, std::string_view word, Language language);

}  // namespace nimbell
