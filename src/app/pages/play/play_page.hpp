// Placing the queens oneself, with puzzles, hints and checks.
#pragma once

#include "pages/board_pad.hpp"
#include "pages/counter.hpp"
#include "pages/page.hpp"
#include "pages/play/games.hpp"

namespace queens::pages {

class PlayPage final : public Page {
 public:
  explicit PlayPage(Context& context);

  /// The lesson's queens are pinned.
  void open(const lesson::Lesson& lesson, const Arrival& arrival) override;
  lesson::Lesson lesson() const override;
  lesson::Lesson lesson_to_share() const override;
  /// Unless the board is a puzzle, its queens become the player's, and the position is checked.
  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override { return game().position(); }
  Document document(const ExportOptions& options) override;

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& /*panel*/, draw::Canvas& canvas) const override { pad_.paint(canvas); }
  bool input(const std::string& panel, const Input& input) override;

  void catch_up() override;
  bool escape() override;
  bool has_reached(lesson::Until until) const override;

  const BoardPad& board_pad() const { return pad_; }

 private:
  const game::Game& game() const { return games_.in_hand().game; }
  void start(game::Game game, std::string puzzle = {});
  /// Brings the controls in line with the game in hand, which may be another one now.
  void after_change_of_game();
  void add_game_controls(Controls& controls);
  void add_list_of_games(Controls& controls);
  /// Puts all advice away, and stops looking for more.
  void after_move(std::optional<lesson::Spotlight> moved = {});
  void choose(Square square);
  void new_puzzle();
  void find_outlook(std::function<void(const game::Outlook&)> use);
  void check_position();
  void next_hint();
  std::optional<game::Line> stuck_line() const;
  lesson::Caption caption() const;
  Names names() const { return {game().size(), context_.labels}; }

  Context& context_;
  BoardPad pad_{context_, "board0", true};
  Counter completions_{context_, "completions"};
  Games games_{context_.workspace};
  bool dots_ = false;
  int difficulty_ = 0;
  std::string number_;  ///< Of the puzzle in hand, until another is typed.
  std::uint64_t next_number_;

  // Until the next move.
  std::optional<lesson::Spotlight> moved_;
  std::optional<lesson::Caption> advice_;
  bool thinking_ = false;
  std::optional<std::vector<Square>> spoilers_;
  std::optional<game::Outlook> hinted_;  ///< What the hint in view is made from.
  int hint_stage_ = 0;
};

}  // namespace queens::pages
