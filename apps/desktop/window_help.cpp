// The help sheet. Its keys are read from the menus and its symbols drawn by the board's own painter, so it
// cannot fall out of date.
#include <QDialog>

#include "desktop/main_window.hpp"
#include "desktop/page.hpp"
#include "desktop/paint/board.hpp"
#include "desktop/paint/shapes.hpp"
#include "desktop/widgets/controls.hpp"

namespace queens::desktop {
namespace {

using lesson::Cell;
using lesson::Spotlight;

QLabel* sample(Cell cell, std::optional<Spotlight::Kind> spotlight, double pixel_ratio) {
  lesson::Picture picture{1, {cell}};
  if (spotlight) picture.spotlight = {*spotlight, {}};
  const int side = theme().px(32);
  BoardLayout layout({0, 0, 100, 100}, 1, false);
  layout.side = side;
  layout.margin = 100;  // Which puts the labels out of sight.
  layout.board = QRectF(2, 2, side, side);
  QPixmap pixmap(QSize(side + 4, side + 4) * pixel_ratio);
  pixmap.setDevicePixelRatio(pixel_ratio);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  paint_board(painter, layout, picture, lesson::Labels::from_zero, theme());
  painter.end();
  auto* label = new QLabel;
  label->setPixmap(pixmap);
  return label;
}

QLayout* symbols(double pixel_ratio) {
  auto* column = new QVBoxLayout;
  const auto add = [&](const QString& meaning, Cell cell, std::optional<Spotlight::Kind> spotlight = {}) {
    column->addLayout(in_row({sample(cell, spotlight, pixel_ratio), plain_label(meaning), nullptr}, 10));
  };
  add("Tested, and safe", {}, Spotlight::Kind::safe);
  add("Tested, and rejected", {}, Spotlight::Kind::rejected);
  add("Attacked", {.mark = Cell::Mark::attacked});
  add("Ruled out", {.mark = Cell::Mark::ruled_out});
  add("Being taken back", {}, Spotlight::Kind::taken_back);
  add("Tried, and taken back", {.mark = Cell::Mark::exhausted});
  add("Pinned", {.piece = Cell::Piece::pinned_queen});
  add("Blocked", {.mark = Cell::Mark::blocked});
  column->addStretch();
  return column;
}

}  // namespace

void MainWindow::show_keys() {
  auto* sheet = new QDialog(this);
  sheet->setAttribute(Qt::WA_DeleteOnClose);
  sheet->setWindowTitle("Keys and symbols");
  auto* keys = new QGridLayout;
  keys->setVerticalSpacing(4);
  keys->setHorizontalSpacing(12);
  constexpr int per_column = 16;
  int entry = 0;
  for (const QMenu* menu : page().menus) {
    for (const QAction* action : menu->actions()) {
      if (action->shortcut().isEmpty()) continue;
      const int column = 2 * (entry / per_column);
      keys->addWidget(plain_label(action->shortcut().toString(QKeySequence::NativeText), "heading"),
                      entry % per_column, column, Qt::AlignRight);
      keys->addWidget(plain_label(action->text()), entry++ % per_column, column + 1);
    }
  }
  auto* whole = new QHBoxLayout(sheet);
  whole->setContentsMargins(20, 20, 20, 20);
  whole->setSpacing(24);
  whole->addLayout(symbols(devicePixelRatio()));
  whole->addLayout(keys);
  sheet->show();
}

}  // namespace queens::desktop
