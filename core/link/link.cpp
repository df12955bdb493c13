#include "core/link/link.hpp"

#include <algorithm>
#include <charconv>

#include "core/games.hpp"
#include "core/link/packing.hpp"
#include "core/text/catalogue/links.hpp"
#include "core/text/catalogue/reading.hpp"

namespace nimbell {
namespace {

// Every version keeps this envelope: 'n', the version's digit, the body, and the checksum.
constexpr std::string_view kPrefix = "n1";
constexpr std::size_t kChecksumDigits = 6;

// CRC-32, which no change of one character can get past.
std::string checksum_of(std::string_view text) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const char c : text) {
    crc ^= static_cast<unsigned char>(c);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
  }
  return base62(~crc, kChecksumDigits);
}

constexpr bool is_alphanumeric(char c) {
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

constexpr bool starts_like_a_fragment(std::string_view text) {
  return text.size() >= 2 && text[0] == kPrefix[0] && text[1] >= '0' && text[1] <= '9';
}

// The first run of letters and digits, once percent escapes are undone.
std::string first_word(std::string_view text) {
  std::string word;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto c = static_cast<unsigned char>(text[at]);
    const char* const digits = text.data() + at + 1;
    if (c == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, c, 16).ptr == digits + 2)
      at += 2;
    if (is_alphanumeric(static_cast<char>(c))) {
      word += static_cast<char>(c);
    } else if (!word.empty()) {
      break;
    }
  }
  return word;
}

}  // namespace

Result<std::string> encode(const Link& link) {
  const auto source = Source::decode(link.text);
  if (!source) return std::unexpected(source.error());
  BitWriter out;
  out.number(link.game->problem);
  out.flag(link.hide_answer);
  if (const auto packed = link.game->packing.pack(*source, link, out); !packed)
    return std::unexpected(packed.error());
  const std::string text = std::string(kPrefix) + out.text();
  return text + checksum_of(text);
}

Result<Link> decode(std::string_view fragment) {
  if (fragment.empty()) return failure("empty_link", msg::empty_link);
  const std::string_view text =
      fragment.substr(0, fragment.size() - std::min(fragment.size(), kChecksumDigits));
  if (!starts_like_a_fragment(text) || fragment.substr(text.size()) != checksum_of(text)) {
    return failure("damaged_link", msg::damaged_link);
  }
  if (!text.starts_with(kPrefix)) return failure("newer_link", msg::newer_link);

  BitReader in(text.substr(kPrefix.size()));
  const auto game = find_game(std::to_string(in.number()));
  if (!game && in.ok()) return failure("newer_link", msg::newer_link);
  Link link{.game = game.value_or(nullptr), .hide_answer = in.flag()};
  if (in.ok()) link.game->packing.unpack(in, link);
  if (!in.finished()) return failure("invalid_link", msg::invalid_link);
  return link;
}

std::optional<std::string> find_fragment(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t start = std::min(text.find_first_not_of(kSpace), text.size());
  text = text.substr(start, text.find_last_not_of(kSpace) + 1 - start);
  const bool is_address = text.contains("://");
  const bool is_one_word = text.find_first_of(kSpace) == std::string_view::npos;
  if (!is_address && !is_one_word) return std::nullopt;

  std::size_t mark = text.find('#');
  if (mark == std::string_view::npos) mark = text.find("%23");
  const bool has_mark = mark != std::string_view::npos;
  std::string word = has_mark || !is_address ? first_word(text.substr(has_mark ? mark : 0)) : "";
  // An address among other words may just be a heading, unless its fragment looks like ours.
  if (starts_like_a_fragment(word) || (is_one_word && (is_address || mark == 0))) return word;
  return std::nullopt;
}

Result<Link> open_link(std::string_view bytes) {
  const auto source = Source::decode(bytes);
  if (!source) return std::unexpected(source.error());
  const auto fragment = find_fragment(source->text());
  return fragment ? decode(*fragment) : failure("not_a_link", msg::not_a_link);
}

Result<Link> open(std::string_view bytes, const Options& options) {
  const auto source = Source::decode(bytes);
  if (!source) return std::unexpected(source.error());
  const auto fragment = find_fragment(source->text());
  Result<Link> link = fragment ? decode(*fragment) : Link{.text = std::string(bytes)};
  if (!link) return link;

  const auto game = options.game.empty() && fragment ? link->game : choose_game(*source, options);
  if (!game) return std::unexpected(game.error());
  if (fragment && *game != link->game)
    return failure("wrong_game", Text(msg::link_is_for, link->game->title));
  link->game = *game;
  if (!options.moves.empty()) {
    if (!link->game->has_move_sets)
      return failure("bad_moves", Text(msg::no_move_sets, link->game->title));
    link->moves = options.moves;
    link->progress.played.clear();
  }
  return link;
}

std::string url_of(std::string_view page, std::string_view fragment) {
  return std::string(page.substr(0, page.find('#'))) + '#' + std::string(fragment);
}

Result<std::string> make_link(std::string_view bytes, const LinkOptions& options) {
  auto link = open(bytes, options.reading);
  if (!link) return std::unexpected(link.error());
  if (options.step) link->progress.step = options.step;
  link->hide_answer |= options.hide_answer;
  const auto fragment = encode(*link);
  if (!fragment) return std::unexpected(fragment.error());
  return url_of(options.base, *fragment);
}

Json to_json(const Link& link) {
  const Progress& progress = link.progress;
  Json json = Json::object(
      {{"game", link.game->id}, {"input", link.text}, {"hide_answer", link.hide_answer}});
  if (link.game->has_move_sets) json.add("moves", link.moves.empty() ? "fibonacci" : link.moves);
  return json.add_all(link.game->packing.describe(progress));
}

}  // namespace nimbell
