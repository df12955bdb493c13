// One problem's share of the workspace. Its document is parsed when that is first needed, and
// solved when it is first shown.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "web/app/document.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

// An edit keeps the user's place in the game, and a new input does not.
enum class Update : std::uint8_t { None, Edit, NewInput };

class Slot {
 public:
  // It starts on the problem's first example.
  Slot(const Game& game, Games games);

  const Game& game() const { return game_; }
  const Document& document() const { return document_; }
  Session& session() const { return *session_; }

  // Goes up with every change of the document.
  std::uint32_t revision() const { return revision_; }

  // Goes up with every new input.
  std::uint32_t loads() const { return loads_; }

  // Returns the document that was there. A caller that has parsed the new one hands that over.
  // An input that was hidden comes back hidden, however it is written, until reveal().
  Document replace(Document document, Update update, std::optional<ParsedDocument> parsed = {});
  void conceal();
  void reveal();

  // Hides the answer while `work` runs, and then puts everything back.
  void while_hidden(const std::function<void()>& work);

  const ParsedDocument& parsed();

  // It does whatever is left of the solve.
  const Result<Report>& result();

  // Begins the solve, which is all that an input within the judge's bounds needs.
  void begin_solving();
  void solve_further();

  // Nothing unless a solve has begun and has more to do.
  std::optional<float> share_solved() const;

  // The user's place in the game, if there is one. Neither of these solves anything.
  std::optional<Progress> progress(bool concealed = false) const;
  void resume(Progress progress, bool conceals = false);

  // What has happened since the view last asked.
  Update take_update() { return std::exchange(unseen_, Update::None); }

 private:
  void conceal_session();

  // Of the input's numbers and rules. Nothing for an invalid text.
  std::optional<std::size_t> input_hash();

  const Game& game_;
  Games games_;
  std::unique_ptr<Session> session_;
  Document document_;
  std::optional<ParsedDocument> parsed_;
  std::optional<Result<Report>> result_;
  std::optional<Solving> solving_;
  std::size_t parts_done_ = 0;
  std::optional<Progress> awaited_;  // until the document is solved
  bool conceals_once_solved_ = false;
  std::vector<std::size_t> hidden_inputs_;  // by their hashes
  std::uint32_t revision_ = 0;
  std::uint32_t loads_ = 0;
  Update unseen_ = Update::NewInput;
};

}  // namespace nimbell::app
