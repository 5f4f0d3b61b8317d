#pragma once

#include "desktop/page.hpp"
#include "desktop/widgets/background.hpp"
#include "desktop/widgets/board_view.hpp"
#include "desktop/widgets/controls.hpp"
#include "game/advice.hpp"

namespace queens::desktop {

/// Placing the queens oneself, with puzzles, hints and checks.
class PlayPage : public Page {
 public:
  explicit PlayPage(const Notify& notify);

  /// The board's queens are pinned.
  void start(const Board& problem);
  /// The board's queens become the player's, and the position is checked.
  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override { return game_.position(); }
  lesson::Picture picture() const override;
  void set_labels(Labels labels) override;

 private:
  void after_move(std::optional<Square> placed = {});
  void new_puzzle();
  void check_position();
  void next_hint();
  void show_state();
  /// Replaces the usual status until the next move.
  void say(Caption caption);

  game::Game game_;
  Labels labels_ = Labels::from_zero;
  std::optional<Caption> advice_;
  std::optional<Square> just_placed_;
  std::vector<Square> spoilers_;
  std::optional<game::Hint> hint_;
  int hint_stage_ = 0;  ///< 1 shows the line, 2 the reason, 3 the square.
  bool seed_is_used_ = false;

  NumberField* size_;
  NumberField* seed_;
  Choice* difficulty_ = new Choice("Difficulty", {"Easy", "Medium", "Hard"});
  BoardView* board_ = new BoardView("Playing board", false);
  CaptionView* caption_ = new CaptionView("Status");
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  QAction* attacks_ = nullptr;
  Background thinking_;
};

}  // namespace queens::desktop
