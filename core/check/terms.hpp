// What a host tells a job about itself and the program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace nimbell::check {

struct Terms {
  std::size_t lanes = 2;         // how many inputs it runs at once
  std::string language = "cpp";  // an id of kSourceLanguages
  std::string source_name{};     // as the tools' logs have it, without a folder

  // A limit of the user's own, which is then neither measured nor stretched.
  std::optional<double> fixed_seconds{};

  // It runs the language at another pace than the judge does, as any browser or CPython does.
  bool paces_differently = false;
};

// What a host had to do to a source before it would build.
struct Alteration {
  enum class Kind : std::uint8_t { OwnNameChosen, MainTyped, GetsSupplied, OlderStandard };

  Kind kind = Kind::OwnNameChosen;
  std::string name{};
};

}  // namespace nimbell::check
