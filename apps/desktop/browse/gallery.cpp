#include "desktop/browse/gallery.hpp"

#include <QMouseEvent>
#include <QScrollBar>

#include "board/symmetry.hpp"
#include "desktop/paint/board.hpp"
#include "desktop/paint/shapes.hpp"

namespace queens::desktop {
namespace {

constexpr int found_ahead = 100;
constexpr auto batch_time = std::chrono::milliseconds(40);

}  // namespace

Gallery::Gallery(const Notify& notify) : search_(notify) {
  setAccessibleName("Solutions");
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Gallery::open(const Board& problem, bool grouped) {
  search_.cancel();
  problem_ = problem;
  grouped_ = grouped;
  source_ = std::make_shared<Solutions>(problem, grouped);
  columns_ = {};
  complete_ = fetching_ = false;
  expected_ = selected_ = 0;
  refresh();
}

void Gallery::expect(int total) {
  expected_ = total;
  refresh();
}

Solution Gallery::solution(int index) const {
  const auto first = columns_.begin() + std::ptrdiff_t{index} * problem_.size;
  return {first, first + problem_.size};
}

int Gallery::per_row() const {
  return std::max(1, viewport()->width() / theme().px(std::max(132, 96 + 4 * problem_.size)));
}

QSize Gallery::tile_size() const {
  const int width = std::max(1, viewport()->width() / per_row());
  return {width, width + theme().px(18)};
}

QRect Gallery::tile(int index) const {
  const QSize size = tile_size();
  return {QPoint(index % per_row() * size.width(),
                 index / per_row() * size.height() - verticalScrollBar()->value()),
          size};
}

int Gallery::first_in_view() const { return verticalScrollBar()->value() / tile_size().height() * per_row(); }

int Gallery::end_of_view() const {
  return first_in_view() + (viewport()->height() / tile_size().height() + 2) * per_row();
}

void Gallery::refresh() {
  const qint64 height = qint64{tile_size().height()} * ((tiles() + per_row() - 1) / per_row());
  verticalScrollBar()->setRange(
      0, static_cast<int>(std::clamp<qint64>(height - viewport()->height(), 0, INT_MAX / 2)));
  // An idle bar is invisible but keeps its room, since the height of the tiles depends on their width.
  verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
  verticalScrollBar()->setPageStep(viewport()->height());
  verticalScrollBar()->setSingleStep(tile_size().height() / 6);
  viewport()->update();
  fetch();
}

void Gallery::fetch() {
  const int wanted = std::min(end_of_view() + found_ahead, most_solutions) - found();
  if (!source_ || complete_ || fetching_ || wanted <= 0) return;
  fetching_ = true;
  search_.start([this, source = source_, wanted](const std::stop_token& stop, const Background::Send& send) {
    std::vector<std::uint8_t> batch;
    const auto end = std::chrono::steady_clock::now() + batch_time;
    for (int taken = 0; taken < wanted && std::chrono::steady_clock::now() < end; ++taken) {
      const auto next = source->next({stop});
      if (!next) break;
      for (const int column : *next) batch.push_back(static_cast<std::uint8_t>(column));
    }
    send([this, batch = std::move(batch), complete = source->finished()] {
      columns_.insert(columns_.end(), batch.begin(), batch.end());
      complete_ = complete;
      fetching_ = false;
      refresh();
      on_change();
    });
  });
}

void Gallery::paint_tile(QPainter& painter, int index) const {
  const Theme& colours = theme();
  const QRectF frame = tile(index).adjusted(2, 2, -2, -2);
  if (index == selected_)
    draw_rounded(painter, frame, 8, mix(colours.card, colours.accent, 0.14), QPen(colours.accent, 1.5));
  const double side = std::max(1.0, std::floor((frame.width() - colours.px(14)) / problem_.size));
  const double length = side * problem_.size;
  const QRectF board(std::round(frame.center().x() - length / 2),
                     std::round(frame.top() + (frame.width() - length) / 2), length, length);
  QString name = qt(with_commas(index + 1));
  if (index < found()) {
    const Solution shown = solution(index);
    paint_chequers(painter, board, problem_.size, colours);
    for (int row = 0; row < problem_.size; ++row) {
      const QRectF cell(board.left() + shown[row] * side, board.top() + row * side, side, side);
      side >= 12 ? draw_queen(painter, cell, colours.queen, Qt::NoPen)
                 : draw_disc(painter, cell.center(), side * 0.45, colours.queen);
    }
    if (grouped_) name += QString(" · family of %1").arg(images(shown).size());
  } else {
    draw_rounded(painter, board, 4, colours.border);
  }
  draw_text(painter, frame.adjusted(0, 0, 0, -colours.px(5)), Qt::AlignHCenter | Qt::AlignBottom, name,
            sans(colours.px(11)), index == selected_ ? colours.text : colours.muted);
}

void Gallery::paintEvent(QPaintEvent*) {
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  for (int index = first_in_view(); index < std::min(tiles(), end_of_view()); ++index)
    paint_tile(painter, index);
  if (tiles() > 0) return;
  draw_text(painter, viewport()->rect(), Qt::AlignCenter,
            complete_ ? "There is no solution." : "Looking for the first solution…", sans(theme().px(18)),
            theme().muted);
}

void Gallery::resizeEvent(QResizeEvent*) { refresh(); }

void Gallery::scrollContentsBy(int, int) {
  viewport()->update();
  fetch();
}

void Gallery::select(int index) {
  if (tiles() == 0) return;
  selected_ = std::clamp(index, 0, tiles() - 1);
  const QRect box = tile(selected_);
  QScrollBar* bar = verticalScrollBar();
  bar->setValue(bar->value() + std::min(box.top(), std::max(0, box.bottom() - viewport()->height())));
  viewport()->update();
  on_change();
}

void Gallery::mousePressEvent(QMouseEvent* event) {
  for (int index = first_in_view(); index < std::min(tiles(), end_of_view()); ++index) {
    if (tile(index).contains(event->pos())) return select(index);
  }
}

void Gallery::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left: return select(selected_ - 1);
    case Qt::Key_Right: return select(selected_ + 1);
    case Qt::Key_Up: return select(selected_ - per_row());
    case Qt::Key_Down: return select(selected_ + per_row());
    case Qt::Key_Home: return select(0);
    case Qt::Key_End: return select(tiles() - 1);
    default: QAbstractScrollArea::keyPressEvent(event);
  }
}

}  // namespace queens::desktop
