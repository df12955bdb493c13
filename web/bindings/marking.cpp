// core/marking and the model solutions for the page, which loads them only when they are asked for.
#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/games/labels.hpp"
#include "core/input/file_names.hpp"
#include "core/marking/batch.hpp"
#include "core/marking/export.hpp"
#include "core/marking/feedback.hpp"
#include "core/marking/groups.hpp"
#include "core/marking/page_messages.hpp"
#include "core/problem/source_languages.hpp"
#include "web/bindings/hand_in.hpp"
#include "web/bindings/marking_records.hpp"
#include "web/bindings/phrases.hpp"
#include "web/bindings/result.hpp"

namespace nimbell::marking {
namespace {

using js::Record;
using js::Typed;
using std::string;
using std::vector;
using In = const Typed<Language>&;

constexpr std::array<std::span<const msg::Keyed>, 1> kPhrases{say::kTable};

// The titles are those of a problem that is a folder.
struct SetProblem {
  string problem;
  string variant;
  string english;
  string korean;
};

// The page only names variants that it has read.
Label label_for(const SetProblem& set) {
  if (const auto game = find_game(set.problem, kGames))
    return label_of(Variant::of(**game, set.variant).value());
  return {
      set.problem, "", Text::translated(set.english, set.korean), {string(base_name(set.problem))}};
}

std::unique_ptr<Sheet> make_sheet(const Typed<vector<SetProblem>>& problems, double seed,
                                  const Typed<vector<Row>>& rows) {
  vector<Label> labels;
  std::ranges::transform(problems.get(), std::back_inserter(labels), label_for);
  return std::make_unique<Sheet>(labels, static_cast<std::uint64_t>(seed), rows.get());
}

// Rows may come and go while a program is checked, so it is found again by its text.
template <class Change>
void for_each_waiting(const Sheet& sheet, const Row& program, Change change) {
  for (std::size_t at = 0; at < sheet.rows().size(); ++at) {
    const Row& row = sheet.rows()[at];
    if (row.standing() == Standing::Waiting && row.problem == program.problem &&
        row.language == program.language && row.source == program.source)
      change(at);
  }
}

void set_results(Sheet& sheet, const Row& program, const check::CheckResult& english,
                 const check::CheckResult& korean) {
  for_each_waiting(sheet, program,
                   [&](std::size_t at) { sheet.set_results(at, {english, korean}); });
}

void set_failure(Sheet& sheet, const Row& program, const string& why) {
  for_each_waiting(sheet, program,
                   [&](std::size_t at) { sheet.set_failure(at, Text::literal(why)); });
}

Typed<vector<Row>> waiting_in(const Sheet& sheet) {
  vector<Row> rows;
  std::ranges::copy_if(sheet.rows(), std::back_inserter(rows),
                       [](const Row& row) { return row.standing() == Standing::Waiting; });
  return rows;
}

// `zip` is negative for a file on disk.
Typed<Want> offer(Batch& batch, int zip, const string& path, bool is_unflagged, double bytes) {
  constexpr double kBeyondAnyLimit = 1e15;
  const string name = is_unflagged ? unflagged_name_from(path) : file_name_from(path);
  return batch.offer({.zip = zip < 0 ? std::nullopt : std::optional<std::size_t>(zip),
                      .path = name,
                      .bytes = static_cast<std::uint64_t>(std::min(bytes, kBeyondAnyLimit)),
                      .is_loose = zip < 0 && !name.contains('/')});
}

// The refusal is empty unless a limit has been passed.
struct Reading {
  vector<Batch::Wanted> wanted;
  string refusal;
};

Reading to_read(Batch& batch, const Sheet& sheet, In language) {
  const auto wanted = batch.to_read({sheet.problems(), labels_of_games(), sheet.students()});
  return wanted ? Reading{*wanted, ""} : Reading{{}, wanted.error().cause.in(language.get())};
}

string as_json(const Sheet& sheet, In language) {
  string json;
  write_json(sheet, language.get(), [&](const string& piece) { json += piece; });
  return json;
}

// Empty if there is none in that language.
string model_of(const string& problem, const string& language) {
  return string(
      text_of(model_files(), problem + string(check::source_language(language).endings[0])));
}

void declare_batch() {
  Record<Batch::Wanted>("Wanted").field<&Batch::Wanted::file>("file").field<&Batch::Wanted::want>(
      "want");
  Record<Reading>("Reading").field<&Reading::wanted>("wanted").field<&Reading::refusal>("refusal");
  js::declare<std::optional<HandIn>>();
  js::declare<vector<string>>();
  emscripten::class_<Batch>("Batch")
      .constructor<>()
      .function("offer", offer)
      .function(
          "take",
          +[](Batch& self, std::size_t file, const string& bytes) { self.take(file, bytes); })
      .function(
          "takeNothing", +[](Batch& self, std::size_t file) { self.take(file, std::nullopt); })
      .function(
          "takeCells",
          +[](Batch& self, std::size_t file, const Typed<vector<string>>& cells) {
            self.take_cells(file, cells.get());
          })
      .function(
          "record", +[](const Batch& self) { return Typed(self.record()); })
      .function("toRead", to_read);
}

void declare_sheet() {
  Record<SetProblem>("SetProblem")
      .field<&SetProblem::problem>("problem")
      .field<&SetProblem::variant>("variant")
      .field<&SetProblem::english>("en")
      .field<&SetProblem::korean>("ko");
  js::declare<vector<SetProblem>>();
  js::declare<vector<Row>>();
  js::declare<std::optional<std::size_t>>();
  js::declare<vector<CommonMistake>>();
  using Self = const Sheet&;
  emscripten::class_<Sheet>("Sheet")
      .constructor(make_sheet)
      .function(
          "add", +[](Sheet& self, const Batch& batch) { self.add(batch.rows()); })
      .function("addStudent", &Sheet::add_student)
      .function("removeStudent", &Sheet::remove_student)
      .function("assign", &Sheet::assign)
      .function("remove", &Sheet::remove)
      .function("setResults", set_results)
      .function("setFailure", set_failure)
      .function(
          "rows", +[](Self self) { return Typed(vector(self.rows().begin(), self.rows().end())); })
      .function(
          "row", +[](Self self, std::size_t row) { return self.rows()[row]; })
      .function("waiting", waiting_in)
      .function(
          "nextWaiting", +[](Self self) { return Typed(self.next_waiting()); })
      .function(
          "progress", +[](Self self, double seconds_each,
                          In language) { return self.progress(seconds_each).in(language.get()); })
      .function("shareDone", &Sheet::share_done)
      .function(
          "table", +[](Self self, In language) { return table_of(self, language.get()); })
      .function(
          "mistakes",
          +[](Self self, In language) { return Typed(common_mistakes(self, language.get())); })
      .function(
          "feedback", +[](Self self, const StudentLine& line,
                          In language) { return feedback_for(self, line, language.get()); })
      .function(
          "tableAsCsv", +[](Self self, In language) { return table_as_csv(self, language.get()); })
      .function(
          "filesAsCsv", +[](Self self, In language) { return files_as_csv(self, language.get()); })
      .function("asJson", as_json);
}

}  // namespace

EMSCRIPTEN_BINDINGS(marking) {
  using emscripten::function;
  js::declare<Language>();
  js::declare_result();
  js::declare_hand_in();
  js::declare_marking_records();
  js::declare_phrases(kPhrases);
  declare_sheet();
  declare_batch();
  function("phrases", +[](In language) { return js::phrases_in(kPhrases, language.get()); });
  function(
      "tooManyFiles",
      +[](In language) { return Text(say::too_many_files, kMostFilesOnDisk).in(language.get()); });
  function("isTools", +[](const string& name) { return is_tools(name); });
  function("modelOf", model_of);
  emscripten::constant("MOST_FILES", kMostFilesOnDisk);
  emscripten::constant("LEAST_SEED", static_cast<double>(kLeastSeed));
  emscripten::constant("MOST_SEED", static_cast<double>(kMostSeed));
}

}  // namespace nimbell::marking
