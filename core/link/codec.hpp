// A link's fragment, to and from what it holds. docs/links.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/link/link.hpp"
#include "core/link/packing.hpp"
#include "core/playground/engine.hpp"

namespace nimbell {

// Letters and digits, for after the '#'. Fails if the progress breaks the rules.
// Empty if it would be longer than `longest`, which is mostly known without making it.
Result<std::string> encode_link(const Instance& instance, const Progress& progress,
                                bool hide_answer, std::size_t longest = SIZE_MAX);

// Trusts nothing: sizes are checked before any allocation, and moves against the rules.
Result<Link> decode_link(std::string_view fragment, Games games);

// A link that holds a program. decode_link() gives its input.
struct CodeLink {
  unsigned game = 0;  // its number
  std::string variant{};
  std::string language{};
  std::string input{};  // an ordinary link's fragment, or empty
  std::vector<std::uint8_t>
      packed_source{};  // UTF-8 in a zlib stream, which the host makes and reads

  bool operator==(const CodeLink&) const = default;
};

std::string encode_code_link(const CodeLink& link);

// Nothing for any other fragment. Its fields are as the sender wrote them.
std::optional<CodeLink> decode_code_link(std::string_view fragment);

// A link that holds a problem of the user's own, or names one. The page makes and reads its bytes.
std::string encode_problem_link(const std::vector<std::uint8_t>& packed);
std::optional<std::vector<std::uint8_t>> decode_problem_link(std::string_view fragment);

// 'n' and a version's digit, as the fragments of every release begin.
constexpr bool starts_like_a_fragment(std::string_view text) {
  return text.size() >= 2 && text[0] == 'n' && text[1] >= '0' && text[1] <= '9';
}

}  // namespace nimbell
