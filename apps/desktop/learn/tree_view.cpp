#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "desktop/learn/panels.hpp"

namespace queens::desktop {
namespace {

QString describe(const lesson::TreeNode& node, const Names& names) {
  using counted;
  if (node.parent < 0) return "The start. Click to go there.";
  std::string text = capitalised(names.square(node.branch.square)) + ", placed at step " +
                     with_commas(node.branch.placed) + ". Click to go there.";
  if (node.branch.nodes > 1) {
    text += "\nBelow it: " + counted(node.branch.nodes - 1, "placement") + " and " +
            counted(node.branch.solutions, "solution") +
            (node.folded ? ". Click the triangle to unfold." : ". Right-click to fold.");
  }
  return qt(text);
}

}  // namespace

TreeView::TreeView() {
  setAccessibleName("Tree of placements");
  setMouseTracking(true);
  setMinimumHeight(80);
}

TreeLayout TreeView::nodes() const {
  TreeLayout layout = TreeLayout::fit(area(), tree(), theme(), zoom_);
  layout.origin += offset_;
  return layout;
}

void TreeView::show_scene(const ScenePointer& scene) {
  const bool moved = !scene_ || scene_->lesson != scene->lesson;
  scene_ = scene;
  const QPointF current = nodes().centre(tree().nodes[tree().current]);
  pan(moved && !area().adjusted(20, 10, -20, -10).contains(current) ? area().center() - current : QPointF());
}

void TreeView::pan(QPointF distance) {
  const QSizeF spare = (nodes().extent(tree()) - area().size()).expandedTo({0, 0});
  offset_ += distance;
  offset_ = {std::clamp(offset_.x(), -spare.width() / 2, spare.width() / 2),
             std::clamp(offset_.y(), -spare.height(), 0.0)};
  update();
}

void TreeView::zoom(double factor) { zoom_about(nodes().centre(tree().nodes[tree().current]), factor); }

void TreeView::zoom_about(QPointF point, double factor) {
  const TreeLayout before = nodes();
  const QSizeF fitted = TreeLayout::fit(area(), tree(), theme()).pitch;
  const double most = TreeLayout::widest_pitch(theme()) / std::min(fitted.width(), fitted.height());
  zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.0, most));
  const TreeLayout after = nodes();
  const QPointF within = point - before.origin;
  pan(point - after.origin -
      QPointF(within.x() * after.pitch.width() / before.pitch.width(),
              within.y() * after.pitch.height() / before.pitch.height()));
}

TreeView::Hit TreeView::hit(QPointF point) const {
  if (!scene_->lanes.front().search.algorithm().recursive) return {};
  const TreeLayout layout = nodes();
  Hit found;
  double nearest = std::max(5.0, layout.radius() * 1.15);
  for (const lesson::TreeNode& node : tree().nodes) {
    if (const double distance = QLineF(point, layout.centre(node)).length(); distance < nearest) {
      nearest = distance;
      found = {&node};
    } else if (found.node == nullptr && node.folded && layout.triangle(node).contains(point)) {
      found = {&node, true};
    }
  }
  return found;
}

bool TreeView::event(QEvent* event) {
  if (event->type() == QEvent::Resize && scene_) pan({});
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const lesson::TreeNode* node = hit(help->pos()).node;
  QToolTip::showText(help->globalPos(), node != nullptr ? describe(*node, scene_->names()) : QString(), this);
  return true;
}

void TreeView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  paint_tree(painter, area(), nodes(), *scene_, theme());
}

void TreeView::wheelEvent(QWheelEvent* event) {
  zoom_about(event->position(), std::pow(1.3, event->angleDelta().y() / 120.0));
}

void TreeView::mousePressEvent(QMouseEvent* event) {
  dragged_from_ = event->position();
  dragging_ = false;
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton)) {
    return setCursor(hit(event->position()).node != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
  }
  const QPointF distance = event->position() - dragged_from_;
  dragging_ = dragging_ || distance.manhattanLength() >= QApplication::startDragDistance();
  if (!dragging_) return;
  pan(distance);
  dragged_from_ = event->position();
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
  const auto [node, on_triangle] = hit(event->position());
  if (dragging_ || node == nullptr) return;
  if (!on_triangle && event->button() == Qt::LeftButton) {
    on_go(node->branch.placed);
  } else if (node->branch.nodes > 1) {
    on_fold(node->branch.placed);
  }
}

}  // namespace queens::desktop
