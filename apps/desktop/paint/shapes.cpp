#include "desktop/paint/shapes.hpp"

#include <QFontMetricsF>
#include <QPainterPath>
#include <array>

namespace queens::desktop {
namespace {

/// In a box of 100 by 100: a five-pointed crown with a pearl on each point, on a band and a base.
QPainterPath queen_outline() {
  constexpr std::array<QPointF, 5> points = {{{17, 34}, {32, 23}, {50, 18}, {68, 23}, {83, 34}}};
  constexpr std::array<QPointF, 4> dips = {{{34, 53}, {44, 49}, {56, 49}, {66, 53}}};
  QPainterPath path({29, 69});
  for (std::size_t index = 0; index < points.size(); ++index) {
    path.lineTo(points[index]);
    if (index < dips.size()) path.lineTo(dips[index]);
  }
  path.lineTo(71, 69);
  path.closeSubpath();
  for (const QPointF point : points) path.addEllipse(point, 5.2, 5.2);
  path.addRoundedRect(28, 71.5, 44, 5.5, 2.5, 2.5);
  path.addRoundedRect(22, 79.5, 56, 8, 3.5, 3.5);
  path.setFillRule(Qt::WindingFill);
  return path;
}

QPointF inside(const QRectF& box, double x, double y) {
  return {box.left() + x * box.width(), box.top() + y * box.height()};
}

void draw_polygon(QPainter& painter, const QPolygonF& corners, const QBrush& fill, const QPen& pen) {
  painter.setPen(pen);
  painter.setBrush(fill);
  painter.drawPolygon(corners);
}

}  // namespace

QPen round_pen(const QColor& colour, double width, Qt::PenStyle style) {
  return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QRectF square_around(QPointF centre, double side) {
  return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

void draw_queen(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& edge) {
  thread_local const QPainterPath outline = queen_outline();
  const Saved saved(painter);
  painter.translate(box.topLeft());
  painter.scale(box.width() / 100, box.height() / 100);
  if (edge.style() != Qt::NoPen) painter.strokePath(outline, edge);
  painter.fillPath(outline, fill);
}

void draw_queen(QPainter& painter, const QRectF& box, const Theme& theme) {
  draw_queen(painter, box, theme.queen,
             box.width() < 20 ? round_pen(theme.queen, 6) : round_pen(theme.queen_edge, 4));
}

void draw_cross(QPainter& painter, const QRectF& box, const QPen& pen) {
  painter.setPen(pen);
  painter.drawLine(box.topLeft(), box.bottomRight());
  painter.drawLine(box.topRight(), box.bottomLeft());
}

void draw_tick(QPainter& painter, const QRectF& box, const QPen& pen) {
  painter.setPen(pen);
  painter.drawPolyline(QPolygonF({inside(box, 0, 0.55), inside(box, 0.36, 0.9), inside(box, 1, 0.12)}));
}

void draw_triangle(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& pen) {
  draw_polygon(painter, QPolygonF({inside(box, 0.5, 0), box.bottomRight(), box.bottomLeft()}), fill, pen);
}

void draw_diamond(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& pen) {
  draw_polygon(
      painter,
      QPolygonF({inside(box, 0.5, 0), inside(box, 1, 0.5), inside(box, 0.5, 1), inside(box, 0, 0.5)}), fill,
      pen);
}

void draw_hatching(QPainter& painter, const QRectF& box, double spacing, const QPen& pen) {
  painter.setPen(pen);
  const int lines = qRound((box.width() + box.height()) / spacing);
  for (int line = 0; line < lines; ++line) {
    const double reach = (line + 0.5) * spacing;
    const double right = std::min(reach, box.width());
    const double down = std::min(reach, box.height());
    painter.drawLine(box.topLeft() + QPointF(right, reach - right),
                     box.topLeft() + QPointF(reach - down, down));
  }
}

void draw_rounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill, const QPen& pen) {
  painter.setPen(pen);
  painter.setBrush(fill);
  painter.drawRoundedRect(box, radius, radius);
}

void draw_disc(QPainter& painter, QPointF centre, double radius, const QBrush& fill, const QPen& pen) {
  painter.setPen(pen);
  painter.setBrush(fill);
  painter.drawEllipse(centre, radius, radius);
}

void draw_text(QPainter& painter, const QRectF& box, int flags, const QString& text, const QFont& font,
               const QColor& colour) {
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(box, flags | Qt::TextDontClip, text);
}

QFont fitted_font(const QRectF& box, const QString& text, QFont font) {
  for (; font.pixelSize() > 8; font.setPixelSize(font.pixelSize() - 1)) {
    const QRectF needed = QFontMetricsF(font).boundingRect(box, Qt::TextWordWrap, text);
    if (needed.height() <= box.height() && needed.width() <= box.width()) break;
  }
  return font;
}

void draw_fitted_text(QPainter& painter, const QRectF& box, int flags, const QString& text, const QFont& font,
                      const QColor& colour) {
  draw_text(painter, box, flags | Qt::TextWordWrap, text, fitted_font(box, text, font), colour);
}

double text_width(const QString& text, const QFont& font) {
  return QFontMetricsF(font).horizontalAdvance(text);
}

}  // namespace queens::desktop
