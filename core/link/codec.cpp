#include "core/link/codec.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "core/input/source.hpp"
#include "core/messages/catalogue/links.hpp"

namespace nimbell {
namespace {

// Every version keeps this envelope: 'n', the version's digit, the body, and the checksum.
constexpr std::string_view kOfInput = "n1";
constexpr std::string_view kOfCode = "n2";
constexpr std::size_t kChecksumDigits = 6;

// CRC-32, which no change of one character can get past.
std::string checksum_of(std::string_view text) {
  static constexpr auto kOfFourBits = [] {
    std::array<std::uint32_t, 16> table{};
    for (std::uint32_t bits = 0; std::uint32_t& crc : table) {
      crc = bits++;
      for (int bit = 0; bit < 4; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    }
    return table;
  }();
  std::uint32_t crc = 0xFFFFFFFF;
  for (const char c : text) {
    crc ^= static_cast<unsigned char>(c);
    crc = (crc >> 4) ^ kOfFourBits[crc & 0xF];
    crc = (crc >> 4) ^ kOfFourBits[crc & 0xF];
  }
  return base62(~crc, kChecksumDigits);
}

std::string sealed(std::string_view prefix, const BitWriter& body) {
  const std::string text = std::string(prefix) + body.text();
  return text + checksum_of(text);
}

// The fragment without its checksum, if that is right.
std::optional<std::string_view> unsealed(std::string_view fragment) {
  const std::string_view text =
      fragment.substr(0, fragment.size() - std::min(fragment.size(), kChecksumDigits));
  if (!starts_like_a_fragment(text) || fragment.substr(text.size()) != checksum_of(text))
    return std::nullopt;
  return text;
}

// Version 2 begins with what kind of link it is, so that there can be others.
constexpr std::uint64_t kProgramKind = 1;
constexpr std::uint64_t kProblemKind = 2;

void write_bytes(const auto& bytes, BitWriter& out) {
  out.number(bytes.size());
  for (const auto byte : bytes) out.bits(static_cast<std::uint8_t>(byte), CHAR_BIT);
}

template <class Bytes>
Bytes read_bytes(BitReader& in) {
  const std::uint64_t size = in.number(0, kMaxTextBytes);
  Bytes bytes(in.holds(size * CHAR_BIT) ? static_cast<std::size_t>(size) : 0, 0);
  for (auto& byte : bytes) byte = static_cast<Bytes::value_type>(in.bits(CHAR_BIT));
  return bytes;
}

// What has no use for the code still has one for its input.
Result<Link> input_of(const CodeLink& link, Games games) {
  if (!link.input.starts_with(kOfInput)) return failure("empty_link", msg::link_to_code);
  return decode_link(link.input, games);
}

}  // namespace

Result<std::string> encode_link(const Instance& instance, const Progress& progress,
                                bool hide_answer, std::size_t longest) {
  BitWriter body;
  body.number(instance.game().number);
  body.flag(hide_answer);
  body.limit_to(longest);
  const auto packed = instance.pack(progress, body);
  if (!packed) return std::unexpected(packed.error());
  std::string fragment = sealed(kOfInput, body);
  if (body.overflowed() || fragment.size() > longest) fragment.clear();
  return fragment;
}

Result<Link> decode_link(std::string_view fragment, Games games) {
  if (fragment.empty()) return failure("empty_link", msg::empty_link);
  if (const auto named = find_game(fragment, games))
    return failure("empty_link", Text(msg::link_to_problem, (*named)->title));
  if (fragment.find_first_not_of("0123456789") == std::string_view::npos)
    return failure("empty_link", Text(msg::link_to_unknown_problem, excerpt(fragment)));
  const auto text = unsealed(fragment);
  if (!text) return failure("damaged_link", msg::damaged_link);
  if (const auto code = decode_code_link(fragment)) return input_of(*code, games);
  if (decode_problem_link(fragment)) return failure("empty_link", msg::link_to_own_problem);
  if (!text->starts_with(kOfInput)) return failure("newer_link", msg::newer_link);

  BitReader in(text->substr(kOfInput.size()));
  const auto game = find_game(std::to_string(in.number()), games);
  if (!game && in.ok()) return failure("newer_link", msg::newer_link);
  Link link{.game = game.value_or(nullptr), .hide_answer = in.flag()};
  if (in.ok()) link.game->engine.unpack(in, link);
  if (!in.finished()) return failure("invalid_link", msg::invalid_link);
  return link;
}

std::string encode_code_link(const CodeLink& link) {
  BitWriter body;
  body.number(kProgramKind);
  body.number(link.game);
  for (const std::string* text : {&link.variant, &link.language, &link.input})
    write_bytes(*text, body);
  write_bytes(link.packed_source, body);
  return sealed(kOfCode, body);
}

std::optional<CodeLink> decode_code_link(std::string_view fragment) {
  const auto text = fragment.starts_with(kOfCode) ? unsealed(fragment) : std::nullopt;
  if (!text) return std::nullopt;
  BitReader in(text->substr(kOfCode.size()));
  in.require(in.number() == kProgramKind);
  CodeLink link{.game = static_cast<unsigned>(in.number(0, UINT_MAX))};
  for (std::string* part : {&link.variant, &link.language, &link.input})
    *part = read_bytes<std::string>(in);
  link.packed_source = read_bytes<std::vector<std::uint8_t>>(in);
  return in.finished() ? std::optional(std::move(link)) : std::nullopt;
}

std::string encode_problem_link(const std::vector<std::uint8_t>& packed) {
  BitWriter body;
  body.number(kProblemKind);
  write_bytes(packed, body);
  return sealed(kOfCode, body);
}

std::optional<std::vector<std::uint8_t>> decode_problem_link(std::string_view fragment) {
  const auto text = fragment.starts_with(kOfCode) ? unsealed(fragment) : std::nullopt;
  if (!text) return std::nullopt;
  BitReader in(text->substr(kOfCode.size()));
  in.require(in.number() == kProblemKind);
  auto packed = read_bytes<std::vector<std::uint8_t>>(in);
  return in.finished() ? std::optional(std::move(packed)) : std::nullopt;
}

}  // namespace nimbell
