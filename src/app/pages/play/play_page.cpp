#include "pages/play/play_page.hpp"

#include <utility>

#include "board/geometry.hpp"
#include "pages/export/sheets.hpp"
#include "pages/play/position.hpp"
#include "queens/check.hpp"

namespace queens::pages {

using lesson::Caption;
using lesson::Spotlight;
using lesson::Tone;

void PlayPage::start(const Board& problem) {
  game_ = game::Game(problem);
  after_move();
}

void PlayPage::open(const lesson::Lesson& lesson) {
  start(lesson.board);
  dots_ = lesson.dots;
  game_.set_queens(lesson.placed);
  for (const Square square : lesson.marked) game_.toggle_mark(square);
}

lesson::Lesson PlayPage::lesson() const {
  return {.board = game_.problem(),
          .page = lesson::PageName::play,
          .dots = dots_,
          .placed = game_.queens(),
          .marked = game_.marks()};
}

void PlayPage::open_board(const Board& board) {
  // An attempt at the puzzle in hand keeps that puzzle's pins, and can be undone.
  const Board& problem = game_.problem();
  const auto is_kept = [&](Square pin) { return std::ranges::find(board.queens, pin) != board.queens.end(); };
  const bool same_problem = board.size == problem.size && board.blocked == problem.blocked &&
                            board.excluded == problem.excluded &&
                            std::ranges::all_of(problem.queens, is_kept);
  if (check(board).forbidden.total > 0) return start(board);
  if (!same_problem) start({board.size, {}, board.blocked, board.excluded});
  game_.set_queens(board.queens);
  check(board).is_legal() ? check_position() : after_move();
}

void PlayPage::follow_size(int size) {
  if (is_empty(game_.problem()) && !game_.can_undo() && !game_.can_redo()) start({size});
}

Document PlayPage::document(const ExportOptions& options) {
  return board_sheet(options, "Play", "A board for " + counted(game_.size(), "queen"), pad_.picture(),
                     caption(), context_.labels, context_.theme);
}

void PlayPage::after_move(std::optional<Spotlight> moved) {
  if (std::exchange(thinking_, false)) context_.cancel_job("advice");
  completions_.end();
  advice_.reset();
  hinted_.reset();
  spoilers_.reset();
  moved_ = moved;
}

bool PlayPage::escape() {
  const bool advising = advice_ || hinted_ || spoilers_ || completions_.state() != Counter::State::idle;
  after_move();
  return advising;
}

void PlayPage::choose(Square square) {
  if (!game_.toggle_queen(square)) return;
  after_move(game_.at(square) == game::Occupant::queen
                 ? std::optional(Spotlight{Spotlight::Kind::placed, square})
                 : std::nullopt);
}

void PlayPage::new_puzzle() {
  if (std::exchange(seed_is_used_, true)) ++seed_;
  after_move();
  advice_ = {"Puzzle", Tone::plain, "Making a puzzle…"};
  thinking_ = true;
  const MakePuzzle request{game_.size(), game::difficulties.at(difficulty_), seed_};
  context_.start_job("advice", request, [this, request](const Reply& reply, bool) {
    thinking_ = false;
    advice_.reset();
    const auto* puzzle = std::get_if<Puzzle>(&reply);
    if (puzzle == nullptr) return;
    const std::string grade(to_string(request.difficulty));
    if (!puzzle->board) {
      advice_ = {"No puzzle", Tone::bad,
                 "There is no " + grade + " puzzle of size " + std::to_string(request.size) + ".",
                 "Try a larger board."};
      return;
    }
    start(*puzzle->board);
    advice_ = {capitalised(grade) + " puzzle", Tone::plain,
               "The pinned queens can be completed in exactly one way. Find it.",
               "Reasoning is enough: there is no need to guess."};
  });
}

void PlayPage::find_outlook(std::function<void(const game::Outlook&)> use) {
  thinking_ = true;
  context_.start_job("advice", FindOutlook{game_.problem(), game_.queens()},
                     [this, use = std::move(use)](const Reply& reply, bool) {
                       thinking_ = false;
                       advice_.reset();
                       if (const auto* found = std::get_if<game::Outlook>(&reply)) use(*found);
                     });
}

void PlayPage::check_position() {
  after_move();
  if (game_.solved()) return;
  advice_ = {"Checking", Tone::plain, "Looking for a way to complete this…"};
  find_outlook([this](const game::Outlook& found) {
    if (found.completion) return completions_.start(game_.position(), false);
    spoilers_ = found.spoilers;
  });
}

void PlayPage::next_hint() {
  if (hinted_) {
    const game::Hint shown = hint(game_, *hinted_);
    if (hint_stage_ == stages_of(shown)) return choose(shown.square);
    if (hint_stage_ < stages_of(shown)) ++hint_stage_;
    return;
  }
  after_move();
  advice_ = {"Hint", Tone::plain, "Thinking…"};
  find_outlook([this](const game::Outlook& found) {
    hinted_ = found;
    hint_stage_ = 1;
  });
}

/// Only with the dots on, which show as much already.
std::optional<game::Line> PlayPage::stuck_line() const {
  return dots_ && game_.conflicts().empty() ? game::starved_line(game_.position()) : std::nullopt;
}

bool PlayPage::has_reached(lesson::Until until) const {
  if (until.kind == lesson::Until::Kind::solved) return game_.solved();
  return until.kind == lesson::Until::Kind::stuck && game_.conflicts().empty() &&
         game::starved_line(game_.position());
}

Caption PlayPage::caption() const {
  Caption words = advice_     ? *advice_
                  : hinted_   ? caption_of(hint(game_, *hinted_, context_.labels), hint_stage_)
                  : spoilers_ ? caption_of_spoilers(*spoilers_, names())
                              : status_of(game_, stuck_line(), names());
  if (completions_.state() == Counter::State::done) words = caption_of_completions(completions_.total());
  if (completions_.state() == Counter::State::running) {
    words = {"On track", Tone::good, "This can be completed.",
             "Counting the ways, which can take very long on a large board."};
  }
  if (words.badge == "Your move" && !context_.guided) {
    words.note = context_.click() + " to place or remove a queen; drag to move her. " +
                 context_.right_click() + " to mark a square.";
  }
  if (words.note.empty() && !game_.conflicts().empty())
    words.note = context_.click() + " a queen to take her off.";
  words.figures = {
      {"queens", std::to_string(game_.position().queens.size()) + " / " + std::to_string(game_.size())}};
  words.count(game_.conflicts().size(), "conflict");
  return words;
}

void PlayPage::update() {
  lesson::Picture picture = picture_of(game_, dots_);
  picture.culprits = spoilers_.value_or(std::vector<Square>{});
  if (!picture.solved) picture.spotlight = moved_;
  if (const auto stuck = stuck_line()) show_starved(picture, *stuck);
  if (hinted_) add_hint(picture, game_, hint(game_, *hinted_), hint_stage_);
  pad_.show(picture, std::chrono::milliseconds(moved_ ? 160 : 0));
}

void PlayPage::add_controls(Controls& controls) {
  const auto move = [this](bool (game::Game::*action)()) {
    return [this, action] {
      if ((game_.*action)()) after_move();
    };
  };
  controls.section("Game");
  controls.size_picker(game_.size(), [this](int size) { start({size}); });
  controls.button("empty", "Empty board", "E", [this] { start({game_.size()}); }).in("top").minor();
  controls.gap("top-gap", "top");
  controls
      .number("seed", "Puzzle number", seed_, 0, UINT64_MAX,
              [this](std::uint64_t seed) {
                seed_ = seed;
                seed_is_used_ = false;
              })
      .in("top")
      .minor();
  controls
      .choice("difficulty", "Difficulty", "D", {"Easy", "Medium", "Hard"}, difficulty_,
              [this](int index) { difficulty_ = index; })
      .in("top");
  controls.button("puzzle", "New puzzle", "N", [this] { new_puzzle(); })
      .in("top", context_.host.is_narrow() ? "Puzzle" : "");

  const bool busy = thinking_ || completions_.state() == Counter::State::running;
  const bool narrow = context_.host.is_narrow();
  controls.button("hint", "Hint", "H", [this] { next_hint(); }).in("bottom").primary(!context_.guided);
  controls.button("check", "Can it be completed?", "C", [this] { check_position(); })
      .in("bottom", narrow ? "Check" : "")
      .shown_if(!context_.guided && !busy);
  controls.button("stop", "Stop thinking", "Shift+C", [this] { after_move(); })
      .in("bottom", "Stop")
      .offered_if(busy);
  controls.gap("bottom-gap", "bottom");
  controls.toggle("dots", "Dot the attacked squares", "A", dots_, [this](bool on) { dots_ = on; })
      .in("bottom", narrow ? "Dots" : "Show attacks")
      .shown_if(!context_.guided);
  controls.button("undo", "Undo", "Ctrl+Z", move(&game::Game::undo))
      .in("bottom", narrow ? "" : "Undo", icon::undo)
      .flat()
      .enabled_if(game_.can_undo());
  controls.button("redo", "Redo", "Ctrl+Shift+Z; Ctrl+Y", move(&game::Game::redo))
      .in("bottom", narrow ? "" : "Redo", icon::redo)
      .flat()
      .enabled_if(game_.can_redo());
  controls.button("clear", "Take all my queens off", "Del", move(&game::Game::clear))
      .in("bottom", "Start over")
      .flat()
      .minor();
}

void PlayPage::show(View& view) const {
  view.title = "Play with " + counted(game_.size(), "queen");
  view.place = lesson::write_link({{game_.problem()}});
  view.panels.push_back(pad_.panel("Playing board"));
  view.captions.push_back(caption());
}

bool PlayPage::input(const std::string& /*panel*/, const Input& input) {
  const std::optional<Gesture> gesture = pad_.input(input);
  if (!gesture) return false;
  const auto [kind, square, to] = *gesture;
  if (kind == Gesture::Kind::choose) choose(square);
  if (kind == Gesture::Kind::mark && game_.toggle_mark(square)) after_move();
  if (kind == Gesture::Kind::drag && game_.move(square, to))
    after_move(Spotlight{Spotlight::Kind::chosen, to});
  return true;
}

}  // namespace queens::pages
