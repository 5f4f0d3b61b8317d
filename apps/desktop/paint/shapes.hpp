// The small drawings that the views share. None relies on clipping, which Qt's SVG output ignores.
#pragma once

#include <QPainter>

#include "desktop/paint/theme.hpp"

namespace queens::desktop {

/// Restores the painter when it goes out of scope.
class Saved {
 public:
  explicit Saved(QPainter& painter) : painter_(painter) { painter.save(); }
  ~Saved() { painter_.restore(); }
  Saved(const Saved&) = delete;
  Saved& operator=(const Saved&) = delete;

 private:
  QPainter& painter_;
};

QPen round_pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
QRectF square_around(QPointF centre, double side);

/// `edge` is in hundredths of the box.
void draw_queen(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& edge);
/// As she stands on a board: outlined if large, and thickened if small.
void draw_queen(QPainter& painter, const QRectF& box, const Theme& theme);
void draw_cross(QPainter& painter, const QRectF& box, const QPen& pen);
void draw_tick(QPainter& painter, const QRectF& box, const QPen& pen);
void draw_triangle(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& pen);
void draw_diamond(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& pen);
void draw_hatching(QPainter& painter, const QRectF& box, double spacing, const QPen& pen);
void draw_rounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                  const QPen& pen = Qt::NoPen);
void draw_disc(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
               const QPen& pen = Qt::NoPen);

void draw_text(QPainter& painter, const QRectF& box, int flags, const QString& text, const QFont& font,
               const QColor& colour);
/// The font, shrunk until the wrapped text fits the box.
QFont fitted_font(const QRectF& box, const QString& text, QFont font);
/// Wraps the text, and shrinks it until it fits.
void draw_fitted_text(QPainter& painter, const QRectF& box, int flags, const QString& text, const QFont& font,
                      const QColor& colour);
double text_width(const QString& text, const QFont& font);

}  // namespace queens::desktop
