// The code, the call stack and the search tree: three more views of the scene that the board shows.
#pragma once

#include <QAbstractScrollArea>
#include <functional>
#include <memory>

#include "desktop/paint/rows.hpp"
#include "desktop/paint/tree.hpp"

namespace queens::desktop {

using ScenePointer = std::shared_ptr<const lesson::Scene>;

/// A list that scrolls by whole rows, and follows one of them as the search goes on.
class RowsView : public QAbstractScrollArea {
 public:
  virtual Rows rows() const = 0;

 protected:
  void follow(int row, int row_count);
  void resizeEvent(QResizeEvent* event) override;

  ScenePointer scene_;

 private:
  int followed_ = 0;
  int row_count_ = 0;
};

class CodeView : public RowsView {
 public:
  CodeView() { setAccessibleName("Code listing"); }
  void show_scene(const ScenePointer& scene, lesson::Language language);
  Rows rows() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  lesson::Listing lines_;
};

class StackView : public RowsView {
 public:
  StackView() { setAccessibleName("Calls"); }
  void show_scene(const ScenePointer& scene, std::optional<int> selected);
  Rows rows() const override;

  std::function<void(std::optional<int>)> on_select;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  int frame_count() const { return static_cast<int>(scene_->lanes.front().state.frames.size()); }

  std::optional<int> selected_;
};

class TreeView : public QWidget {
 public:
  TreeView();
  void show_scene(const ScenePointer& scene);
  TreeLayout nodes() const;

  /// About the current node. A factor of 0 fits the whole tree.
  void zoom(double factor);

  std::function<void(lesson::Step)> on_go;
  std::function<void(lesson::Step)> on_fold;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  struct Hit {
    const lesson::TreeNode* node = nullptr;
    bool on_triangle = false;
  };

  const lesson::Tree& tree() const { return scene_->lanes.front().tree; }
  QRectF area() const { return rect().adjusted(4, 2, -4, -2); }
  Hit hit(QPointF point) const;
  void zoom_about(QPointF point, double factor);
  void pan(QPointF distance);

  ScenePointer scene_;
  double zoom_ = 1;
  QPointF offset_;
  QPointF dragged_from_;
  bool dragging_ = false;
};

}  // namespace queens::desktop
