// The list of games, and the way from any text to its answer.
#pragma once

#include <span>
#include <string_view>

#include "core/playground/report.hpp"

namespace nimbell {

std::span<const Game* const> games();

// What `nimbell problems --json` prints.
Json games_as_json(Language language);

// By id or by problem number.
Result<const Game*> find_game(std::string_view name);

// The game that a text is shaped for. The text may still hold errors.
Result<const Game*> recognise(const Source& source, const Options& options = {});

// The game that the options name, or else the one that is recognised.
Result<const Game*> choose_game(const Source& source, const Options& options);

// Takes the bytes of a paste or a file, in any of the encodings of encoding.hpp, or a link.
Result<Report> solve(std::string_view bytes, const Options& options = {});

// The text of a generated input, for a game by id or by problem number.
Result<std::string> generate(std::string_view game, const Order& order);

// A report's fields, or {"error": {...}}.
Json to_json(const Result<Report>& result, Language language);

std::string_view version();

}  // namespace nimbell
