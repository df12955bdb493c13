// The workspace's commands, for the page's frame.
#include "web/app/workspace.hpp"

#include <emscripten/heap.h>

#include <memory>
#include <string>

#include "core/games/list.hpp"
#include "core/messages/catalogue/links.hpp"
#include "web/bindings/marshal.hpp"

template <>
inline constexpr auto nimbell::js::kNames<nimbell::app::Origin> =
    std::to_array<Named<app::Origin>>({{app::Origin::Given, "given"},
                                       {app::Origin::Brought, "brought"},
                                       {app::Origin::Written, "written"}});

template <>
inline constexpr auto nimbell::js::kNames<nimbell::app::Section> =
    std::to_array<Named<app::Section>>({{app::Section::Play, "play"},
                                        {app::Section::Code, "code"},
                                        {app::Section::Learn, "learn"}});

namespace nimbell::app {
namespace {

using js::Typed;

EMSCRIPTEN_DECLARE_VAL_TYPE(Work);

// Either the fragment or the error is empty.
struct LinkOrError {
  std::string fragment;
  std::string note;
  std::string error;
};

// A problem that this release does not know, as storage may name one, is left alone.
const Game* problem_named(const Workspace& workspace, const std::string& id) {
  return find_game(id, workspace.games()).value_or(nullptr);
}

const Slot& slot_named(const Workspace& workspace, const std::string& id) {
  return workspace.slot_of(*find_game(id, workspace.games()).value());
}

void select_problem(Workspace& workspace, const std::string& id) {
  if (const Game* game = problem_named(workspace, id)) workspace.select(*game);
}

// Returns the objection to the variant, if there is one.
std::string select_with_rules(Workspace& workspace, const std::string& id,
                              const std::string& variant) {
  const auto done = workspace.select_with_rules(slot_named(workspace, id).game(), variant);
  return done ? "" : done.error().cause.in(workspace.language);
}

template <void (Workspace::*Put)(const Game&, Document)>
void put_document(Workspace& workspace, const std::string& id, Document document) {
  if (const Game* game = problem_named(workspace, id)) (workspace.*Put)(*game, std::move(document));
}

// Embind would copy the text first.
Typed<Document> document_named(const Workspace& workspace, const std::string& id) {
  const auto& [text, variant, hidden, origin] = slot_named(workspace, id).document();
  Typed<Document> document(Document{{}, variant, hidden, origin});
  document.set("text", js::string_out(text));
  return document;
}

void open_example(Workspace& workspace, std::size_t index) {
  const auto examples = workspace.game().examples;
  if (index < examples.size()) workspace.open_example(examples[index]);
}

LinkOrError link(const Workspace& workspace, bool hide_answer) {
  auto fragment = workspace.link(hide_answer);
  if (fragment)
    return {std::move(*fragment), workspace.note_on_link(hide_answer).in(workspace.language), ""};
  return {"", "", fragment.error().with_place().in(workspace.language)};
}

// Empty where there is none, or none so short.
std::string link_within(const Workspace& workspace, std::size_t longest) {
  auto fragment = workspace.link(workspace.document().hidden, longest);
  return fragment ? std::move(*fragment) : "";
}

// It changes whenever the link would, and costs far less to make.
std::string link_stamp(const Workspace& workspace) {
  const Json progress = workspace.has_game() ? workspace.session().state() : Json();
  return std::string(workspace.game().id) +
         std::to_string(workspace.slot_of(workspace.game()).revision()) + progress.text();
}

Result<Link> link_in(const Workspace& workspace, const std::string& address) {
  const auto fragment = find_fragment(address);
  return fragment ? decode_link(*fragment, workspace.games())
                  : failure("not_a_link", msg::not_a_link);
}

void open_address(Workspace& workspace, const std::string& address) {
  if (const auto fragment = find_fragment(address)) {
    workspace.open_fragment(*fragment);
  } else {
    workspace.open_link(failure("not_a_link", msg::not_a_link));
  }
}

void compare(Workspace& workspace, std::size_t row) {
  MistakeReplay* const replay = workspace.session().mistake_replay();
  if (replay != nullptr && workspace.result() && row < workspace.game().mistakes.size())
    replay->compare(row);
}

// Returns the objection to the order, if there is one.
std::string generate_input(Workspace& workspace, const Order& order) {
  const auto done = workspace.generate(order);
  return done ? "" : done.error().cause.in(workspace.language);
}

Typed<std::optional<std::string>> paste_into_box(Workspace& workspace, const std::string& before,
                                                 std::string text, const std::string& after) {
  return workspace.paste_into_box(before, std::move(text), after);
}

Typed<std::optional<std::string>> bookmark_of(Workspace& workspace, const std::string& id) {
  return workspace.bookmark(slot_named(workspace, id).game());
}

// A browser optimises only code that has run a while, so the kernels are run once on nothing.
void warm_up() {
  Workspace spare(kGames);
  for (const Game* game : kGames) {
    if (game->chapter != Chapter::Featured) continue;
    spare.select(*game);
    static_cast<void>(spare.generate({.size = "4000"}));
  }
}

// Nothing for more than Nimbell reads.
Typed<std::optional<std::string>> text_of_file(const std::string& bytes) {
  const auto source = Source::decode(bytes);
  return source ? std::optional(std::string(source->text())) : std::nullopt;
}

}  // namespace

EMSCRIPTEN_BINDINGS(workspace) {
  using namespace emscripten;
  using std::string;
  js::Record<Document>("Document")
      .field<&Document::text>("text")
      .field<&Document::variant>("variant")
      .field<&Document::hidden>("hidden")
      .field<&Document::origin>("origin");
  js::Record<LinkOrError>("LinkOrError")
      .field<&LinkOrError::fragment>("fragment")
      .field<&LinkOrError::note>("note")
      .field<&LinkOrError::error>("error");
  js::declare<std::optional<string>>();
  js::declare<Document>();
  js::declare<Language>();
  js::declare<Section>();
  register_type<Work>("() => void");

  constant("MAX_TEXT_BYTES", kMaxTextBytes);
  function("warmUp", warm_up);
  function("memoryBytes", emscripten_get_heap_size);
  function("textOfFile", text_of_file);

  class_<Workspace>("Workspace")
      .constructor(+[] { return std::make_unique<Workspace>(kGames); })
      .function(
          "stateAsJson", +[](const Workspace& self) { return self.state().text(); })
      .function(
          "takeNotice", +[](Workspace& self) { return self.take_notice().in(self.language); })
      .function(
          "language", +[](const Workspace& self) { return Typed(self.language); })
      .function(
          "setLanguage",
          +[](Workspace& self, const string& tag) { self.language = language_of(tag); })
      .function(
          "place", +[](const Workspace& self) { return Typed(self.section); })
      .function(
          "goTo", +[](Workspace& self, const Typed<Section>& to) { self.section = to.get(); })
      .function("select", select_problem)
      .function("selectWithRules", select_with_rules)
      .function("solveFurther", &Workspace::solve_further)
      .function(
          "finishSolving", +[](const Workspace& self) { self.result(); })
      .function("type", &Workspace::type)
      .function("paste", &Workspace::paste)
      .function("endBurst", &Workspace::end_burst)
      .function("pasteIntoBox", paste_into_box)
      .function("openFile", &Workspace::open_file)
      .function(
          "refuseLongText", +[](Workspace& self) { self.refuse(text_too_long()); })
      .function("openExample", open_example)
      .function("moveToBetterProblem", &Workspace::move_to_better_problem)
      .function("generate", generate_input)
      .function("restore", put_document<&Workspace::restore>)
      .function("openDocument", put_document<&Workspace::open_document>)
      .function("documentOf", document_named)
      .function(
          "revisionOf",
          +[](const Workspace& self, const string& id) { return slot_named(self, id).revision(); })
      .function(
          "loadsOf",
          +[](const Workspace& self, const string& id) { return slot_named(self, id).loads(); })
      .function(
          "variantOf", +[](const Workspace& self,
                           const string& id) { return slot_named(self, id).document().variant; })
      .function("bookmarkOf", bookmark_of)
      .function("link", link)
      .function("linkWithin", link_within)
      .function("linkStamp", link_stamp)
      .function("openLink", open_address)
      .function(
          "resumeLink",
          +[](Workspace& self, const string& address) { self.resume_link(link_in(self, address)); })
      .function(
          "whileHidden",
          +[](Workspace& self, const Work& work) { self.while_hidden([&] { work(); }); })
      .function("compare", compare)
      .function("conceal", &Workspace::conceal)
      .function("reveal", &Workspace::reveal)
      .function("hideAnswers", &Workspace::hide_answers)
      .function("undo", &Workspace::undo)
      .function("redo", &Workspace::redo);
}

}  // namespace nimbell::app
