// The help sheet. Its keys are read from the menus and its symbols drawn by the board's own painter, so it
// cannot fall out of date.
#include <QActionGroup>
#include <QDialog>
#include <QPushButton>

#include "desktop/main_window.hpp"
#include "desktop/page.hpp"
#include "desktop/paint/board.hpp"
#include "desktop/paint/shapes.hpp"
#include "desktop/widgets/controls.hpp"

namespace queens::desktop {
namespace {

using lesson::Cell;
using lesson::Spotlight;

QLabel* sample(const lesson::Picture& picture, double pixel_ratio) {
  const int side = theme().px(32);
  BoardLayout layout({0, 0, 100, 100}, 1, false);
  layout.side = side;
  layout.margin = 100;  // Which puts the labels out of sight.
  layout.board = QRectF(2, 2, side, side);
  QPixmap pixmap(QSize(side + 4, side + 4) * pixel_ratio);
  pixmap.setDevicePixelRatio(pixel_ratio);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  paint_board(painter, layout, picture, Labels::from_zero, theme());
  painter.end();
  auto* label = new QLabel;
  label->setPixmap(pixmap);
  return label;
}

QLayout* symbols(double pixel_ratio) {
  auto* column = new QVBoxLayout;
  const auto add_picture = [&](const QString& meaning, const lesson::Picture& picture) {
    column->addLayout(in_row({sample(picture, pixel_ratio), plain_label(meaning), nullptr}, 10));
  };
  const auto add = [&](const QString& meaning, Cell cell, std::optional<Spotlight::Kind> spotlight = {}) {
    lesson::Picture picture{1, {cell}};
    if (spotlight) picture.spotlight = {*spotlight, {}};
    add_picture(meaning, picture);
  };
  add("Tested, and safe", {}, Spotlight::Kind::safe);
  add("Tested, and rejected", {}, Spotlight::Kind::rejected);
  add("Attacked", {.mark = Cell::Mark::attacked});
  add("Ruled out", {.mark = Cell::Mark::ruled_out});
  add("Being taken back", {}, Spotlight::Kind::taken_back);
  add("Tried, and taken back", {.mark = Cell::Mark::exhausted});
  add("Pinned", {.piece = Cell::Piece::pinned_queen});
  add("Blocked", {.mark = Cell::Mark::blocked});
  lesson::Picture spoiler{1, {{.piece = Cell::Piece::queen}}};
  spoiler.culprits = {Square{}};
  add_picture("Spoils the position", spoiler);
  column->addStretch();
  return column;
}

QLayout* keys(const QList<QMenu*>& menus) {
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(6);
  grid->setHorizontalSpacing(10);
  constexpr int per_column = 18;
  int entry = 0;
  for (const QMenu* menu : menus) {
    for (const QAction* action : menu->actions()) {
      if (action->shortcut().isEmpty()) continue;
      const int column = 2 * (entry / per_column);
      grid->addWidget(plain_label(action->shortcut().toString(QKeySequence::NativeText), "heading"),
                      entry % per_column, column, Qt::AlignRight);
      grid->addWidget(plain_label(action->text()), entry++ % per_column, column + 1);
    }
  }
  grid->setRowStretch(per_column, 1);
  return grid;
}

QWidget* section(const QString& heading, QLayout* contents) {
  auto* body = new QWidget;
  body->setAccessibleName(heading);
  body->setLayout(contents);
  return card(heading, body);
}

}  // namespace

void MainWindow::show_keys() {
  if (help_ == nullptr) {
    help_ = new QDialog(this);
    help_->setWindowTitle("Keys and symbols");
    auto* close = new QPushButton("Close");
    close->setAccessibleName("Close the help");
    connect(close, &QPushButton::clicked, help_, &QDialog::accept);
    auto* column = new QVBoxLayout(help_);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(new QWidget);
    column->addWidget(close, 0, Qt::AlignRight);
  }
  fill_help();
  help_->show();
  help_->raise();
}

void MainWindow::fill_help() {
  auto* sections = new QWidget;
  sections->setLayout(
      in_row({section("Symbols on the board", symbols(devicePixelRatio())),
              section("Keys for " + page_choice_->checkedAction()->text(), keys(page().menus))},
             12));
  auto* column = static_cast<QBoxLayout*>(help_->layout());
  delete column->itemAt(0)->widget();
  column->insertWidget(0, sections);
  sections->show();
}

}  // namespace queens::desktop
