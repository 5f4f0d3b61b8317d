// A recording's variables over time, reduced to the few shapes that a board can have.
#pragma once

#include <climits>
#include <string>
#include <vector>

#include "recording/recording.hpp"

namespace queens::homework {

/// A number, a row of cells or a table of them. Truth values and characters are numbers too.
struct Shape {
  enum class Kind { other, number, row, table };
  enum class Cells { numbers, truths, letters };
  static constexpr int missing = INT_MIN;  ///< None, null, or a key that a dictionary lacks.

  Kind kind = Kind::other;
  Cells made_of = Cells::numbers;
  int width = 0;  ///< Of a table.
  std::vector<int> cells = {};

  int length() const { return static_cast<int>(cells.size()); }
  int at(int index) const { return index >= 0 && index < length() ? cells[index] : missing; }

  friend auto operator<=>(const Shape&, const Shape&) = default;
};

struct Sample {
  Index step = 0;
  Index shape = 0;
};

/// A variable, or a field of one. Where a function calls itself, the innermost call's variable counts.
struct Track {
  std::string name;       ///< "board", or "self.cells"
  Index function = none;  ///< `none` for a global.
  std::vector<Sample> samples = {};
};

struct Tracks {
  std::vector<Shape> shapes;
  std::vector<Track> all;

  const Shape& shape(const Sample& sample) const { return shapes[sample.shape]; }
};

Tracks follow_variables(const Recording& recording);

}  // namespace queens::homework
