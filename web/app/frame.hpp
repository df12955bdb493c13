// What the DOM frame shows, as JSON. shell/page/engine.ts has the same shapes as types.
#pragma once

#include "web/app/workspace.hpp"

namespace nimbell::app {

// What changes only with the language: the frame's words, and each game's rules and examples.
Json frame_words(Language language);

// The answer or the error, and what goes with it.
Json frame_summary(const Workspace& workspace);

// The mistakes that change the answer to the Halli Galli input, each with what it prints.
// It plays the game plainly once for each.
Json frame_mistakes(const Workspace& workspace);

// As browser storage keeps it.
Json to_json(const Document& document);

}  // namespace nimbell::app
