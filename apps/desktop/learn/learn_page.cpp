#include "desktop/learn/learn_page.hpp"

#include <QHideEvent>
#include <QScopedValueRollback>

#include "board/geometry.hpp"

namespace queens::desktop {
namespace {

using lesson::Lesson;
using lesson::Session;

constexpr int longest_animation = 260;  // Milliseconds.

int index_of(const std::string& algorithm) {
  const auto names = lesson::algorithm_names();
  return static_cast<int>(std::ranges::find(names, algorithm) - names.begin());
}

}  // namespace

void LearnPage::open_lesson(const Lesson& lesson) {
  player_.open(lesson);
  if (!lesson.rival.empty()) {
    // The new session has no quiz to end, and ending one would stop it short of the lesson's step.
    const QSignalBlocker quiet(predict_);
    predict_->setChecked(false);
  }
  player_.adjust([labels = labels_, moves_only = transport_->moves_only(), unfold = unfold_->isChecked(),
                  predict = predict_->isChecked()](Session& session) {
    session.set_labels(labels);
    session.set_moves_only(moves_only);
    session.set_unfolded(unfold);
    if (predict) session.set_predicting(true);
  });
  settled_scene();
  tree_->zoom(0);
}

ScenePointer LearnPage::settled_scene() {
  player_.wait();
  show_latest_scene();
  return scene_;
}

void LearnPage::restart(const std::function<void(Lesson&)>& change) {
  if (showing_) return;
  Lesson lesson = scene_->lesson;
  lesson.step = 0;
  change(lesson);
  open_lesson(lesson);
}

void LearnPage::open_board(const Board& board) {
  restart([&](Lesson& lesson) { lesson.board = board; });
}

void LearnPage::follow_size(int size) {
  settled_scene();
  if (scene_->step() == 0 && is_empty(scene_->lesson.board)) size_->enter(size);
}

Board LearnPage::board() const {
  Board board = scene_->lesson.board;
  const lesson::Lane& lane = scene_->lanes.front();
  if (!lane.search.problem().contradiction) board.queens = queens_on_board(lane.search.problem(), lane.state);
  return board;
}

void LearnPage::set_labels(Labels labels) {
  labels_ = labels;
  player_.adjust([labels](Session& session) { session.set_labels(labels); });
}

void LearnPage::choose_square(Square square, bool block) {
  settled_scene();
  if (scene_->predicting) {
    if (!block) player_.steer([square](Session& session) { session.answer(square); });
  } else if (scene_->step() > 0) {
    notify_("To pin a queen or block a square, first go back to the start: press Home.");
  } else {
    restart([&](Lesson& lesson) {
      auto& squares = block ? lesson.board.blocked : lesson.board.queens;
      std::erase(block ? lesson.board.queens : lesson.board.blocked, square);
      if (std::erase(squares, square) == 0) squares.push_back(square);
    });
  }
}

void LearnPage::hideEvent(QHideEvent* event) {
  // Turning to another page pauses the run; minimising the window does not.
  if (!event->spontaneous()) player_.pause();
}

void LearnPage::changeEvent(QEvent* event) {
  if (event->type() != QEvent::StyleChange) return;
  QMetaObject::invokeMethod(this, [this] { show_latest_scene(); }, Qt::QueuedConnection);
}

void LearnPage::show_latest_scene() {
  const ScenePointer earlier = std::exchange(scene_, player_.scene());
  if (earlier->lesson != scene_->lesson) selected_call_.reset();
  const bool onward = scene_->step() > earlier->step();
  const auto between_steps = static_cast<int>(transport_->pace() / std::chrono::milliseconds(1));
  const int animation =
      scene_->running ? std::min(longest_animation, between_steps * 2 / 3) : longest_animation;
  show_controls();
  show_panels();
  show_views(onward && animation > 50 ? animation : 0);
}

void LearnPage::show_controls() {
  const QScopedValueRollback guard(showing_, true);
  const Lesson& lesson = scene_->lesson;
  if (std::cmp_not_equal(size_->value(), lesson.board.size)) size_->set_value(lesson.board.size);
  if (seed_->value() != lesson.seed) seed_->set_value(lesson.seed);
  algorithm_->setCurrentIndex(index_of(lesson.algorithm));
  rival_->setCurrentIndex(lesson.rival.empty() ? 0 : index_of(lesson.rival) + 1);
  rival_->setItemText(0, lesson.rival.empty() ? "Compare with…" : "No comparison");
  find_all_->setChecked(lesson.goal == lesson::Goal::all_solutions);

  const auto recursive = [](const lesson::Lane& lane) { return lane.search.algorithm().recursive; };
  const bool seeded = !std::ranges::all_of(scene_->lanes, recursive);
  seed_label_->setVisible(seeded);
  seed_->setVisible(seeded);
  offer(find_all_, std::ranges::any_of(scene_->lanes, recursive));
  offer(predict_, lesson.rival.empty());
  offer(clear_, !is_empty(lesson.board));
  transport_->show_scene(*scene_);
}

void LearnPage::show_panels() {
  // Two boards need the whole width.
  const bool comparing = scene_->lanes.size() > 1;
  boards_[1]->setVisible(comparing);
  captions_[1]->setVisible(comparing);
  for (const Panel& panel : panels_) {
    offer(panel.shown, !comparing);
    panel.card->setVisible(panel.shown->isChecked());
  }
  upper_->setVisible(panels_[0].shown->isChecked() || panels_[1].shown->isChecked());
  side_->setVisible(!comparing && (!upper_->isHidden() || panels_[2].shown->isChecked()));
}

void LearnPage::show_views(int animation_milliseconds) {
  for (std::size_t index = 0; index < scene_->lanes.size(); ++index) {
    const lesson::Lane& lane = scene_->lanes[index];
    Caption caption = caption_of(*scene_, index);
    if (index == 0 && selected_call_) {
      const int row = lane.state.frames[*selected_call_].row;
      caption.badge = "Looking back";
      caption.tone = Caption::Tone::plain;
      caption.text = QString("This is the board as search(%1) saw it when it was called.").arg(row);
      caption.note = "Click the call again to return to the present.";
      boards_[index]->show_picture(picture_of_call(lane.search, lane.state, *selected_call_), scene_->labels);
    } else {
      boards_[index]->show_picture(lane.picture, scene_->labels, animation_milliseconds);
    }
    if (scene_->lanes.size() == 1 && scene_->step() == 0 && caption.note.isEmpty()) {
      caption.note = "Space plays and → steps. Click a square to pin a queen; right-click to block it.";
    }
    captions_[index]->show_caption(caption);
  }
  code_->show_scene(scene_, language());
  stack_->show_scene(scene_, selected_call_);
  tree_->show_scene(scene_);
}

}  // namespace queens::desktop
