// What the DOM frame shows, in the workspace's language. web/bindings/ gives TypeScript these
// types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/app/workspace.hpp"

namespace nimbell::app {

struct ShapeWords {
  std::string id;
  std::string title;
};

// The fields of the Generate dialog.
struct GeneratorWords {
  std::vector<ShapeWords> shapes;
  std::string size;
  std::optional<std::string> steps;
  std::string usual_size;
};

// What changes only with the language.
struct ProblemWords {
  std::string id;
  unsigned number = 0;
  Chapter chapter = Chapter::Featured;
  bool allows_variants = false;
  std::string title;
  std::string summary;
  std::string titles;  // in both languages, to search in
  std::string rules;
  std::string format;
  std::string source;
  std::string lesson;
  std::vector<std::string> examples;
  GeneratorWords generator;
};

struct OwnRulesWords {
  std::string variant;  // in the engine's own spelling, so it is safe in a command
  std::string rules;
  std::string format;
};

struct AnswerCard {
  std::string answer;
  Emphasis winner = Emphasis::None;
  std::string reason;
  std::vector<std::string> warnings;
  std::vector<std::string> other_answers;  // that a mistake can be looked up by
};

struct ErrorCard {
  std::string message;
  bool refused = false;  // nothing was opened, so the error has no place in the text box
  Place place;
  std::optional<std::string> remedy;
};

// While the answer is hidden or being worked out, it has neither a solved card nor an error.
struct Summary {
  std::string game;
  std::uint32_t revision = 0;   // of that problem's document
  std::uint32_t box_fills = 0;  // as Workspace::box_fills()
  bool hidden = false;
  bool hides_answers = false;
  std::string variant;  // as the document has it
  bool can_undo = false;
  bool can_redo = false;
  std::string footer;
  std::optional<double> share_solved{};  // as Workspace::share_solved()
  std::optional<AnswerCard> solved{};
  std::optional<ErrorCard> error{};
};

struct MistakeWords {
  std::size_t row = 0;
  std::string id;
  std::string title;
  std::string rule;
  std::string output;
};

std::vector<ProblemWords> problem_words(const Workspace& workspace);
Summary summary_of(const Workspace& workspace);

// Nothing under the problem's own rules. It may search for a period.
std::optional<OwnRulesWords> own_rules_of(const Workspace& workspace);

// Those that change the answer of the input on show. It may play the whole game once for each.
std::vector<MistakeWords> telling_mistakes(const Workspace& workspace);

}  // namespace nimbell::app
