// Placing the queens oneself, with puzzles, hints and checks.
#pragma once

#include "pages/board_pad.hpp"
#include "pages/counter.hpp"
#include "pages/page.hpp"

namespace queens::pages {

class PlayPage final : public Page {
 public:
  explicit PlayPage(Context& context) : context_(context) {}

  /// The lesson's queens are pinned.
  void open(const lesson::Lesson& lesson) override;
  lesson::Lesson lesson() const override;
  /// The board's queens become the player's, and the position is checked.
  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override { return game_.position(); }
  Document document(const ExportOptions& options) override;

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& /*panel*/, draw::Canvas& canvas) const override { pad_.paint(canvas); }
  bool input(const std::string& panel, const Input& input) override;

  bool escape() override;
  bool has_reached(lesson::Until until) const override;

  const BoardPad& board_pad() const { return pad_; }

 private:
  void start(const Board& problem);
  /// Puts all advice away, and stops looking for more.
  void after_move(std::optional<lesson::Spotlight> moved = {});
  void choose(Square square);
  void new_puzzle();
  void find_outlook(std::function<void(const game::Outlook&)> use);
  void check_position();
  void next_hint();
  std::optional<game::Line> stuck_line() const;
  lesson::Caption caption() const;
  Names names() const { return {game_.size(), context_.labels}; }

  Context& context_;
  BoardPad pad_{context_, "board0", true};
  Counter completions_{context_, "completions"};
  game::Game game_;
  bool dots_ = false;
  int difficulty_ = 0;
  std::uint64_t seed_ = 1;
  bool seed_is_used_ = false;

  // Until the next move.
  std::optional<lesson::Spotlight> moved_;
  std::optional<lesson::Caption> advice_;
  bool thinking_ = false;
  std::optional<std::vector<Square>> spoilers_;
  std::optional<game::Outlook> hinted_;  ///< What the hint in view is made from.
  int hint_stage_ = 0;
};

}  // namespace queens::pages
