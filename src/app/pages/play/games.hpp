// The game in hand, and the earlier ones. No game is ever replaced: another is put in front of it.
#pragma once

#include <functional>

#include "pages/workspace/workspace.hpp"

namespace queens::pages {

class Games {
 public:
  /// Takes up the game that was played last.
  explicit Games(Workspace& workspace);

  const SavedGame& in_hand() const { return in_hand_; }

  /// Makes a move, which returns whether it changed anything.
  bool play(const std::function<bool(game::Game&)>& move);
  /// Undo then leads to the game that was in hand.
  void begin(game::Game game, std::string puzzle = {});
  void resume(SavedGame game);
  /// The game that a problem and a position most likely come from; or none, if none has that problem.
  const SavedGame* find(const game::Game& seen) const;
  bool catch_up() { return workspace_.catch_up(in_hand_); }

  /// These go through the moves of a game, and from its start on to the game before.
  bool can_undo() const { return in_hand_.game.can_undo() || previous() != nullptr; }
  bool can_redo() const { return in_hand_.game.can_redo() || !undone_.empty(); }
  void undo();
  void redo();

 private:
  struct Undone {
    SavedGame game;
    std::size_t move = 0;  ///< At which the game before it was found.
  };

  const SavedGame* previous() const { return workspace_.with_id<SavedGame>(in_hand_.previous); }
  void take(SavedGame game);

  Workspace& workspace_;
  SavedGame in_hand_;
  std::vector<Undone> undone_;
};

}  // namespace queens::pages
