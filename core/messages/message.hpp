// One entry of the catalogue: a sentence in both languages.
//
//   {0}               argument 0; numbers get thousands separators
//   {0:card/cards}    the form that agrees with argument 0: singular or plural in English,
//   {0:이/가}         after a consonant or after a vowel in Korean
//   <b>bold</>        emphasis; <1> and <2> also take the first or second player's colour
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace nimbell {

enum class Language : std::uint8_t { English, Korean };

// "ko", "ko-KR" and "ko_KR.UTF-8" are Korean; every other tag is English.
constexpr Language language_of(std::string_view tag) {
  const bool korean = tag.substr(0, tag.find_first_of("-_.")) == "ko";
  return korean ? Language::Korean : Language::English;
}

// The arguments that a pattern prints, one bit each; nothing if the pattern is malformed.
constexpr std::optional<unsigned> placeholders(std::string_view pattern) {
  unsigned used = 0;
  for (std::size_t open = 0; (open = pattern.find('{', open)) != std::string_view::npos; ++open) {
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) return std::nullopt;
    const std::string_view inside = pattern.substr(open + 1, close - open - 1);
    if (inside.empty() || inside[0] < '0' || inside[0] > '9') return std::nullopt;
    if (inside.size() == 1) {
      used |= 1U << (inside[0] - '0');
    } else if (inside[1] != ':' || !inside.contains('/')) {
      return std::nullopt;
    }
  }
  return used;
}

constexpr bool is_translation(std::string_view english, std::string_view korean) {
  return !english.empty() && !korean.empty() && placeholders(english) &&
         placeholders(english) == placeholders(korean);
}

class Message {
 public:
  // A missing translation or mismatched placeholders stop the build.
  consteval Message(std::string_view english, std::string_view korean)
      : english_(english), korean_(korean) {
    if (!is_translation(english, korean)) std::abort();
  }

  constexpr std::string_view pattern(Language language) const {
    return language == Language::Korean ? korean_ : english_;
  }

 private:
  std::string_view english_;
  std::string_view korean_;
};

}  // namespace nimbell
