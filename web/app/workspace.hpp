// All the state of the page. The frame and the stage send it commands and draw what it holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/link/codec.hpp"
#include "web/app/history.hpp"
#include "web/app/slot.hpp"

namespace nimbell::app {

// The parts of the page, of which one is on show.
enum class Section : std::uint8_t { Play, Code, Learn };

class Workspace {
 public:
  explicit Workspace(Games games);

  Games games() const { return games_; }

  // The problem on show, and what belongs to it.
  const Game& game() const { return shown_->game(); }
  const Document& document() const { return shown_->document(); }
  const Result<Report>& result() const { return refusal_ ? *refusal_ : shown_->result(); }
  Session& session() const { return shown_->session(); }
  Update take_update() { return shown_->take_update(); }
  Json state() const;

  // A large input is solved in parts, so that the page stays awake. Whoever cannot wait asks for
  // result(), which does the rest, and whoever draws asks this first.
  std::optional<float> share_solved() const {
    return refusal_ ? std::nullopt : shown_->share_solved();
  }
  void solve_further() { shown_->solve_further(); }
  bool has_game() const { return !share_solved() && result(); }

  // The problem that an invalid text would suit instead, if any.
  const Game* better_problem() const {
    return refusal_ ? nullptr : shown_->parsed().better_problem;
  }

  // The problem must be one of problems().
  const Slot& slot_of(const Game& game) const { return slots_[index_of(game)]; }

  // Goes up whenever the text box has to be filled again, which typing never needs.
  std::uint32_t box_fills() const { return box_fills_; }

  void select(const Game& game);

  // Under the problem's own rules, or under a variant. Its text stays if those can read it.
  Result<void> select_with_rules(const Game& game, std::string_view variant);

  // Typing never switches problems, and one burst of it is one step to undo.
  void type(std::string text);
  void end_burst() { typing_ = false; }

  // These take a link too. An input goes to the problem that it is shaped for.
  void paste(std::string text);
  void open_file(std::string bytes);

  // Returns what was inserted between `before` and `after`. Nothing if the paste replaced the whole
  // box instead, as a link does, and an input that is no part of the one in the box.
  std::optional<std::string> paste_into_box(std::string_view before, std::string text,
                                            std::string_view after);

  // The user's variant stays, unless the example has one of its own.
  void open_example(const Example& example);
  void open_document(const Game& game, Document document);
  void move_to_better_problem();

  // The user's variant stays.
  Result<void> generate(const Order& order);

  // A document from browser storage. It is no change to undo, and waits for select().
  void restore(const Game& game, Document document);

  // Changes made on the stage, which keep the user's place in the game and their notes.
  void edit_text(std::string numbers);
  void edit_variant(std::string variant);

  // The fragment of a link to what the user sees. Empty if it would be longer than `longest`.
  Result<std::string> link(bool hide_answer, std::size_t longest = SIZE_MAX) const;

  // What that link carries of the user's play, or why it does not. Empty if they have not moved.
  Text note_on_link(bool hide_answer) const;

  // A fragment that is only a problem's number selects that problem.
  void open_fragment(std::string_view fragment);

  // A link to an input that is already there keeps that text, headings and all.
  void open_link(const Result<Link>& link);

  // A link to the user's place in any problem, or nothing where they have not moved.
  std::optional<std::string> bookmark(const Game& game);

  // Goes to a link's place in the game, if its problem has that very input.
  void resume_link(const Result<Link>& link);

  // For a projector: while this is on, every input that comes on show is hidden until reveal().
  void hide_answers(bool on);
  bool hides_answers() const { return hides_answers_; }

  // For the input on show.
  void conceal() { shown_->conceal(); }
  void reveal();
  void while_hidden(const std::function<void()>& work) { shown_->while_hidden(work); }

  // Something could not be opened at all. Its error stands in for the answer until the next
  // command, so that the old answer is not taken for its own. No text is touched.
  void refuse(Diagnostic error) { refusal_ = std::unexpected(std::move(error)); }
  bool has_refused() const { return refusal_.has_value(); }

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  Wake tick(float seconds) const;

  // A passing message, such as why a typed number was refused. Taking it clears it.
  void notify(Text notice) { notice_ = std::move(notice); }
  Text take_notice() { return std::exchange(notice_, {}); }

  // What a screen reader should say of the stage.
  Text sentence() const;

  Language language = Language::English;
  Section section = Section::Play;

 private:
  // A text that has come from outside, parsed for the slot that it belongs in.
  struct Arrival {
    Slot& slot;
    std::string variant;
    ParsedDocument parsed;
  };

  std::size_t index_of(const Game& game) const;
  bool opened_as_link(const Result<Source>& source);
  Arrival arrival_of(const Source& source);
  void accept(Arrival arrival, std::string text);
  void type_parsed(std::string text, std::optional<ParsedDocument> parsed);
  void change(Slot& slot, Document document, Update update,
              std::optional<ParsedDocument> parsed = {});
  void exchange(Change& change);
  void show(Slot& slot);

  Games games_;
  std::deque<Slot> slots_;
  Slot* shown_ = nullptr;
  History history_;
  bool typing_ = false;
  bool hides_answers_ = false;
  std::uint32_t box_fills_ = 0;
  Text notice_;
  std::optional<Result<Report>> refusal_;
};

}  // namespace nimbell::app
