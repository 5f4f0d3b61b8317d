// The two views that are lists of rows: the code and the call stack.
#pragma once

#include <algorithm>
#include <optional>

#include "draw/theme.hpp"

namespace queens::draw {

/// Which rows of a list an area shows. Only whole rows are drawn.
struct Rows {
  Box area;
  double height = 1;
  int first = 0;

  int visible() const { return std::max(1, static_cast<int>(area.height / height)); }
  Box box(int row) const { return {area.left, area.top + (row - first) * height, area.width, height}; }
  /// Scrolls no further than needed. A negative row changes nothing.
  void reveal(int row) {
    if (row >= 0) first = std::clamp(first, std::max(0, row + 1 - visible()), row);
  }
};

struct Token {
  enum class Kind { plain, keyword, literal, comment };
  Kind kind = Kind::plain;
  std::string text;
};

/// A line of C, C++, Java or Python, cut up for colouring. The pieces add up to the line.
std::vector<Token> tokens_of(std::string_view line);

/// The largest type at which the lines fit across the area, and the code's core down it.
Rows code_rows(Box area, const lesson::Code& code, const Theme& theme);
void paint_code(Canvas& canvas, const Rows& rows, const lesson::Code& code, const Theme& theme);

Rows stack_rows(Box area, const lesson::Lane& lane, const Theme& theme);
/// The row of the running call, or -1.
int running_call(const lesson::Lane& lane);
void paint_stack(Canvas& canvas, const Rows& rows, const lesson::Lane& lane, std::optional<int> selected,
                 const Theme& theme);

}  // namespace queens::draw
