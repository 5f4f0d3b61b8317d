#include "desktop/play/play_page.hpp"

#include "board/geometry.hpp"
#include "desktop/play/position.hpp"
#include "game/puzzle.hpp"
#include "queens/check.hpp"

namespace queens::desktop {

using Tone = Caption::Tone;

PlayPage::PlayPage(const Notify& notify)
    : size_(new NumberField("Size", 1, game::max_game_size, notify)),
      seed_(new NumberField("Seed", 0, UINT64_MAX, notify)),
      thinking_(notify) {
  auto* menu = new QMenu("&Game", this);
  menus = {menu};
  const auto move = [this](bool (game::Game::*action)()) {
    return [this, action] {
      if ((game_.*action)()) after_move();
    };
  };
  QAction* puzzle = add_command(menu, "New puzzle", "N", [this] { new_puzzle(); });
  add_command(menu, "Next difficulty", "D", [this] { difficulty_->choose_next(); });
  QAction* empty = add_command(menu, "Empty board", "E", [this] { start({game_.size()}); });
  QWidget* size = size_picker(size_, menu);
  menu->addSeparator();
  undo_ = add_command(menu, "Undo", "Ctrl+Z", move(&game::Game::undo), Icon::undo);
  redo_ = add_command(menu, "Redo", "Ctrl+Shift+Z; Ctrl+Y", move(&game::Game::redo), Icon::redo);
  QAction* clear = add_command(menu, "Take all my queens off", "Del", move(&game::Game::clear));
  menu->addSeparator();
  QAction* hint = add_command(menu, "Hint", "H", [this] { next_hint(); });
  QAction* check = add_command(menu, "Can it be completed?", "C", [this] { check_position(); });
  add_command(menu, "Put the advice away", "Esc", [this] { after_move(); });
  attacks_ = add_switch(menu, "Show attacked squares", "A", [this](bool) { show_state(); });

  size_->on_change = [this] { start({static_cast<int>(size_->value())}); };
  seed_->set_value(1);
  seed_->on_change = [this] { seed_is_used_ = false; };
  board_->setFocusPolicy(Qt::StrongFocus);
  setFocusProxy(board_);
  board_->on_choose = [this](Square square) {
    if (game_.toggle_queen(square))
      after_move(game_.at(square) == game::Cell::queen ? std::optional(square) : std::nullopt);
  };
  board_->on_mark = [this](Square square) {
    if (game_.toggle_mark(square)) after_move();
  };

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 10, 12, 10);
  column->setSpacing(8);
  column->addLayout(in_row({size, button_for(empty), nullptr, plain_label("Seed", "muted"), seed_,
                            difficulty_, button_for(puzzle)}));
  column->addWidget(board_, 1);
  column->addWidget(caption_);
  column->addLayout(
      in_row({button_for(hint, "  Hint  ", Look::primary), button_for(check), nullptr,
              button_for(attacks_, "Show attacks"), button_for(undo_, "Undo", Look::flat),
              button_for(redo_, "Redo", Look::flat), button_for(clear, "Start over", Look::flat)}));
  start({});
}

void PlayPage::start(const Board& problem) {
  game_ = game::Game(problem);
  size_->set_value(problem.size);
  after_move();
}

void PlayPage::open_board(const Board& board) {
  // An attempt at the puzzle in hand keeps that puzzle's pins, and can be undone.
  const Board& problem = game_.problem();
  const auto is_kept = [&](Square pin) { return std::ranges::find(board.queens, pin) != board.queens.end(); };
  const bool same_problem = board.size == problem.size && board.blocked == problem.blocked &&
                            board.excluded == problem.excluded &&
                            std::ranges::all_of(problem.queens, is_kept);
  if (check(board).forbidden.total > 0) {
    start(board);
  } else {
    if (!same_problem) start({board.size, {}, board.blocked, board.excluded});
    game_.set_queens(board.queens);
    after_move();
  }
  if (check(board).is_legal()) check_position();
}

