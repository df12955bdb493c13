// Share links. docs/links.md has the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/playground/match.hpp"
#include "core/playground/report.hpp"

namespace nimbell {

// Where ./dev serve puts the page.
inline constexpr std::string_view kLocalPage = "http://127.0.0.1:8923/";

// A move of any game: stones from a pile, which counts from 0, one stone by its size, or the two
// corners of a line.
struct PlayedMove {
  std::uint64_t pile = 0;
  std::uint64_t amount = 0;

  bool operator==(const PlayedMove&) const = default;
};

// How far the sender had got. Each game uses the part that it has.
struct Progress {
  static constexpr std::size_t kMostMoves = 20'000;

  std::optional<std::uint64_t> step{};  // nothing for the end of the replay
  std::vector<PlayedMove> played{};
  Seating seating = Seating::First;
  bool hints = true;

  bool operator==(const Progress&) const = default;
};

struct Link {
  const Game* game = nullptr;
  std::string text{};   // any that the game reads; a decoded link has it in the judge's form
  std::string moves{};  // as Options::moves
  bool hide_answer = false;
  Progress progress{};

  bool operator==(const Link&) const = default;
};

// Letters and digits, for after the '#'. Fails if the input or the progress is invalid.
Result<std::string> encode(const Link& link);

// Trusts nothing: sizes are checked before any allocation, and moves against the rules.
Result<Link> decode(std::string_view fragment);

// The fragment of the link that a text is, or holds among other words. Chat apps' punctuation
// and percent escapes around it are dropped. Nothing if the text is no link.
std::optional<std::string> find_fragment(std::string_view text);

// find_fragment() and decode(), for bytes in any encoding.
Result<Link> open_link(std::string_view bytes);

// What a link holds, or a plain input as a link would hold it. Options win over a link's own.
Result<Link> open(std::string_view bytes, const Options& options = {});

// A page's address with the fragment in place of any that it had.
std::string url_of(std::string_view page, std::string_view fragment);

struct LinkOptions {
  Options reading{};
  std::optional<std::uint64_t> step{};
  bool hide_answer = false;
  std::string base{kLocalPage};
};

// The whole address that opens an input, or a link with these options laid over its own.
Result<std::string> make_link(std::string_view bytes, const LinkOptions& options);

Json to_json(const Link& link);

}  // namespace nimbell
