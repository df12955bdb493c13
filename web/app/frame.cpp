#include "web/app/frame.hpp"

#include <span>

#include "core/games.hpp"
#include "core/text/catalogue/check_panel.hpp"
#include "core/text/catalogue/frame.hpp"
#include "web/app/halli_galli_session.hpp"

namespace nimbell::app {
namespace {

Json words_of(const Generator& generator, Language language) {
  const auto say = [&](const Text& text) { return text.in(language); };
  const auto shape_words = [&](const Shape& shape) {
    return Json::object({{"id", shape.id}, {"title", say(shape.title)}});
  };
  return Json::object({
      {"shapes", Json::array(generator.shapes, shape_words)},
      {"size", say(generator.size.name)},
      {"steps", generator.steps == nullptr ? Json() : Json(say(generator.steps->name))},
      {"usualSize", std::to_string(generator.usual_size)},
  });
}

Json words_of(const Game& game, Language language) {
  const auto say = [&](const Text& text) { return text.in(language); };
  return Json::object({
      {"id", game.id},
      {"problem", game.problem},
      {"title", say(game.title)},
      {"rules", say(game.rules)},
      {"format", say(game.format)},
      {"source", say({msg::source, Text::literal(std::to_string(game.problem))})},
      {"generator", words_of(game.generator, language)},
      {"examples",
       Json::array(game.examples, [&](const Example& example) { return say(example.title); })},
  });
}

// What a wrong program might print, in the game whose mistakes can be shown.
std::vector<std::string_view> other_answers(const Workspace& workspace) {
  if (&workspace.game() != &halli_galli::game) return {};
  std::vector<std::string_view> answers(halli_galli::kAnswers.begin(), halli_galli::kAnswers.end());
  std::erase(answers, workspace.result()->answer);
  return answers;
}

const char* tone_of(Emphasis winner) {
  if (winner == Emphasis::None) return "draw";
  return winner == Emphasis::FirstPlayer ? "first" : "second";
}

}  // namespace

Json frame_words(Language language) {
  Json words = Json::object();
  const auto add = [&](std::span<const msg::Keyed> phrases) {
    // A phrase may have a place for one number, which the frame fills.
    for (const auto& [key, message] : phrases)
      words.add(key, Text(message, Text::literal("{0}")).in(language));
  };
  add(msg::kFrame);
  add(msg::kCheckPanel);
  return Json::object({
      {"language", tag_of(language)},
      {"words", words},
      {"games", Json::array(games(), [&](const Game* game) { return words_of(*game, language); })},
  });
}

Json frame_summary(const Workspace& workspace) {
  const auto say = [&](const Text& text) { return text.in(workspace.language); };
  const Result<Report>& result = workspace.result();
  std::vector<Text> footer{{msg::problem, Text::literal(std::to_string(workspace.game().problem))}};
  if (result) footer.push_back(result->size);

  Json summary = Json::object({
      {"game", workspace.game().id},
      {"textRevision", workspace.text_revision()},
      {"solves", workspace.solves().all},
      {"hidden", workspace.document().hidden},
      {"canUndo", workspace.can_undo()},
      {"canRedo", workspace.can_redo()},
      {"footer", say(Text::join(footer, " · "))},
  });
  if (result && workspace.document().hidden) return summary;
  if (result) {
    const auto with_place = [&](const Diagnostic& warning) { return say(warning.with_place()); };
    return summary.add("solved",
                       Json::object({{"answer", result->answer},
                                     {"tone", tone_of(result->winner)},
                                     {"otherAnswers", Json::array(other_answers(workspace))},
                                     {"reason", say(result->reason)},
                                     {"warnings", Json::array(result->warnings, with_place)}}));
  }

  const Diagnostic& error = result.error();
  const Game* better = workspace.better_game();
  return summary.add(
      "error",
      Json::object({
          {"message", say(workspace.has_refused() ? error.cause : error.with_place())},
          {"refused", workspace.has_refused()},
          {"line", error.place.line},
          {"column", error.place.column},
          {"length", error.place.length},
          {"remedy", better == nullptr ? Json() : Json(say({msg::solve_as, better->title}))},
      }));
}

Json frame_mistakes(const Workspace& workspace) {
  using namespace halli_galli;
  std::vector<Json> found;
  const bool solved = &workspace.game() == &game && workspace.result();
  for (std::size_t index = 0; solved && index < kMistakes.size(); ++index) {
    const std::string_view output =
        mistaken_answer(workspace.session<HalliGalliSession>().input(), 1U << index);
    if (output == workspace.result()->answer) continue;
    const auto& [id, rule] = kMistakes.at(index);
    found.push_back(Json::object({{"index", index},
                                  {"id", id},
                                  {"rule", Text(rule).in(workspace.language)},
                                  {"output", output}}));
  }
  return Json::array(found);
}

Json to_json(const Document& document) {
  return Json::object(
      {{"text", document.text}, {"moves", document.moves}, {"hidden", document.hidden}});
}

}  // namespace nimbell::app
