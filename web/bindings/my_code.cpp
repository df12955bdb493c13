// What only My code needs of the core: its words, and the stepper's canvas.
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/messages/catalogue/check_panel.hpp"
#include "web/bindings/phrases.hpp"
#include "web/bindings/recorded_run.hpp"
#include "web/views/stepper/stage.hpp"

namespace nimbell::ui {
namespace {

constexpr std::array<std::span<const msg::Keyed>, 1> kPhrases{msg::kCheckPanel};

// Where the stepper is in the code: a line, and then its callers.
struct Pointer {
  std::vector<trace::Line> lines;
  bool is_at_fault = false;
};

Pointer pointer_of(const StepperStage& stage) {
  const auto& stepper = stage.stepper();
  return stepper ? Pointer{stepper->lines(), stepper->is_at_fault()} : Pointer();
}

void show(StepperStage& stage, const js::Typed<std::optional<trace::RecordedRun>>& recorded_run) {
  stage.show(recorded_run.get());
}

}  // namespace

EMSCRIPTEN_BINDINGS(my_code) {
  using std::string;
  js::declare_phrases(kPhrases);
  js::declare_recorded_run();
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
      .function("pointer", pointer_of);
}

}  // namespace nimbell::ui
