// The three signal colours are a blue, a vermilion and a bluish green, after Okabe and Ito's
// colour-blind-safe palette, and no state is told by colour alone.
#pragma once

#include <vector>

#include "draw/canvas.hpp"
#include "lesson/lane.hpp"

namespace queens::draw {

struct Theme {
  Colour window;
  Colour card;
  Colour border;
  Colour text;
  Colour muted;
  Colour accent;
  Colour good;
  Colour bad;
  Colour on_signal;  ///< Text on any of the three above.
  Colour light_square;
  Colour dark_square;
  Colour queen;
  Colour queen_edge;
  bool is_dark = false;
  double scale = 1;  ///< Of text and controls, which grow with the window.

  static Theme light();
  static Theme dark();

  double px(double length) const { return std::round(length * scale); }
  Colour of(lesson::Tone tone) const {
    return tone == lesson::Tone::good ? good : tone == lesson::Tone::bad ? bad : accent;
  }
  /// The colours of controls, by the names that the front ends' style sheets use.
  std::vector<std::pair<std::string, Colour>> palette() const;

  friend bool operator==(const Theme&, const Theme&) = default;
};

}  // namespace queens::draw
