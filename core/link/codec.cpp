#include "core/link/codec.hpp"

#include <algorithm>
#include <array>

#include "core/text/catalogue/links.hpp"

namespace nimbell {
namespace {

// Every version keeps this envelope: 'n', the version's digit, the body, and the checksum.
constexpr std::string_view kPrefix = "n1";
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

}  // namespace

BitWriter start_link(unsigned problem_number, bool hide_answer) {
  BitWriter out;
  out.number(problem_number);
  out.flag(hide_answer);
  return out;
}

std::string seal_link(const BitWriter& body) {
  const std::string text = std::string(kPrefix) + body.text();
  return text + checksum_of(text);
}

Result<std::string> encode_link(const Instance& instance, const Progress& progress,
                                bool hide_answer) {
  BitWriter body = start_link(instance.problem().number, hide_answer);
  const auto packed = instance.pack(progress, body);
  return packed ? Result<std::string>(seal_link(body)) : std::unexpected(packed.error());
}

Result<LinkContents> decode_link(std::string_view fragment, Problems problems) {
  if (fragment.empty()) return failure("empty_link", msg::empty_link);
  if (const auto named = find_problem(fragment, problems))
    return failure("empty_link", Text(msg::link_to_problem, (*named)->title));
  const std::string_view text =
      fragment.substr(0, fragment.size() - std::min(fragment.size(), kChecksumDigits));
  if (!starts_like_a_fragment(text) || fragment.substr(text.size()) != checksum_of(text)) {
    return failure("damaged_link", msg::damaged_link);
  }
  if (!text.starts_with(kPrefix)) return failure("newer_link", msg::newer_link);

  BitReader in(text.substr(kPrefix.size()));
  const auto problem = find_problem(std::to_string(in.number()), problems);
  if (!problem && in.ok()) return failure("newer_link", msg::newer_link);
  LinkContents link{.problem = problem.value_or(nullptr), .hide_answer = in.flag()};
  if (in.ok()) link.problem->engine.unpack(in, link);
  if (!in.finished()) return failure("invalid_link", msg::invalid_link);
  return link;
}

}  // namespace nimbell
