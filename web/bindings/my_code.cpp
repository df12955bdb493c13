// What only My code needs of the core: its words, the statements, and the stepper's canvas.
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/games/list.hpp"
#include "core/input/file_names.hpp"
#include "core/link/codec.hpp"
#include "core/marking/page_messages.hpp"
#include "core/messages/catalogue/check_panel.hpp"
#include "core/messages/catalogue/problem_panel.hpp"
#include "core/problem/package/listing.hpp"
#include "web/app/statement.hpp"
#include "web/bindings/hand_in.hpp"
#include "web/bindings/phrases.hpp"
#include "web/bindings/recorded_run.hpp"
#include "web/bindings/trail.hpp"
#include "web/views/stepper/stage.hpp"

namespace nimbell::ui {
namespace {

constexpr std::array<std::span<const msg::Keyed>, 3> kPhrases{msg::kCheckPanel, msg::kProblemPanel,
                                                              marking::say::kHomework};

// Where the stepper is in the code: a line, and then its callers.
struct Pointer {
  std::vector<trace::Line> lines;
  bool is_at_fault = false;
};

Pointer pointer_of(const StepperStage& stage) {
  const auto& stepper = stage.stepper();
  return stepper ? Pointer{stepper->lines(), stepper->is_at_fault()} : Pointer();
}

struct WordedLead {
  std::string label;
  trace::WordedStep step;
};

js::Typed<std::vector<WordedLead>> leads_from(StepperStage& stage, trace::ExecutionId execution) {
  std::vector<WordedLead> leads;
  std::optional<app::Stepper>& stepper = stage.stepper();
  for (const auto& [label, step] :
       stepper ? stepper->leads_from(execution) : std::vector<trace::Lead>())
    leads.push_back({label.in(stage.language()), in_words(step, stage.language())});
  return leads;
}

void seek(StepperStage& stage, trace::TraceIndex trace_step) {
  if (std::optional<app::Stepper>& stepper = stage.stepper()) stepper->seek(trace_step);
}

void show(StepperStage& stage, const js::Typed<std::optional<trace::RecordedRun>>& recorded_run) {
  stage.show(recorded_run.get());
}

// The page only names problems that it has listed, and variants that it has read.
Variant variant_named(const std::string& problem, const std::string& variant) {
  return Variant::of(*find_game(problem, kGames).value(), variant).value();
}

void declare_statements() {
  using app::GivenInput;
  using app::Statement;
  using std::string;
  js::Record<GivenInput>("GivenInput")
      .field<&GivenInput::text>("text")
      .field<&GivenInput::answer>("answer")
      .field<&GivenInput::fragment>("fragment")
      .field<&GivenInput::error>("error");
  js::Record<Statement>("Statement")
      .field<&Statement::rules>("rules")
      .field<&Statement::input>("input")
      .field<&Statement::output>("output")
      .field<&Statement::limits>("limits")
      .field<&Statement::samples>("samples");
  emscripten::function(
      "statementOf", +[](const string& problem, const string& variant, const string& tag) {
        return app::statement_of(variant_named(problem, variant), language_of(tag), kGames);
      });
  emscripten::function(
      "readInput",
      +[](const string& text, const string& problem, const string& variant, const string& tag) {
        return app::read_input(text, variant_named(problem, variant), language_of(tag), kGames);
      });
}

// One of the two is empty. So is the variant where it comes to the problem's own rules.
struct ReadRules {
  std::string variant;
  std::string error;
};

ReadRules read_rules(const std::string& problem, const std::string& typed, const std::string& tag) {
  const auto variant = Variant::of(*find_game(problem, kGames).value(), typed);
  if (!variant) return {"", variant.error().cause.in(language_of(tag))};
  return {variant->own_rules() == nullptr ? "" : variant->own_rules()->variant, ""};
}

void declare_homework() {
  js::Record<ReadRules>("ReadRules")
      .field<&ReadRules::variant>("variant")
      .field<&ReadRules::error>("error");
  emscripten::function("readRules", read_rules);
  js::declare_hand_in();
  emscripten::function("writeRecord", marking::write_record);
  emscripten::function("recordName", +[] { return std::string(marking::kRecordName); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(my_code) {
  using std::string;
  js::declare_phrases(kPhrases);
  js::declare_recorded_run();
  js::declare_step();
  js::Record<WordedLead>("Lead").field<&WordedLead::label>("label").field<&WordedLead::step>(
      "step");
  js::declare<std::vector<WordedLead>>();
  emscripten::constant("FIRST_STEPS", trace::kFirstSteps);
  declare_statements();
  declare_homework();
  js::declare<std::vector<std::uint8_t>>();
  emscripten::function(
      "linkToProblem", +[](const js::Typed<std::vector<std::uint8_t>>& packed) {
        return encode_problem_link(packed.get());
      });
  emscripten::function("isHidden", +[](const string& path) { return is_hidden(path); });
  emscripten::constant("MOST_FILES", check::kMostPackageFiles);
  js::Record<Pointer>("Pointer").field<&Pointer::lines>("lines").field<&Pointer::is_at_fault>(
      "isAtFault");

  emscripten::function(
      "phrasesIn", +[](const string& tag) { return js::phrases_in(kPhrases, language_of(tag)); });
  emscripten::class_<StepperStage, emscripten::base<Canvas>>("StepperStage")
      .constructor<string, string>()
      .function(
          "setLanguage",
          +[](StepperStage& self, const string& tag) { self.set_language(language_of(tag)); })
      .function("addGlyphs", &Canvas::add_glyphs)
      .function("show", show)
      .function("seek", seek)
      .function("leadsFrom", leads_from)
      .function("pointer", pointer_of);
}

}  // namespace nimbell::ui
