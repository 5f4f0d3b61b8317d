#include "desktop/paint/theme.hpp"

#include <QFontDatabase>
#include <QRegularExpression>

namespace queens::desktop {

Theme Theme::light() {
  return {.window = 0xF2F3F7,
          .card = 0xFFFFFF,
          .border = 0xD9DDE6,
          .text = 0x1B2233,
          .muted = 0x5F6880,
          .accent = 0x1F62D0,
          .good = 0x007F5F,
          .bad = 0xC84A00,
          .on_signal = 0xFFFFFF,
          .light_square = 0xFAFBFE,
          .dark_square = 0xD3DAE8,
          .queen = 0x1F2842,
          .queen_edge = 0xFFFFFF};
}

Theme Theme::dark() {
  return {.window = 0x12151C,
          .card = 0x1C212C,
          .border = 0x303849,
          .text = 0xE9ECF3,
          .muted = 0x98A2B8,
          .accent = 0x6FAEFF,
          .good = 0x3ED2A4,
          .bad = 0xFF9152,
          .on_signal = 0x10141B,
          .light_square = 0x434E66,
          .dark_square = 0x2E3649,
          .queen = 0xF7F0DC,
          .queen_edge = 0x12151C};
}

Theme& theme() {
  static Theme current = Theme::light();
  return current;
}

QString style_sheet(const Theme& theme) {
  QString sheet = R"(
    * { color: $text; font-size: 13px; outline: none; }
    *:disabled { color: $faint; }
    QMainWindow, QDialog, QMenuBar { background: $window; }
    QMenuBar { border-bottom: 1px solid $border; }
    QMenuBar::item { padding: 4px 10px; background: transparent; }
    QMenuBar::item:selected, QMenu::item:selected { background: $tint; }
    QMenu, QToolTip, QStackedWidget QComboBox QAbstractItemView { background: $card; border: 1px solid $border; padding: 4px;
                                                   selection-background-color: $tint; selection-color: $text; }
    QMenu::item { padding: 5px 18px 5px 10px; border-radius: 4px; }
    QMenu::separator { height: 1px; background: $border; margin: 4px 6px; }
    QStackedWidget QAbstractScrollArea { background: transparent; border: none; }
    QDialog QAbstractItemView, QAbstractSpinBox { background: $card; border: 1px solid $border; }
    QHeaderView::section { background: $window; border: none; padding: 3px; }
    #rail { background: $card; border-right: 1px solid $border; }
    #card { background: $card; border: 1px solid $border; border-radius: 10px; }
    #heading { color: $muted; font-size: 11px; font-weight: bold; }
    #muted { color: $muted; }
    #figure { font-size: 20px; font-weight: bold; }
    #notice { background: $text; color: $card; border-radius: 8px; padding: 5px 16px; }

    QToolButton, QPushButton, QComboBox, QLineEdit { background: $card; border: 1px solid $border;
                                                     border-radius: 7px; padding: 0 8px; min-height: 30px; }
    QToolButton:hover, QPushButton:hover, QComboBox:hover { border-color: $muted; }
    QToolButton:pressed, QPushButton:pressed { background: $border; }
    QToolButton:checked { background: $tint; border-color: $accent; color: $accent; }
    QToolButton:disabled { background: transparent; }
    QToolButton#flat, #rail QToolButton { background: transparent; border-color: transparent; padding: 0 4px; }
    QToolButton#flat:hover, #rail QToolButton:hover { background: $hover; }
    QToolButton#flat:checked, #rail QToolButton:checked { background: $tint; }
    #rail QToolButton { font-size: 11px; padding: 7px 2px 3px 2px; }
    QToolButton#primary { background: $accent; border-color: $accent; color: $on_signal; font-weight: bold; }
    QToolButton#primary:disabled { background: $border; border-color: $border; color: $muted; }
    QToolButton:focus, QToolButton#flat:focus, QToolButton#primary:focus, #rail QToolButton:focus,
    QPushButton:focus, QComboBox:focus, QLineEdit:focus { border-color: $text; }
    QLineEdit { padding: 0 2px; selection-background-color: $accent; selection-color: $on_signal; }
    QComboBox { padding-right: 22px; combobox-popup: 0; }
    QComboBox::drop-down { border: none; width: 0; }
    QComboBox#flat { background: transparent; border-color: transparent; min-height: 22px; }
    #card QToolButton#flat { min-height: 20px; max-height: 22px; }
    QComboBox QAbstractItemView::item { min-height: 26px; }

    QSlider { min-height: 20px; min-width: 72px; }
    QSlider::groove { height: 4px; background: $border; border-radius: 2px; }
    QSlider::sub-page { background: $accent; border-radius: 2px; }
    QSlider::handle { width: 16px; margin: -6px 0; border-radius: 7px; background: $accent; }
    QSlider::handle:focus { background: $text; }
    QProgressBar { background: $border; border: none; border-radius: 2px; max-height: 6px; min-height: 6px; }
    QProgressBar::chunk { background: $accent; border-radius: 2px; }
    QScrollBar { background: $window; width: 10px; height: 10px; }
    #card QScrollBar { background: $card; }
    QScrollBar::handle { background: $faint; border-radius: 2px; margin: 2px; min-height: 28px; }
    QScrollBar::handle:disabled { background: transparent; }
    QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
    QScrollBar::add-page, QScrollBar::sub-page, QSplitter::handle { background: transparent; }
  )";
  const std::initializer_list<std::pair<const char*, QColor>> colours = {
      {"$window", theme.window},
      {"$card", theme.card},
      {"$border", theme.border},
      {"$text", theme.text},
      {"$muted", theme.muted},
      {"$accent", theme.accent},
      {"$on_signal", theme.on_signal},
      {"$faint", mix(theme.muted, theme.window, 0.5)},
      {"$hover", mix(theme.card, theme.muted, 0.18)},
      {"$tint", mix(theme.card, theme.accent, 0.14)}};
  for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());

  // Hairlines stay one pixel; every other length follows the scale.
  QString scaled;
  qsizetype done = 0;
  for (const auto& length : QRegularExpression(R"(\b([2-9]|\d\d+)(?=px))").globalMatch(sheet)) {
    scaled +=
        sheet.mid(done, length.capturedStart() - done) + QString::number(theme.px(length.captured().toInt()));
    done = length.capturedEnd();
  }
  return scaled + sheet.mid(done);
}

QColor mix(const QColor& from, const QColor& to, double amount) {
  const auto between = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
  return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor with_alpha(QColor colour, double alpha) {
  colour.setAlphaF(static_cast<float>(alpha));
  return colour;
}

QFont sans(double pixels, bool bold) {
  QFont font;
  font.setPixelSize(std::max(1, qRound(pixels)));
  font.setBold(bold);
  return font;
}

QFont mono(double pixels, bool bold) {
  static const QString family = [] {
    for (const char* name : {"JetBrains Mono", "Cascadia Mono", "Menlo", "Consolas", "DejaVu Sans Mono"}) {
      if (QFontDatabase::hasFamily(name)) return QString(name);
    }
    return QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
  }();
  QFont font = sans(pixels, bold);
  font.setFamily(family);
  font.setStyleHint(QFont::Monospace);
  return font;
}

}  // namespace queens::desktop
