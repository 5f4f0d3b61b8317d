#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <functional>

#include "desktop/paint/board.hpp"
#include "desktop/paint/caption.hpp"

namespace queens::desktop {

/// Shows a picture of a board, and reports the squares chosen with the mouse or the keyboard.
class BoardView : public QWidget {
 public:
  BoardView(const QString& name, bool with_array);

  /// The picture's latest step is acted out over this many milliseconds.
  void show_picture(const lesson::Picture& picture, Labels labels, int milliseconds = 0);
  const lesson::Picture& picture() const { return picture_; }
  BoardLayout squares() const { return {rect(), picture_.size, with_array_}; }

  std::function<void(Square)> on_choose;  ///< A click, or Enter.
  std::function<void(Square)> on_mark;    ///< A right click, Shift and a click, or X.

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void point_at(std::optional<Square> square);

  bool with_array_;
  lesson::Picture picture_ = lesson::picture_of(Board{});
  Labels labels_ = Labels::from_zero;
  QVariantAnimation phase_;
  std::optional<Square> pointer_;
};

class CaptionView : public QWidget {
 public:
  explicit CaptionView(const QString& name);
  void show_caption(Caption caption);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  Caption caption_;
};

}  // namespace queens::desktop
