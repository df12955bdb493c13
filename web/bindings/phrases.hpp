// Messages that the page looks up by key.
#pragma once

#include <span>
#include <string>

#include "core/messages/catalogue/frame.hpp"
#include "core/messages/text.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

EMSCRIPTEN_DECLARE_VAL_TYPE(Phrases);

using PhraseLists = std::span<const std::span<const msg::Keyed>>;

// A key that the catalogue lacks is then an error in TypeScript.
inline void declare_phrases(PhraseLists lists) {
  std::string keys;
  for (const auto phrases : lists)
    keys += " | " + union_of(phrases, [](const msg::Keyed& phrase) { return phrase.key; });
  emscripten::register_type<Phrases>(("Record<" + keys + ", string>").c_str());
}

inline Phrases phrases_in(PhraseLists lists, Language language) {
  Phrases words(val::object());
  for (const auto phrases : lists) {
    // A phrase may have a place for one number, which the frame fills.
    for (const auto& [key, message] : phrases)
      words.set(std::string(key), Text(message, Text::literal("{0}")).in(language));
  }
  return words;
}

}  // namespace nimbell::js
