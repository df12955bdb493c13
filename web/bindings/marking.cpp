// core/marking and the model solutions for the page, which loads them only when they are asked for.
#include <array>
#include <optional>
#include <string>

#include "core/games/list.hpp"
#include "core/input/file_names.hpp"
#include "core/marking/export.hpp"
#include "core/marking/messages.hpp"
#include "core/marking/table.hpp"
#include "core/problem/source_languages.hpp"
#include "web/bindings/phrases.hpp"
#include "web/bindings/result.hpp"

namespace nimbell::js {

using marking::Standing;
using marking::Want;

template <>
inline constexpr auto kNames<Want> = std::to_array<Named<Want>>(
    {{Want::Nothing, "nothing"}, {Want::Text, "text"}, {Want::Entries, "entries"}});

template <>
inline constexpr auto kNames<Standing> = std::to_array<Named<Standing>>({
    {Standing::Failed, "failed"},
    {Standing::NoVerdict, "no-verdict"},
    {Standing::Passed, "passed"},
    {Standing::Waiting, "waiting"},
    {Standing::Skipped, "skipped"},
});

}  // namespace nimbell::js

namespace nimbell::marking {
namespace {

using js::Record;
using js::Typed;
using std::string;
using In = const Typed<Language>&;

constexpr std::array<std::span<const msg::Keyed>, 1> kPhrases{say::kPage};

// The refusal is empty unless a limit has been passed.
struct Answer {
  Want want = Want::Nothing;
  string name;
  string refusal;
};

Answer offer_file(Sheet& sheet, const string& zip, const string& path, double bytes, In language) {
  constexpr double kBeyondAnyLimit = 1e15;
  const Offer offer{zip, file_name_from(path),
                    static_cast<std::uint64_t>(std::min(bytes, kBeyondAnyLimit))};
  const auto want = sheet.offer(offer);
  return {want.value_or(Want::Nothing), offer.name(),
          want ? "" : want.error().cause.in(language.get())};
}

// Empty if there is none in that language.
string model_of(const string& problem, const string& language) {
  return string(
      text_of(model_files(), problem + string(check::source_language(language).endings[0])));
}

void declare_records() {
  Record<Answer>("Answer")
      .field<&Answer::want>("want")
      .field<&Answer::name>("name")
      .field<&Answer::refusal>("refusal");
  Record<Row>("Row")
      .field<&Row::file>("file")
      .field<&Row::language>("language")
      .field<&Row::source>("source");
  Record<TableLine>("TableLine").field<&TableLine::row>("row").field<&TableLine::cells>("cells");
  Record<Group>("Group")
      .field<&Group::standing>("standing")
      .field<&Group::title>("title")
      .field<&Group::lines>("lines");
  js::declare<std::vector<Group>>();
  js::declare<std::optional<std::size_t>>();
  js::declare<Language>();
  js::declare_result();
  js::declare_phrases(kPhrases);
}

}  // namespace

EMSCRIPTEN_BINDINGS(marking) {
  using check::CheckResult;
  using emscripten::function;
  declare_records();

  // `problem` is its title.
  emscripten::class_<Sheet>("Sheet")
      .constructor<>()
      .function(
          "copy", +[](const Sheet& self) { return self; })
      .function("offer", offer_file)
      .function(
          "add",
          +[](Sheet& self, const string& file, const string& bytes) { self.add(file, bytes); })
      .function(
          "addUnreadable", +[](Sheet& self, const string& file) { self.add(file, std::nullopt); })
      .function(
          "setResults",
          +[](Sheet& self, std::size_t row, const CheckResult& english, const CheckResult& korean) {
            self.set_results(row, {english, korean});
          })
      .function(
          "setUncheckable",
          +[](Sheet& self, std::size_t row, const string& why) {
            self.set_uncheckable(row, Text::literal(why));
          })
      .function(
          "row", +[](const Sheet& self, std::size_t row) { return self.rows()[row]; })
      .function(
          "nextWaiting", +[](const Sheet& self) { return Typed(self.next_waiting()); })
      .function(
          "progress",
          +[](const Sheet& self, In language) { return self.progress().in(language.get()); })
      .function("shareDone", &Sheet::share_done)
      .function(
          "groups",
          +[](const Sheet& self, In language) { return Typed(groups_of(self, language.get())); })
      .function(
          "feedback",
          +[](const Sheet& self, std::size_t row, const string& problem, In language) {
            return feedback_on(self.rows()[row], Text::literal(problem), language.get());
          })
      .function(
          "csv", +[](const Sheet& self, const string& problem,
                     In language) { return to_csv(self, Text::literal(problem), language.get()); })
      .function(
          "json", +[](const Sheet& self, const string& problem, In language) {
            return to_json(self, Text::literal(problem), language.get()).text();
          });

  function("phrases", +[](In language) { return js::phrases_in(kPhrases, language.get()); });
  function(
      "limits", +[](In language) {
        return Text(say::limits, kMostFiles, kMostMegabytes, kMostMegabytesOfProgram)
            .in(language.get());
      });
  function("headings", +[](In language) { return Typed(headings(language.get())); });
  function("isHidden", +[](const string& path) { return is_hidden(path); });
  function(
      "comesBefore",
      +[](const string& path, const string& other) { return comes_before(path, other); });
  function("modelOf", model_of);
  emscripten::constant("MOST_FILES", kMostFiles);
}

}  // namespace nimbell::marking
