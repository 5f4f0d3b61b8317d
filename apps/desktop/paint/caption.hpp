// The card under the board: what has just happened, in words and in figures.
#pragma once

#include <QRectF>
#include <vector>

#include "desktop/paint/theme.hpp"

class QPainter;

namespace queens::lesson {
struct Scene;
}

namespace queens::desktop {

struct Caption {
  enum class Tone { plain, good, bad };
  struct Figure {
    QString name;
    QString value;
  };

  QString badge;
  Tone tone = Tone::plain;
  QString text;
  QString note = {};
  std::vector<Figure> figures = {};
  QString text_beside = {};  ///< On the other card of a comparison. Both take the size at which both fit.

  /// All of it, for a screen reader.
  QString spoken() const;
};

Caption caption_of(const lesson::Scene& scene, std::size_t lane);

/// The figures stand beside the text on a wide card, and under it on a narrow one.
double caption_height(double width, const Theme& theme);
void paint_caption(QPainter& painter, const QRectF& area, const Caption& caption, const Theme& theme);

}  // namespace queens::desktop
