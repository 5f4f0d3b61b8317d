#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "desktop/learn/panels.hpp"

namespace queens::desktop {

void RowsView::follow(int row, int row_count) {
  followed_ = row;
  row_count_ = row_count;
  Rows shown = rows();
  if (row >= 0) shown.reveal(row);
  verticalScrollBar()->setRange(0, std::max(0, row_count - shown.visible()));
  verticalScrollBar()->setPageStep(shown.visible());
  verticalScrollBar()->setValue(shown.first);
  viewport()->update();
}

void RowsView::resizeEvent(QResizeEvent*) {
  verticalScrollBar()->setValue(0);
  if (scene_) follow(followed_, row_count_);
}

void CodeView::show_scene(const ScenePointer& scene, lesson::Language language) {
  const lesson::Lane& lane = scene->lanes.front();
  lesson::Listing lines = listing(lane.search, language);
  const bool new_listing = lines != lines_;
  if (!new_listing && scene_->step() == scene->step()) return;
  if (new_listing) verticalScrollBar()->setValue(0);
  scene_ = scene;
  lines_ = std::move(lines);
  const int marked = marked_line(lines_, lane.state);
  setAccessibleDescription(marked < 0 ? QString() : qt(lines_[marked].text).trimmed());
  follow(marked, static_cast<int>(lines_.size()));
}

Rows CodeView::rows() const {
  Rows shown = code_rows(viewport()->rect(), lines_, theme());
  shown.first = verticalScrollBar()->value();
  return shown;
}

void CodeView::paintEvent(QPaintEvent*) {
  QPainter painter(viewport());
  paint_code(painter, rows(), lines_, scene_->lanes.front().state, theme());
}

void StackView::show_scene(const ScenePointer& scene, std::optional<int> selected) {
  scene_ = scene;
  selected_ = selected;
  follow(selected.value_or(scene->lanes.front().state.depth - 1), frame_count());
}

Rows StackView::rows() const {
  Rows shown = stack_rows(viewport()->rect(), scene_->lanes.front(), theme());
  shown.first = verticalScrollBar()->value();
  return shown;
}

void StackView::paintEvent(QPaintEvent*) {
  QPainter painter(viewport());
  paint_stack(painter, rows(), scene_->lanes.front(), selected_, theme());
}

void StackView::mousePressEvent(QMouseEvent* event) {
  const Rows shown = rows();
  const int frame = shown.first + static_cast<int>(event->position().y() / shown.height);
  on_select(frame < frame_count() && frame != selected_ ? std::optional(frame) : std::nullopt);
}

void StackView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return RowsView::keyPressEvent(event);
  const int frame = std::max(0, selected_.value_or(frame_count()) + (event->key() == Qt::Key_Up ? -1 : 1));
  on_select(frame < frame_count() ? std::optional(frame) : std::nullopt);
}

}  // namespace queens::desktop
