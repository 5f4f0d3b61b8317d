#pragma once

#include <QPainter>

#include "draw/canvas.hpp"

namespace queens::desktop {

inline QString qt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }
QColor qt(draw::Colour colour);

class PainterCanvas final : public draw::Canvas {
 public:
  PainterCanvas(QPaintDevice& device, double scale = 1);

  void box(draw::Box box, double radius, draw::Colour fill, draw::Pen edge) override;
  void path(std::span<const draw::Point> points, bool closed, draw::Colour fill, draw::Pen edge) override;
  void text(draw::Point anchor, draw::Align align, std::string_view text, draw::Font font,
            draw::Colour colour) override;

 private:
  void take_up(draw::Colour fill, draw::Pen edge);

  QPainter painter_;
};

}  // namespace queens::desktop
