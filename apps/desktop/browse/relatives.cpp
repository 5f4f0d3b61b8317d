#include "desktop/browse/relatives.hpp"

#include <cmath>
#include <numbers>

#include "desktop/paint/board.hpp"
#include "desktop/paint/shapes.hpp"

namespace queens::desktop {
namespace {

/// Part of the way through a quarter turn or a flip, about the origin.
QTransform motion(Symmetry symmetry, double phase) {
  const double angle = phase * std::numbers::pi;
  if (symmetry == Symmetry::rotate_90) {
    // The board shrinks as it turns, so that its corners stay within its square.
    const double scale = 1 / (std::cos(angle / 2) + std::sin(angle / 2));
    return QTransform().rotate(90 * phase).scale(scale, scale);
  }
  const double axis = symmetry == Symmetry::mirror_left_right ? 90 : symmetry == Symmetry::transpose ? 45 : 0;
  return QTransform().rotate(axis).scale(1, std::cos(angle)).rotate(-axis);
}

}  // namespace

Relatives::Relatives(QMenu* menu) {
  phase_.setStartValue(0.0);
  phase_.setEndValue(1.0);
  phase_.setDuration(700);
  phase_.setEasingCurve(QEasingCurve::InOutCubic);
  connect(&phase_, &QVariantAnimation::valueChanged, this, [this] { update(); });
  connect(&phase_, &QVariantAnimation::finished, this, [this] { update(); });

  const auto button = [&](const QString& text, const QString& label, const QString& key, Symmetry symmetry) {
    QToolButton* made = button_for(add_command(menu, text, key, [this, symmetry] { turn(symmetry); }), label);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return made;
  };
  words_->setAccessibleName("Relatives");
  words_->setAlignment(Qt::AlignCenter);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 0, 4, 4);
  column->addWidget(stage_, 1);
  column->addWidget(words_);
  column->addLayout(in_row({button("Turn a quarter", "Turn", "T", Symmetry::rotate_90),
                            button("Mirror left to right", "Mirror", "M", Symmetry::mirror_left_right),
                            button("Flip top to bottom", "Flip", "F", Symmetry::mirror_top_bottom),
                            button("Flip along the diagonal", "Diagonal", "D", Symmetry::transpose)}));
}

void Relatives::show_solution(const Solution& solution) {
  if (solution == original_) return;
  phase_.stop();
  original_ = shown_ = solution;
  describe();
}

void Relatives::turn(Symmetry symmetry) {
  if (shown_.empty()) return;
  before_ = std::exchange(shown_, transformed(shown_, symmetry));
  turning_ = symmetry;
  phase_.stop();
  phase_.start();
  describe();
}

void Relatives::describe() {
  update();
  if (shown_.empty()) return words_->clear();
  const auto family = images(original_);
  const auto place = std::ranges::find(family, shown_) - family.begin() + 1;
  const bool unchanged = phase_.state() == QAbstractAnimation::Running && shown_ == before_;
  words_->setText(QString(unchanged ? "Unchanged: still number %1 of %2" : "Number %1 in a family of %2")
                      .arg(place)
                      .arg(family.size()));
}

void Relatives::paintEvent(QPaintEvent*) {
  if (shown_.empty()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const bool moving = phase_.state() == QAbstractAnimation::Running;
  const Solution& queens = moving ? before_ : shown_;
  const int size = static_cast<int>(queens.size());
  const double side = std::max(1, (std::min(stage_->width(), stage_->height()) - 8) / size);
  const QPointF centre = stage_->geometry().center();
  const QTransform place = (moving ? motion(turning_, phase_.currentValue().toDouble()) : QTransform()) *
                           QTransform::fromTranslate(centre.x(), centre.y());
  const QRectF board(-std::round(side * size / 2), -std::round(side * size / 2), side * size, side * size);
  painter.setTransform(place);
  paint_chequers(painter, board, size, theme());
  painter.resetTransform();
  // The queens ride on the board but stay upright.
  for (int row = 0; row < size; ++row) {
    const QPointF spot = place.map(board.topLeft() + QPointF(queens[row] + 0.5, row + 0.5) * side);
    draw_queen(painter, square_around(spot, side * 0.95), theme());
  }
}

}  // namespace queens::desktop
