#pragma once

#include <QIcon>

namespace queens::desktop {

enum class Icon {
  none,
  play,
  pause,
  stop,
  back,
  forward,
  over,
  out,
  backtrack,
  previous_solution,
  next_solution,
  plus,
  minus,
  undo,
  redo,
  chevron,
  learn,
  game,
  browse,
};

/// A vector icon that takes its colour from the theme each time that it is drawn.
QIcon icon(Icon which, bool on_accent = false);

}  // namespace queens::desktop
