#include <utility>

#include "core/games/heaps/parameters.hpp"
#include "core/games/list.hpp"
#include "core/library/games.hpp"
#include "core/link/intake.hpp"
#include "core/messages/catalogue/links.hpp"

namespace nimbell {

Link released(LinkContents contents) {
  return {&game_of(*contents.problem), std::move(contents.text), std::move(contents.variant),
          contents.hide_answer, std::move(contents.progress)};
}

Result<std::string> encode(const Link& link) {
  const auto source = Source::decode(link.text);
  if (!source) return std::unexpected(source.error());
  BitWriter body = start_link(link.game->problem, link.hide_answer);
  const auto packed = link.game->packing.pack(*source, link, body);
  return packed ? Result<std::string>(seal_link(body)) : std::unexpected(packed.error());
}

Result<Link> decode(std::string_view fragment) {
  auto contents = decode_link(fragment, kProblems);
  if (!contents) return std::unexpected(contents.error());
  return released(std::move(*contents));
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
  auto meant = interpret(*source, options, kProblems);
  if (!meant) return std::unexpected(meant.error());
  if (meant->text.empty()) meant->text = bytes;
  return released(std::move(*meant));
}

Result<std::string> make_link(std::string_view bytes, const LinkOptions& options) {
  auto intake = take_in(bytes, {options.reading.game, options.reading.moves}, kProblems);
  if (!intake) return std::unexpected(intake.error());
  if (options.step) intake->progress.step = options.step;
  const auto fragment =
      encode_link(*intake->instance, intake->progress, intake->hide_answer || options.hide_answer);
  if (!fragment) return std::unexpected(fragment.error());
  return url_of(options.base, *fragment);
}

Json to_json(const Link& link) {
  Json json = Json::object(
      {{"game", link.game->id}, {"input", link.text}, {"hide_answer", link.hide_answer}});
  if (link.game->has_move_sets) {
    const auto own = fimber::Parameters::of(problem_of(*link.game).parameters);
    const auto [moves, ending] = own.changed_by(link.moves).value_or(own);
    json.add("moves", moves.name());
    if (ending == fimber::Ending::Misere) json.add("misere", true);
  }
  return json.add_all(link.game->packing.describe(link.progress));
}

Result<void> pack_play(const Link& link, bool legal, BitWriter& out) {
  return pack_match(link.game->title, link.progress, legal, out);
}

}  // namespace nimbell
