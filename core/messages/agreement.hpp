// Grammar: English plurals and Korean particles.
#pragma once

#include <string_view>

#include "core/messages/message.hpp"

namespace nimbell {

// Of two forms written "first/second", the one that goes with `word`. The first is for "1" in
// English, and in Korean for a word or number that ends in a consonant when read aloud.
std::string_view agreeing_form(std::string_view forms, std::string_view word, Language language);

}  // namespace nimbell