void PlayPage::follow_size(int size) {
  if (is_empty(game_.problem()) && !game_.can_undo() && !game_.can_redo()) size_->enter(size);
}

void PlayPage::set_labels(Labels labels) {
  labels_ = labels;
  after_move();
}

void PlayPage::after_move(std::optional<Square> placed) {
  thinking_.cancel();
  advice_.reset();
  hint_.reset();
  spoilers_.clear();
  just_placed_ = placed;
  show_state();
}

void PlayPage::say(Caption caption) {
  advice_ = std::move(caption);
  show_state();
}

void PlayPage::new_puzzle() {
  if (std::exchange(seed_is_used_, true)) seed_->set_value(seed_->value() + 1);
  const auto difficulty = static_cast<game::Difficulty>(difficulty_->currentIndex());
  after_move();
  say({"Puzzle", Tone::plain, "Making a puzzle…"});
  thinking_.start([this, size = game_.size(), difficulty, seed = seed_->value()](
                      const std::stop_token&, const Background::Send& send) {
    send([this, size, name = qt(to_string(difficulty)), puzzle = make_puzzle(size, difficulty, seed)] {
      if (!puzzle)
        return say({"No puzzle", Tone::bad, QString("There is no %1 puzzle of size %2.").arg(name).arg(size),
                    "Try a larger board."});
      start(*puzzle);
      say({name + " puzzle", Tone::plain, "The pinned queens can be completed in exactly one way. Find it.",
           "Reasoning is enough: there is no need to guess."});
    });
  });
}

void PlayPage::check_position() {
  after_move();
  if (game_.solved()) return;
  say({"Checking", Tone::plain, "Looking for a way to complete this…", "Esc stops."});
  thinking_.start([this, game = game_](const std::stop_token& stop, const Background::Send& send) {
    const auto outlook = game::outlook(game, stop);
    if (!outlook) return;
    if (!outlook->completion) {
      return send([this, spoilers = outlook->spoilers] {
        spoilers_ = spoilers;
        say(caption_of_spoilers(spoilers, {game_.size(), labels_}));
      });
    }
    send([this] {
      say({"On track", Tone::good, "This can be completed.",
           "Counting the ways, which can take very long on a large board. Esc stops."});
    });
    if (const auto ways = count_completions(game, stop))
      send([this, ways] { say(caption_of_completions(*ways)); });
  });
}

void PlayPage::next_hint() {
  using Kind = game::Hint::Kind;
  if (hint_ && (hint_->kind == Kind::place || hint_->kind == Kind::remove)) {
    if (hint_stage_ == 3) return board_->on_choose(hint_->square);
    return say(caption_of(*hint_, ++hint_stage_));
  }
  after_move();
  say({"Hint", Tone::plain, "Thinking…", "Esc stops."});
  thinking_.start(
      [this, game = game_, labels = labels_](const std::stop_token& stop, const Background::Send& send) {
        send([this, hint = game::hint(game, labels, stop)] {
          hint_ = hint;
          hint_stage_ = 1;
          if (hint) say(caption_of(*hint, hint_stage_));
        });
      });
}

lesson::Picture PlayPage::picture() const {
  lesson::Picture picture = picture_of(game_, attacks_->isChecked());
  picture.culprits = spoilers_;
  if (just_placed_ && !picture.solved) picture.spotlight = {lesson::Spotlight::Kind::placed, *just_placed_};
  if (hint_) add_hint(picture, game_, *hint_, hint_stage_);
  return picture;
}

void PlayPage::show_state() {
  Caption caption = advice_.value_or(status_of(game_, {game_.size(), labels_}));
  caption.figures = {{"queens", QString("%1 / %2").arg(game_.position().queens.size()).arg(game_.size())},
                     {"conflicts", QString::number(game_.conflicts().size())}};
  caption_->show_caption(caption);
  board_->show_picture(picture(), labels_, just_placed_ ? 160 : 0);
  undo_->setEnabled(game_.can_undo());
  redo_->setEnabled(game_.can_redo());
}

}  // namespace queens::desktop
