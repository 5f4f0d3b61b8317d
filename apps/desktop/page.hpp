#pragma once

#include <QWidget>
#include <functional>

#include "lesson/picture.hpp"

class QMenu;

namespace queens::desktop {

/// Shows a short message over the window.
using Notify = std::function<void(const QString&)>;

/// One of the window's pages. Its menus, and so its keys, are in force only while it is shown.
class Page : public QWidget {
 public:
  /// Takes a board that was opened, pasted or dropped.
  virtual void open_board(const Board& board) = 0;
  /// Takes a size that was chosen on another page, unless that would lose something.
  virtual void follow_size(int size) = 0;
  /// What there is to copy, and to export as a picture.
  virtual Board board() const = 0;
  virtual lesson::Picture picture() const = 0;
  virtual void set_labels(Labels labels) = 0;

  QList<QMenu*> menus;
};

}  // namespace queens::desktop
