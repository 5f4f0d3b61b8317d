#include "desktop/canvas.hpp"

#include <QFontDatabase>

namespace queens::desktop {
namespace {

const QString& mono_family() {
  static const QString family = [] {
    for (const char* name : {"JetBrains Mono", "Menlo", "DejaVu Sans Mono", "Cascadia Mono"}) {
      if (QFontDatabase::hasFamily(name)) return QString(name);
    }
    return QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
  }();
  return family;
}

}  // namespace

QColor qt(draw::Colour colour) {
  QColor result(colour.rgb);
  result.setAlphaF(static_cast<float>(colour.alpha));
  return result;
}

PainterCanvas::PainterCanvas(QPaintDevice& device, double scale) : painter_(&device) {
  painter_.setRenderHint(QPainter::Antialiasing);
  painter_.scale(scale, scale);
}

void PainterCanvas::take_up(draw::Colour fill, draw::Pen edge) {
  QPen pen(qt(edge.colour), edge.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  if (edge.dash > 0) pen.setDashPattern({edge.dash / edge.width, edge.dash / edge.width});
  painter_.setPen(edge.colour.visible() ? pen : Qt::NoPen);
  painter_.setBrush(fill.visible() ? QBrush(qt(fill)) : Qt::NoBrush);
}

void PainterCanvas::box(draw::Box box, double radius, draw::Colour fill, draw::Pen edge) {
  const QRectF area(box.left, box.top, box.width, box.height);
  if (radius == 0 && !edge.colour.visible()) return painter_.fillRect(area, qt(fill));
  take_up(fill, edge);
  painter_.drawRoundedRect(area, radius, radius);
}

void PainterCanvas::path(std::span<const draw::Point> points, bool closed, draw::Colour fill,
                         draw::Pen edge) {
  QPolygonF corners;
  for (const auto [x, y] : points) corners.append({x, y});
  take_up(fill, edge);
  closed ? painter_.drawPolygon(corners) : painter_.drawPolyline(corners);
}

void PainterCanvas::text(draw::Point anchor, draw::Align align, std::string_view text, draw::Font font,
                         draw::Colour colour) {
  QFont type;
  if (font.mono) type.setFamily(mono_family());
  type.setBold(font.bold);
  type.setPixelSize(std::max(1, qRound(font.pixels)));
  // Hinting rounds the letters' widths, and the painters count on the true ones.
  type.setHintingPreference(QFont::PreferVerticalHinting);
  const double stretch = font.pixels / type.pixelSize();
  const QString words = qt(text);
  const double share = align == draw::Align::left ? 0 : align == draw::Align::centre ? 0.5 : 1;
  const QTransform before = painter_.transform();
  painter_.translate(anchor.x, anchor.y);
  painter_.scale(stretch, stretch);
  painter_.setFont(type);
  painter_.setPen(qt(colour));
  painter_.drawText(QPointF(share == 0 ? 0 : -share * QFontMetricsF(type).horizontalAdvance(words), 0),
                    words);
  painter_.setTransform(before);
}

}  // namespace queens::desktop
