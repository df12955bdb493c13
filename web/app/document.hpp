// What the user wrote for one problem, and what that turns out to be.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/playground/engine.hpp"

namespace nimbell::app {

// How much would be lost with a text.
enum class Origin : std::uint8_t {
  Given,    // an example, a link's or a generated input
  Brought,  // a paste or a file, unchanged since
  Written,
};

// The text may be invalid, and is kept all the same.
struct Document {
  std::string text;
  std::string variant{};  // as Instance::variant()
  bool hidden = false;    // the answer is, until the user reveals it
  Origin origin = Origin::Written;

  bool operator==(const Document&) const = default;
};

struct ParsedDocument {
  Result<Parsed<InstancePtr>> parsed;
  const Game* better_problem = nullptr;  // that an invalid text would suit instead
};

Document document_of(const Game& game, const Example& example);

// `source` is the document's text, decoded. `problems` are those that it might suit better.
ParsedDocument parse_document(const Result<Source>& source, std::string_view variant,
                              const Game& game, Games games);

// `numbers` in the place of the text's own, between the headings and notes around those.
std::string with_numbers(std::string_view text, std::string_view numbers);

}  // namespace nimbell::app
