// What hosts know of a game: text goes in and a report comes out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/source.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/playground/generator.hpp"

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

struct Example {
  const Message& title;  // what it teaches
  std::string_view text;
  std::string_view moves{};
  Recipe recipe{};  // where the text is empty
};

struct Packing;

// An input is `header` numbers, the first of which is N, and then `per_item` times N more.
struct Layout {
  std::size_t header;
  std::size_t per_item;

  bool operator==(const Layout&) const = default;
};

struct Game {
  std::string_view id;
  unsigned problem;  // on the Baekjoon Online Judge
  const Message& title;
  const Message& rules;
  const Message& format;
  Layout layout;
  bool has_move_sets;
  std::span<const Example> examples;
  const Generator& generator;
  const Packing& packing;
  Result<Report> (*solve)(const Source&, const Options&);

  std::string text_of(const Example& example) const {
    return example.text.empty() ? generator.make(example.recipe) : std::string(example.text);
  }
};

}  // namespace nimbell
