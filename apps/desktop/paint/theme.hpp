// Colours and type. The three signal colours are a blue, a vermilion and a bluish green, after Okabe and
// Ito's colour-blind-safe palette, and no state is told by colour alone.
#pragma once

#include <QColor>
#include <QFont>
#include <QString>
#include <string_view>

namespace queens::desktop {

struct Theme {
  QColor window;
  QColor card;
  QColor border;
  QColor text;
  QColor muted;
  QColor accent;
  QColor good;
  QColor bad;
  QColor on_signal;  ///< Text on any of the three above.
  QColor light_square;
  QColor dark_square;
  QColor queen;
  QColor queen_edge;
  double scale = 1;  ///< Of text and controls, which grow with the window.

  static Theme light();
  static Theme dark();

  int px(double length) const { return qRound(length * scale); }
  friend bool operator==(const Theme&, const Theme&) = default;
};

/// The theme of the window, for the UI thread.
Theme& theme();

QString style_sheet(const Theme& theme);

/// `amount` of the way from one colour to the other.
QColor mix(const QColor& from, const QColor& to, double amount);
QColor with_alpha(QColor colour, double alpha);

QFont sans(double pixels, bool bold = false);
QFont mono(double pixels, bool bold = false);

inline QString qt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

}  // namespace queens::desktop
