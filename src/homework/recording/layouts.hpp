// The ways in which a variable can stand for a board.
#pragma once

#include <optional>
#include <vector>

#include "recording/recursion.hpp"
#include "recording/search.hpp"
#include "recording/tracks.hpp"

namespace queens::homework {

struct Layout {
  enum class Kind {
    grid,         ///< A cell for each square. `symbol` is a queen.
    filled_grid,  ///< The same, but anything other than `symbol` is a queen.
    pairs,        ///< A row and a column for each queen.
    slots,        ///< A column for each row; `symbol`, or what is off the board, means none.
    front_first,  ///< The same, in a list that grows at its front.
    overwritten,  ///< A column for each row down to the current one, and stale values below.
  };
  Kind kind = Kind::slots;
  int symbol = Shape::missing;

  // For `overwritten`: the slots are filled from `first` in steps of `direction`, and if the search calls
  // itself, the call at depth d fills slot `offset + direction * d`.
  int first = 0;
  int direction = 1;
  std::optional<int> offset = {};

  bool is_grid() const { return kind == Kind::grid || kind == Kind::filled_grid; }
};

/// Which of the variable's rows and columns are the board's.
struct Bounds {
  int size = 0;  ///< 0 while that is unknown.
  Square origin = {};
};

/// One variable, and what is needed to read it.
struct Subject {
  const Recording& recording;
  const Tracks& tracks;
  const Track& track;
  Recursion recursion;

  const Shape& shape(std::size_t sample) const { return tracks.shape(track.samples[sample]); }
  /// The most rows and columns that it has room for.
  Square capacity(const Layout& layout) const;
};

/// The layouts that are worth trying, the plainer ones first.
std::vector<Layout> possible_layouts(const Subject& subject);

Search read_search(const Subject& subject, const Layout& layout, const Bounds& bounds = {});

/// The layout for a row of slots that is overwritten, if its changes look like that.
std::optional<Layout> overwritten_layout(const Subject& subject);
void read_overwritten(const Subject& subject, const Layout& layout, const Bounds& bounds, Search& search);

/// The column that a slot names, if any. Digits in a string count.
std::optional<int> column_in(const Shape& row, int slot);

/// The square on the board, unless it is off it.
std::optional<Square> within(const Bounds& bounds, Square square);

}  // namespace queens::homework
