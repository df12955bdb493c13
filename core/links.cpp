// The functions of core/link/link.hpp that need the list of games.
#include "core/messages/catalogue/links.hpp"
#include "core/games/list.hpp"
#include "core/link/intake.hpp"

namespace nimbell {

Result<std::string> make_link(std::string_view bytes, const LinkOptions& options) {
  auto intake = take_in(bytes, {options.reading.game, options.reading.moves}, kGames);
  if (!intake) return std::unexpected(intake.error());
  if (options.step) intake->progress.step = options.step;
  const auto fragment =
      encode_link(*intake->instance, intake->progress, intake->hide_answer || options.hide_answer);
  if (!fragment) return std::unexpected(fragment.error());
  return url_of(options.base, *fragment);
}

Result<Link> open_link(std::string_view bytes) {
  const auto source = Source::decode(bytes);
  if (!source) return std::unexpected(source.error());
  const auto fragment = find_fragment(source->text());
  return fragment ? decode(*fragment) : failure("not_a_link", msg::not_a_link);
}

Json to_json(const Link& link) {
  return Json::object(
             {{"game", link.game->id}, {"input", link.text}, {"hide_answer", link.hide_answer}})
      .add_all(link.game->engine.describe(link));
}

Result<std::string> encode(const Link& link) {
  const auto source = Source::decode(link.text);
  if (!source) return std::unexpected(source.error());
  const auto parsed = link.game->engine.read(*link.game, *source, link.moves, false);
  if (!parsed) return std::unexpected(parsed.error());
  return encode_link(*parsed->input, link.progress, link.hide_answer);
}

Result<Link> decode(std::string_view fragment) {
  return decode_link(fragment, kGames);
}

}  // namespace nimbell
