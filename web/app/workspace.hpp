// All the state of the page. The frame and the stage send it commands and draw what it holds.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/history.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

// How often a game's input was solved, and how many of those were a new input and no edit.
struct Solves {
  std::uint32_t all = 0;
  std::uint32_t fresh = 0;
};

// Whether a paste into the middle of the text box is meant to replace all of it: it is an input
// by itself, and `merged`, the box with the paste inserted, is none. A lone number on one line is
// more likely part of an edit.
bool replaces_input(std::string_view paste, std::string_view merged);

class Workspace {
 public:
  // Each game starts on its first example.
  Workspace();

  const Game& game() const { return session().game(); }
  const Document& document() const { return slots_[current_].document; }
  const Result<Report>& result() const { return refusal_ ? *refusal_ : slots_[current_].result; }
  Session& session() const { return *slots_[current_].session; }
  Solves solves() const { return slots_[current_].solves; }
  Json state() const;

  template <std::derived_from<Session> GameSession>
  GameSession& session() const {
    return static_cast<GameSession&>(*slots_[index_of(GameSession::kGame)].session);
  }

  // The game that an invalid text would suit instead, if any.
  const Game* better_game() const { return refusal_ ? nullptr : slots_[current_].better_game; }

  // Goes up whenever the text box has to be filled again.
  std::uint32_t text_revision() const { return text_revision_; }

  void select(const Game& game);

  // Typing never switches games, and one burst of it is one step to undo.
  void type(std::string text);

  // A paste or a file, which may be a link. An input goes to the game that it is shaped for.
  void load(std::string text);

  void load(const Example& example);
  void load(const Game& game, Document document) { open(index_of(game), std::move(document)); }

  // A document from browser storage. It is no change to undo.
  void restore(const Game& game, Document document);
  const Document& document_of(const Game& game) const { return slots_[index_of(game)].document; }
  std::uint32_t revision_of(const Game& game) const { return slots_[index_of(game)].revision; }

  // The fragment of a link to what the user sees.
  Result<std::string> link(bool hide_answer) const;

  // A link to an input that is already there keeps that text, headings and all. Otherwise the
  // text that it displaces is offered for keeping, unless the user is only going Back or Forward.
  void load(const Result<Link>& link, bool from_history = false);
  std::optional<Document> take_displaced() { return std::exchange(displaced_, {}); }

  // Whether a link is to the input that its game has now.
  bool holds(const Link& link) const;

  void reveal();

  // Something could not be loaded at all. Its error stands in for the answer until the next
  // command, so that the old answer is not taken for its own. No text is touched.
  void refuse(Diagnostic error) { refusal_ = std::unexpected(std::move(error)); }
  bool has_refused() const { return refusal_.has_value(); }

  // A change made on the stage, which keeps the user's place in the game.
  void edit(Document document);

  // Opens the current text in better_game().
  void move_to_better_game();

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  Wake tick(float seconds);

  // A passing message, such as why a typed number was refused. Taking it clears it.
  void notify(Text notice) { notice_ = std::move(notice); }
  Text take_notice() { return std::exchange(notice_, {}); }

  Language language = Language::English;

 private:
  struct Slot {
    std::unique_ptr<Session> session;
    Document document;
    bool solved = false;  // a game is solved when it is first shown
    Result<Report> result = std::unexpected(Diagnostic{});
    const Game* better_game = nullptr;
    Solves solves{.fresh = 1};
    std::uint32_t revision = 0;
    std::optional<std::uint32_t> linked_at{};  // the revision that a link made

    void solve();
  };

  std::size_t index_of(const Game& game) const;
  void replace(std::size_t index, Document document);
  void open(std::size_t index, Document document);
  void exchange(Change& change);
  void show(std::size_t index);

  std::vector<Slot> slots_;
  std::size_t current_ = 0;
  History history_;
  bool typing_ = false;
  std::uint32_t text_revision_ = 0;
  Text notice_;
  std::optional<Document> displaced_;
  std::optional<Result<Report>> refusal_;
};

}  // namespace nimbell::app
