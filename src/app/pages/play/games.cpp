#include "pages/play/games.hpp"

namespace queens::pages {

Games::Games(Workspace& workspace) : workspace_(workspace) {
  if (!workspace.all<SavedGame>().empty()) in_hand_ = workspace.all<SavedGame>().back();
}

bool Games::play(const std::function<bool(game::Game&)>& move) {
  if (!move(in_hand_.game)) return false;
  undone_.clear();
  workspace_.save(in_hand_);
  return true;
}

void Games::take(SavedGame game) {
  if (in_hand_.is_blank()) workspace_.remove(in_hand_);
  in_hand_ = std::move(game);
  if (!in_hand_.is_blank() || !in_hand_.previous.empty()) workspace_.save(in_hand_);
}

void Games::begin(game::Game game, std::string puzzle) {
  // So one Undo passes over any number of sizes that were only looked at.
  resume({std::move(game), std::move(puzzle), in_hand_.is_blank() ? in_hand_.previous : in_hand_.stamp.id});
}

void Games::resume(SavedGame game) {
  if (!game.stamp.key.empty() && game.stamp.key == in_hand_.stamp.key) return;
  undone_.clear();
  take(std::move(game));
}

const SavedGame* Games::find(const game::Game& seen) const {
  const auto has_problem = [&](const SavedGame& each) { return each.game.problem() == seen.problem(); };
  const auto passed_there = [&](const SavedGame& each) {
    return has_problem(each) && std::ranges::count(each.game.history(), seen.history().front()) > 0;
  };
  if (passed_there(in_hand_)) return &in_hand_;
  if (const auto* earlier = workspace_.latest<SavedGame>(passed_there)) return earlier;
  return has_problem(in_hand_) ? &in_hand_ : workspace_.latest<SavedGame>(has_problem);
}

void Games::undo() {
  if (in_hand_.game.undo()) return workspace_.save(in_hand_);
  const SavedGame* before = previous();
  if (before == nullptr) return;
  undone_.push_back({in_hand_, before->game.current()});
  take(*before);
}

void Games::redo() {
  if ((undone_.empty() || in_hand_.game.current() < undone_.back().move) && in_hand_.game.redo())
    return workspace_.save(in_hand_);
  if (undone_.empty()) return;
  SavedGame later = std::move(undone_.back().game);
  undone_.pop_back();
  workspace_.catch_up(later);
  take(std::move(later));
}

}  // namespace queens::pages
