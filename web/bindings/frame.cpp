// What the page's frame reads: its words, and the types of web/app/frame.hpp.
#include "web/app/frame.hpp"

#include <span>
#include <string>

#include "core/messages/catalogue/chooser.hpp"
#include "core/messages/catalogue/frame.hpp"
#include "core/problem/source_languages.hpp"
#include "web/bindings/phrases.hpp"

template <>
inline constexpr auto nimbell::js::kNames<nimbell::Emphasis> =
    std::to_array<Named<Emphasis>>({{Emphasis::None, "draw"},
                                    {Emphasis::FirstPlayer, "first"},
                                    {Emphasis::SecondPlayer, "second"}});

template <>
inline constexpr auto nimbell::js::kNames<nimbell::Chapter> =
    std::to_array<Named<Chapter>>({{Chapter::Featured, "featured"},
                                   {Chapter::OnePile, "one_pile"},
                                   {Chapter::ManyPiles, "many_piles"}});

namespace nimbell::app {
namespace {

using js::Record;
using js::Typed;

EMSCRIPTEN_DECLARE_VAL_TYPE(SourceLanguageId);

constexpr std::array<std::span<const msg::Keyed>, 2> kPhrases{msg::kFrame, msg::kChooser};

js::Phrases phrases_of(const Workspace& workspace) {
  return js::phrases_in(kPhrases, workspace.language);
}

SourceLanguageId language_of_file(const std::string& name) {
  const auto file = check::source_file_named(name);
  return SourceLanguageId(file ? js::val(std::string(file->language)) : js::val::null());
}

void declare_words() {
  Record<ShapeWords>("ShapeWords").field<&ShapeWords::id>("id").field<&ShapeWords::title>("title");
  Record<GeneratorWords>("GeneratorWords")
      .field<&GeneratorWords::shapes>("shapes")
      .field<&GeneratorWords::size>("size")
      .field<&GeneratorWords::steps>("steps")
      .field<&GeneratorWords::usual_size>("usualSize");
  Record<ProblemWords>("ProblemWords")
      .field<&ProblemWords::id>("id")
      .field<&ProblemWords::number>("number")
      .field<&ProblemWords::chapter>("chapter")
      .field<&ProblemWords::allows_variants>("allowsVariants")
      .field<&ProblemWords::title>("title")
      .field<&ProblemWords::summary>("summary")
      .field<&ProblemWords::titles>("titles")
      .field<&ProblemWords::rules>("rules")
      .field<&ProblemWords::format>("format")
      .field<&ProblemWords::source>("source")
      .field<&ProblemWords::lesson>("lesson")
      .field<&ProblemWords::examples>("examples")
      .field<&ProblemWords::generator>("generator");
  Record<OwnRulesWords>("OwnRulesWords")
      .field<&OwnRulesWords::variant>("variant")
      .field<&OwnRulesWords::rules>("rules")
      .field<&OwnRulesWords::format>("format");
  js::declare<std::optional<OwnRulesWords>>();
  Record<MistakeWords>("MistakeWords")
      .field<&MistakeWords::row>("row")
      .field<&MistakeWords::id>("id")
      .field<&MistakeWords::title>("title")
      .field<&MistakeWords::rule>("rule")
      .field<&MistakeWords::output>("output");
  js::declare<std::vector<ProblemWords>>();
  js::declare<std::vector<MistakeWords>>();
  js::declare_phrases(kPhrases);
}

void declare_summary() {
  Record<Place>("Place")
      .field<&Place::line>("line")
      .field<&Place::column>("column")
      .field<&Place::length>("length");
  Record<AnswerCard>("AnswerCard")
      .field<&AnswerCard::answer>("answer")
      .field<&AnswerCard::winner>("tone")
      .field<&AnswerCard::reason>("reason")
      .field<&AnswerCard::warnings>("warnings")
      .field<&AnswerCard::other_answers>("otherAnswers");
  Record<ErrorCard>("ErrorCard")
      .field<&ErrorCard::message>("message")
      .field<&ErrorCard::refused>("refused")
      .field<&ErrorCard::place>("place")
      .field<&ErrorCard::remedy>("remedy");
  Record<Summary>("Summary")
      .field<&Summary::game>("problem")
      .field<&Summary::revision>("revision")
      .field<&Summary::box_fills>("boxFills")
      .field<&Summary::hidden>("hidden")
      .field<&Summary::hides_answers>("hidesAnswers")
      .field<&Summary::variant>("variant")
      .field<&Summary::can_undo>("canUndo")
      .field<&Summary::can_redo>("canRedo")
      .field<&Summary::footer>("footer")
      .field<&Summary::share_solved>("shareSolved")
      .field<&Summary::solved>("solved")
      .field<&Summary::error>("error");
}

}  // namespace

EMSCRIPTEN_BINDINGS(frame) {
  using emscripten::function;
  declare_words();
  declare_summary();
  const auto id_of = [](const check::SourceLanguage& language) { return language.id; };
  emscripten::register_type<SourceLanguageId>(
      (js::union_of(check::kSourceLanguages, id_of) + " | null").c_str());

  function("phrasesOf", phrases_of);
  function("summaryOf", summary_of);
  function(
      "problemsOf", +[](const Workspace& workspace) { return Typed(problem_words(workspace)); });
  function(
      "mistakesOf", +[](const Workspace& workspace) { return Typed(telling_mistakes(workspace)); });
  function(
      "ownRulesOf", +[](const Workspace& workspace) { return Typed(own_rules_of(workspace)); });
  function("languageOfFile", language_of_file);
}

}  // namespace nimbell::app
