// All that a painter can ask for. There is no clipping and no transform: painters work out their own
// coordinates, so that a window, a browser, a file and a test all receive the very same calls.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "draw/geometry.hpp"

namespace queens::draw {

struct Colour {
  std::uint32_t rgb = 0;
  double alpha = 1;

  Colour faded(double share) const { return {rgb, alpha * share}; }
  bool visible() const { return alpha > 0; }
  /// "#1f62d0", without the alpha.
  std::string hex() const;
  friend bool operator==(const Colour&, const Colour&) = default;
};

inline constexpr Colour clear{0, 0};

/// `amount` of the way from one colour to the other.
Colour mix(Colour from, Colour to, double amount);

/// Its ends and corners are round.
struct Pen {
  Colour colour = clear;
  double width = 1;
  double dash = 0;  ///< The length of a dash and of a gap; 0 for a solid line.
};

struct Font {
  double pixels = 13;
  bool bold = false;
  bool mono = false;
};

enum class Align { left, centre, right };

class Canvas {
 public:
  virtual ~Canvas() = default;

  /// A radius of half the side makes a disc.
  virtual void box(Box box, double radius, Colour fill, Pen edge) = 0;
  virtual void path(std::span<const Point> points, bool closed, Colour fill, Pen edge) = 0;
  /// One line of plain UTF-8, with `anchor` on its baseline.
  virtual void text(Point anchor, Align align, std::string_view text, Font font, Colour colour) = 0;
};

/// As set in DejaVu, which is wider than the other usual fonts, so that text which fits here fits everywhere.
double text_width(std::string_view text, Font font);

}  // namespace queens::draw
