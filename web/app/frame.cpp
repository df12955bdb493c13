#include "web/app/frame.hpp"

#include "core/messages/catalogue/frame.hpp"
#include "core/playground/variant.hpp"

namespace nimbell::app {
namespace {

// Without the separators that a count would get.
Text number_of(const Game& game) {
  return Text::literal(std::to_string(game.number));
}

GeneratorWords words_of(const Generator& generator, Language language) {
  GeneratorWords words{.shapes = {},
                       .size = Text(generator.size.name).in(language),
                       .steps = {},
                       .usual_size = std::to_string(generator.usual_size)};
  for (const auto& [id, title] : generator.shapes)
    words.shapes.push_back({std::string(id), Text(title).in(language)});
  if (generator.steps != nullptr) words.steps = Text(generator.steps->name).in(language);
  return words;
}

ProblemWords words_of(const Game& game, Language language) {
  const auto say = [&](const Text& text) { return text.in(language); };
  ProblemWords words{.id = std::string(game.id),
                     .number = game.number,
                     .chapter = game.chapter,
                     .allows_variants = game.allows_variants,
                     .title = say(game.title),
                     .summary = say(game.summary),
                     .titles = Text(game.title).in(Language::English) + '\n' +
                               Text(game.title).in(Language::Korean),
                     .rules = say(game.rules),
                     .format = say(game.format),
                     .source = say({msg::source, number_of(game)}),
                     .lesson = std::string(game.lesson),
                     .examples = {},
                     .generator = words_of(game.generator, language)};
  for (const Example& example : game.examples) words.examples.push_back(say(example.title));
  return words;
}

AnswerCard answer_card(const Workspace& workspace, const Report& report) {
  const bool in_play = !workspace.session().progress().played.empty();
  const Text reason = in_play ? Text(msg::at_the_start, report.reason) : report.reason;
  AnswerCard card{std::string(report.answer), report.winner, reason.in(workspace.language), {}, {}};
  for (const Diagnostic& warning : report.warnings)
    card.warnings.push_back(warning.with_place().in(workspace.language));
  if (workspace.session().mistake_replay() == nullptr) return card;
  const auto& [first_wins, second_wins, draw] = workspace.game().answers;
  for (const std::string_view answer : {first_wins, second_wins, draw}) {
    if (!answer.empty() && answer != report.answer) card.other_answers.emplace_back(answer);
  }
  return card;
}

ErrorCard error_card(const Workspace& workspace, const Diagnostic& error) {
  const Text message = workspace.has_refused() ? error.cause : error.with_place();
  ErrorCard card{message.in(workspace.language), workspace.has_refused(), error.place, {}};
  if (const Game* better = workspace.better_problem())
    card.remedy = Text(msg::solve_as, better->title).in(workspace.language);
  return card;
}

}  // namespace

std::vector<ProblemWords> problem_words(const Workspace& workspace) {
  std::vector<ProblemWords> words;
  for (const Game* game : workspace.games()) words.push_back(words_of(*game, workspace.language));
  return words;
}

Summary summary_of(const Workspace& workspace) {
  const bool has_variant = !workspace.document().variant.empty();
  std::vector<Text> footer{has_variant ? Text(msg::own_moves)
                                       : Text(msg::problem, number_of(workspace.game()))};
  if (workspace.has_game()) footer.push_back(workspace.result()->size);

  Summary summary{.game = std::string(workspace.game().id),
                  .revision = workspace.slot_of(workspace.game()).revision(),
                  .box_fills = workspace.box_fills(),
                  .hidden = workspace.document().hidden,
                  .hides_answers = workspace.hides_answers(),
                  .variant = workspace.document().variant,
                  .can_undo = workspace.can_undo(),
                  .can_redo = workspace.can_redo(),
                  .footer = Text::join(footer, " · ").in(workspace.language),
                  .share_solved = workspace.share_solved()};
  if (summary.share_solved) return summary;
  const Result<Report>& result = workspace.result();
  if (!result) summary.error = error_card(workspace, result.error());
  if (result && !summary.hidden) summary.solved = answer_card(workspace, *result);
  return summary;
}

std::optional<OwnRulesWords> own_rules_of(const Workspace& workspace) {
  const auto variant = Variant::of(workspace.game(), workspace.document().variant);
  const OwnRules* const own = variant ? variant->own_rules() : nullptr;
  if (own == nullptr) return std::nullopt;
  return OwnRulesWords{own->variant, own->rules.in(workspace.language),
                       own->format.in(workspace.language)};
}

std::vector<MistakeWords> telling_mistakes(const Workspace& workspace) {
  const MistakeReplay* const replay = workspace.session().mistake_replay();
  if (replay == nullptr || !workspace.result()) return {};
  std::vector<MistakeWords> found;
  const auto mistakes = workspace.game().mistakes;
  for (std::size_t row = 0; row < mistakes.size(); ++row) {
    const std::string_view output = replay->mistaken_answer(row);
    if (output == workspace.result()->answer) continue;
    found.push_back({row, std::string(mistakes[row].id),
                     Text(mistakes[row].title).in(workspace.language),
                     Text(mistakes[row].rule).in(workspace.language), std::string(output)});
  }
  return found;
}

}  // namespace nimbell::app
