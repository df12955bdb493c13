// How a text is to be solved, and what comes of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/diagnostic.hpp"

namespace nimbell {

// Each level includes those before it, and costs more.
enum class Detail : std::uint8_t {
  Answer,   // the answer, its reason and the warnings
  Fields,   // and the game's own JSON fields
  Working,  // and the working, line by line
};

struct Options {
  std::string game{};   // an id or a problem number; empty to recognise it from the text
  std::string moves{};  // a heap game's rules, as "1,3,4" or "any/misere"; empty for its own
  bool strict = false;
  Detail detail = Detail::Fields;
};

struct Report {
  std::string_view game;
  std::string_view answer;  // the judge's word
  Emphasis winner;          // FirstPlayer, SecondPlayer, or None for a draw
  Text reason;
  Text size;  // "5 piles"
  std::vector<Diagnostic> warnings{};
  Json fields = Json::object();
  std::vector<Text> working{};

  Json to_json(Language language) const;
};

}  // namespace nimbell
