#pragma once

#include <QAbstractScrollArea>
#include <memory>

#include "desktop/page.hpp"
#include "desktop/widgets/background.hpp"
#include "queens/solve.hpp"

namespace queens::desktop {

/// A grid of a problem's solutions. It draws only what is in view, and finds solutions only a little ahead of
/// that.
class Gallery : public QAbstractScrollArea {
 public:
  /// Past this many the gallery ends, to bound its memory.
  static constexpr int most_solutions = 3'000'000;

  explicit Gallery(const Notify& notify);

  /// With `grouped`, one solution stands for all of its rotations and reflections.
  void open(const Board& problem, bool grouped);
  /// Lets the scroll bar span solutions that have not been found yet.
  void expect(int total);

  int found() const { return static_cast<int>(columns_.size()) / problem_.size; }
  bool complete() const { return complete_; }
  int selected() const { return selected_; }
  Solution solution(int index) const;
  QRect tile(int index) const;

  std::function<void()> on_change;  ///< More were found, or another was selected.

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void scrollContentsBy(int across, int down) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  int tiles() const { return complete_ ? found() : std::max(found(), expected_); }
  int per_row() const;
  QSize tile_size() const;
  int first_in_view() const;
  int end_of_view() const;
  void select(int index);
  void refresh();
  void fetch();
  void paint_tile(QPainter& painter, int index) const;

  Board problem_;
  bool grouped_ = false;
  std::shared_ptr<Solutions> source_;
  std::vector<std::uint8_t> columns_;  ///< The solutions found, end to end.
  bool complete_ = false;
  bool fetching_ = false;
  int expected_ = 0;
  int selected_ = 0;
  Background search_;
};

}  // namespace queens::desktop
