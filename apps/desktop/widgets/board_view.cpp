#include "desktop/widgets/board_view.hpp"

#include <QKeyEvent>

#include "desktop/paint/shapes.hpp"

namespace queens::desktop {
namespace {

std::optional<Square> direction_of(const QKeyEvent& key) {
  switch (key.key()) {
    case Qt::Key_Up: return Square{-1, 0};
    case Qt::Key_Down: return Square{1, 0};
    case Qt::Key_Left: return Square{0, -1};
    case Qt::Key_Right: return Square{0, 1};
    default: return std::nullopt;
  }
}

}  // namespace

BoardView::BoardView(const QString& name, bool with_array) : with_array_(with_array) {
  setAccessibleName(name);
  setFocusPolicy(Qt::TabFocus);
  setMouseTracking(true);
  setMinimumSize(240, 200);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  phase_.setStartValue(0.0);
  phase_.setEndValue(1.0);
  phase_.setEasingCurve(QEasingCurve::OutCubic);
  connect(&phase_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void BoardView::show_picture(const lesson::Picture& picture, Labels labels, int milliseconds) {
  if (picture == picture_ && labels == labels_) return;
  if (picture.size != picture_.size) pointer_.reset();
  picture_ = picture;
  labels_ = labels;
  phase_.stop();
  phase_.setDuration(milliseconds);
  if (milliseconds > 0) phase_.start();
  update();
}

bool BoardView::event(QEvent* event) {
  // While the board has the focus, the arrow keys move about it instead of stepping.
  if (event->type() == QEvent::ShortcutOverride && direction_of(*static_cast<QKeyEvent*>(event))) {
    event->accept();
    return true;
  }
  if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) point_at(std::nullopt);
  if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason) {
    point_at(Square{});
  }
  return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const BoardLayout layout = squares();
  const bool acting = phase_.state() == QAbstractAnimation::Running;
  paint_board(painter, layout, picture_, labels_, theme(), acting ? phase_.currentValue().toDouble() : 1);
  if (!pointer_ || !on_choose) return;
  painter.setRenderHint(QPainter::Antialiasing);
  draw_rounded(painter, layout.cell(*pointer_).adjusted(1, 1, -1, -1), 3, Qt::NoBrush,
               QPen(with_alpha(theme().text, 0.7), 2));
}

void BoardView::point_at(std::optional<Square> square) {
  if (std::exchange(pointer_, square) == square) return;
  if (square) setAccessibleDescription(qt(Names{picture_.size, labels_}.square(*square)));
  update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) { point_at(squares().square_at(event->position())); }

void BoardView::mousePressEvent(QMouseEvent* event) {
  const auto square = squares().square_at(event->position());
  point_at(square);
  const bool marking = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
  if (const auto& action = marking ? on_mark : on_choose; square && action) action(*square);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const bool enter =
      event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
  if (const auto step = direction_of(*event)) {
    const auto within = [this](int index) { return std::clamp(index, 0, picture_.size - 1); };
    point_at(pointer_ ? Square{within(pointer_->row + step->row), within(pointer_->column + step->column)}
                      : Square{});
  } else if (enter && pointer_ && on_choose) {
    on_choose(*pointer_);
  } else if (event->key() == Qt::Key_X && pointer_ && on_mark) {
    on_mark(*pointer_);
  } else {
    QWidget::keyPressEvent(event);
  }
}

CaptionView::CaptionView(const QString& name) { setAccessibleName(name); }

void CaptionView::show_caption(Caption caption) {
  caption_ = std::move(caption);
  setAccessibleDescription(caption_.spoken());
  update();
}

bool CaptionView::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
    setFixedHeight(qRound(caption_height(width(), theme())));
  }
  return QWidget::event(event);
}

void CaptionView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  paint_caption(painter, rect(), caption_, theme());
}

}  // namespace queens::desktop
