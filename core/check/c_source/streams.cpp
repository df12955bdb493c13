#include "core/check/c_source/streams.hpp"

#include "core/check/c_source/tokens.hpp"

namespace nimbell::check::c_source {

std::optional<MixedStreams> mixed_streams(std::string_view source) {
  // The call is often in a macro.
  const Tokens tokens(source, Tokens::Directives::Kept);
  const std::size_t end = tokens.size();
  Rewrite synchronised(tokens);
  std::optional<Line> line;
  for (std::size_t at = 0; at < end; ++at) {
    if (tokens[at] != "sync_with_stdio" || tokens.is_any(at + 2, {"true", "1", ")"})) continue;
    if (tokens[at + 1] != "(") continue;
    synchronised[at + 1] += "true || ";
    line = line.value_or(tokens.line(at));
  }

  const auto first_reader = [&](Span span) {
    return tokens.find(span, {"scanf", "getchar", "getchar_unlocked", "gets", "fgets", "getc",
                              "fgetc", "fscanf", "fread"});
  };
  const std::size_t reader = tokens.has(tokens.all(), {"cin"}) ? first_reader(tokens.all()) : end;
  const std::size_t writer =
      tokens.has(tokens.all(), {"cout"})
          ? tokens.find(tokens.all(), {"printf", "puts", "putchar", "fputs", "putc", "fwrite"})
          : end;
  if (!line || (reader == end && writer == end)) return std::nullopt;

  const Span in_main{tokens.find(tokens.all(), {"main"}), end};
  return MixedStreams{*line, tokens[reader], tokens[writer],
                      tokens.find(in_main, {"cin"}) <= first_reader(in_main), synchronised.text()};
}

}  // namespace nimbell::check::c_source
