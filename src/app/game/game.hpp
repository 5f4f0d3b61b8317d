// The rules of play: a board, the player's queens and marks, and undo. A front end only draws it and forwards
// input. A Game is a small value, so a copy can go to another thread for advice.
#pragma once

#include <cstddef>
#include <vector>

#include "queens/board.hpp"

namespace queens::game {

inline constexpr int max_game_size = 32;

enum class Occupant {
  empty,
  marked,   ///< The player's own note that no queen goes here. It binds nobody.
  queen,    ///< The player's.
  pinned,   ///< A queen that came with the problem.
  blocked,  ///< A blocked square, or one on an excluded diagonal.
};

/// Two queens that share a row, a column or a diagonal, whatever stands between them.
struct Conflict {
  Square first;
  Square second;

  friend bool operator==(const Conflict&, const Conflict&) = default;
};

class Game {
 public:
  /// What the player has put on the board.
  struct State {
    std::vector<Square> queens;
    std::vector<Square> marks;

    friend bool operator==(const State&, const State&) = default;
  };

  /// Throws InputError for a malformed board or one above max_game_size.
  explicit Game(Board problem = {});
  /// A game that has got to `history[current]`. Whatever cannot stand on its square is left out.
  Game(Board problem, const std::vector<State>& history, std::size_t current = 0);

  int size() const { return problem_.size; }
  const Board& problem() const { return problem_; }
  /// The problem with the player's queens added.
  Board position() const;
  /// The player's queens, oldest first.
  const std::vector<Square>& queens() const { return now().queens; }
  const std::vector<Square>& marks() const { return now().marks; }
  /// Squares off the board read as blocked.
  Occupant at(Square square) const;
  std::vector<Conflict> conflicts() const;
  bool solved() const;

  // Each move returns whether it changed anything, and if so is one step for undo.
  bool place(Square square);
  bool remove(Square square);
  bool toggle_queen(Square square) { return remove(square) || place(square); }
  /// Takes one of the player's queens to a square that can have her.
  bool move(Square from, Square to);
  bool toggle_mark(Square square);
  /// Replaces the player's queens and marks, as for a pasted board. Queens that cannot be placed are left
  /// out.
  bool set_queens(const std::vector<Square>& queens);
  bool clear() { return set_queens({}); }

  const std::vector<State>& history() const { return history_; }
  std::size_t current() const { return current_; }
  bool can_undo() const { return current_ > 0; }
  bool can_redo() const { return current_ + 1 < history_.size(); }
  bool undo();
  bool redo();

 private:
  const State& now() const { return history_[current_]; }
  bool is_playable(Square square) const;
  State playable_part(const State& state) const;
  bool move_to(State next);

  Board problem_;
  std::vector<State> history_ = {State{}};
  std::size_t current_ = 0;
};

}  // namespace queens::game
