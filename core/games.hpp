// From any text to its answer, and from an order to an input. docs/api.md has the limits and costs.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/playground/game.hpp"

namespace nimbell {

// Takes the bytes of a paste or a file, in UTF-8, UTF-16 or CP949, or a link.
Result<Report> solve(std::string_view bytes, const Options& options = {});

// What `nimbell solve --json` prints: a report's fields, or {"error": {...}}.
Json to_json(const Result<Report>& result, Language language);

// The text of a generated input, for a game by id or by problem number.
Result<std::string> generate(std::string_view game, const Order& order);

std::span<const Game* const> games();

// By id or by problem number.
Result<const Game*> find_game(std::string_view name);

// What `nimbell problems --json` prints.
Json games_as_json(Language language);

std::string_view version();

}  // namespace nimbell
