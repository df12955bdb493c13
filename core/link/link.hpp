// Links that open an input in the page. docs/links.md has the format, and docs/api.md the costs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/playground/game.hpp"

namespace nimbell {

// Where ./dev serve puts the page.
inline constexpr std::string_view kLocalPage = "http://127.0.0.1:8923/";

struct LinkOptions {
  Options reading{};
  std::optional<std::uint64_t> step{};
  bool hide_answer = false;
  std::string base{kLocalPage};
};

// The whole address that opens an input, or a link with these options laid over its own.
Result<std::string> make_link(std::string_view bytes, const LinkOptions& options);

struct Link {
  const Game* game = nullptr;
  std::string text{};   // any that the game reads; a decoded link has it in the judge's form
  std::string moves{};  // as Options::moves
  bool hide_answer = false;
  Progress progress{};

  bool operator==(const Link&) const = default;
};

// The link that a text is or holds, in any encoding.
Result<Link> open_link(std::string_view bytes);

// What `nimbell show --json` prints.
Json to_json(const Link& link);

// Letters and digits, for after the '#'. Fails if the input or the progress is invalid.
Result<std::string> encode(const Link& link);

// Trusts nothing: sizes are checked before any allocation, and moves against the rules.
Result<Link> decode(std::string_view fragment);

// The fragment of the link that a text is, or holds among other words. Chat apps' punctuation
// and percent escapes around it are dropped. Nothing if the text is no link.
std::optional<std::string> find_fragment(std::string_view text);

// A page's address with the fragment in place of any that it had.
std::string url_of(std::string_view page, std::string_view fragment);

}  // namespace nimbell
