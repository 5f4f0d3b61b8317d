// Something to export: pages that can be painted on any canvas. It holds all that it needs, so it may go to
// another thread.
#pragma once

#include <functional>

#include "draw/canvas.hpp"
#include "lesson/player.hpp"

namespace queens::pages {

/// In the order of subject_names.
enum class Subject { board, tree, lesson, chart, experiment, slides, grid, worksheet };
inline constexpr std::array<std::string_view, 8> subject_names = {
    "board", "tree", "lesson", "chart", "experiment", "slides", "grid", "worksheet"};

inline constexpr int usual_frames = 300;
inline constexpr int most_frames = 5000;

struct ExportOptions {
  Subject subject = Subject::board;
  bool animated = false;
  int frames = usual_frames;               ///< The most steps in an animation, in slides or in a grid.
  std::optional<lesson::Step> first = {};  ///< Their range, which otherwise begins at the present step.
  lesson::Step last = lesson::last_step;
  std::optional<lesson::Pace> pace = {};
  std::uint64_t seed = 1;  ///< Of a worksheet.
};

struct Document {
  std::string stem;  ///< Of the file's name.
  std::string title;
  std::string description;
  draw::Size size;  ///< Of every page.
  std::function<void(draw::Canvas&, int page)> paint;
  int pages = 1;
  std::vector<std::string> formats = {"svg", "png", "pdf"};  ///< Those that can hold it.
  lesson::Pace pace = {};                                    ///< From one frame of an animation to the next.
  bool cut_short = false;                                    ///< There were more steps than frames.

  std::string board = {};  ///< As JSON, if it is a picture of one. An SVG carries it, to be opened again.

  /// How long a frame of an animation stays, in the hundredths of a second that a GIF counts in.
  int centiseconds(int page) const;
  std::string svg(int page, double scale = 1) const;
};

}  // namespace queens::pages
