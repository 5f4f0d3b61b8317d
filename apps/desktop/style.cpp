#include "desktop/style.hpp"

#include <QApplication>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QSvgRenderer>

#include "board/version.hpp"
#include "desktop/canvas.hpp"

namespace queens::desktop {
namespace {

/// Fusion, except that a click on a slider goes to that very place.
class Style : public QProxyStyle {
 public:
  Style() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* more) const override {
    return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                : QProxyStyle::styleHint(hint, option, widget, more);
  }
};

QPixmap rendered(QSvgRenderer svg, int side) {
  QPixmap picture(side, side);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  svg.render(&painter);
  return picture;
}

}  // namespace

void prepare_application() {
  QApplication::setOrganizationName("queens");
  QApplication::setApplicationName("queens-desktop");
  QApplication::setApplicationVersion(qt(program_version()));
  QApplication::setStyle(new Style);
  QApplication::setWindowIcon(rendered(QSvgRenderer(QString(":/queens.svg")), 256));
}

QString style_sheet(const draw::Theme& theme) {
  QString sheet = R"(
    * { color: $text; font-size: 13px; outline: none; }
    *:disabled { color: $faint; }
    QMainWindow, QDialog, QMenuBar { background: $window; }
    QMenuBar { border-bottom: 1px solid $border; }
    QMenuBar::item { padding: 4px 10px; background: transparent; }
    QMenuBar::item:selected, QMenu::item:selected { background: $tint; }
    QMenu, QToolTip, QComboBox QAbstractItemView { background: $card; border: 1px solid $border; padding: 4px;
                                                   selection-background-color: $tint; selection-color: $text; }
    QMenu::item { padding: 5px 18px 5px 10px; border-radius: 4px; }
    QMenu::separator { height: 1px; background: $border; margin: 4px 6px; }
    #panel { background: transparent; border: none; }
    QDialog QAbstractItemView, QAbstractSpinBox { background: $card; border: 1px solid $border; }
    QHeaderView::section { background: $window; border: none; padding: 3px; }
    #rail { background: $card; border-right: 1px solid $border; }
    #card { background: $card; border: 1px solid $border; border-radius: 10px; }
    #heading { color: $muted; font-size: 11px; font-weight: bold; }
    #muted { color: $muted; }
    #note { font-size: 15px; }
    #task { color: $accent; font-size: 15px; font-weight: bold; }
    #guide { background: $card; border: 2px solid $accent; border-radius: 10px; }
    #notice { background: $text; color: $card; border-radius: 8px; padding: 5px 16px; }

    QToolButton, QPushButton, QComboBox, QLineEdit { background: $card; border: 1px solid $border;
                                                     border-radius: 7px; padding: 0 5px; min-height: 30px; }
    QToolButton:hover, QPushButton:hover, QComboBox:hover { border-color: $muted; }
    QToolButton:pressed, QPushButton:pressed { background: $border; }
    QToolButton:checked { background: $tint; border-color: $accent; color: $accent; }
    QToolButton:disabled { background: transparent; }
    QToolButton#flat, #rail QToolButton { background: transparent; border-color: transparent; padding: 0 4px; }
    QToolButton#flat:hover, #rail QToolButton:hover { background: $hover; }
    QToolButton#flat:checked, #rail QToolButton:checked { background: $tint; }
    #rail QToolButton { font-size: 11px; padding: 7px 2px 3px 2px; }
    QToolButton#primary { background: $accent; border-color: $accent; color: $on-signal; font-weight: bold; }
    QToolButton#primary:disabled { background: $border; border-color: $border; color: $muted; }
    QToolButton:focus, QToolButton#flat:focus, QToolButton#primary:focus, #rail QToolButton:focus,
    QPushButton:focus, QComboBox:focus, QLineEdit:focus { border-color: $text; }
    QLineEdit { padding: 0 2px; selection-background-color: $accent; selection-color: $on-signal; }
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
  for (const auto& [name, colour] : theme.palette()) sheet.replace(qt("$" + name), qt(colour.hex()));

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

QIcon icon(std::string_view path, const QColor& colour) {
  if (path.empty()) return {};
  const QString svg = QString(R"(<svg viewBox="0 0 24 24"><path fill="none" stroke="%1" stroke-width="2" )"
                              R"(stroke-linecap="round" stroke-linejoin="round" d="%2"/></svg>)")
                          .arg(colour.name(), qt(path));
  return rendered(QSvgRenderer(svg.toUtf8()), 72);
}

QLabel* plain_label(const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setObjectName(role);
  return label;
}

QWidget* lined_up(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
  auto* whole = new QFrame;
  auto* line = new QBoxLayout(direction, whole);
  line->setContentsMargins({});
  line->setSpacing(spacing);
  for (QWidget* widget : widgets) line->addWidget(widget);
  return whole;
}

QBoxLayout& box_of(QWidget* widget) { return *static_cast<QBoxLayout*>(widget->layout()); }

}  // namespace queens::desktop
