// One colour's count for every shape of a unit of necklaces.
#pragma once

#include <optional>

#include "count/kernel/shapes.hpp"
#include "count/kernel/vector_steps.hpp"

namespace queens::counting {

class ShapeCounts {
 public:
  /// Whether a matrix has a line for each shape of rows, or of columns.
  enum class Order { by_rows, by_columns };

  /// `squares` is the board with one line more. On it both colours are black, since one slides onto the
  /// other.
  ShapeCounts(const Squares& squares, Order order)
      : squares_(squares), order_(order), outer_(squares, Colour::black, true) {}

  /// Builds the outer list, unless it was last built for the same tiles. Returns false if stopped.
  bool prepare(TilePair tiles, const Shapes& rows, const Shapes& columns, JoinKind kind,
               const std::stop_token& stop);

  /// Fills the tables for the first `inner_necklaces` of the columns, and the outer ones up to `rank`.
  /// If stopped, they are left incomplete.
  void count(const Shapes& rows, const Shapes& columns, std::size_t inner_necklaces, std::uint32_t rank,
             JoinScratch& scratch, const std::stop_token& stop);

  /// How many counts `unpack` gives.
  std::size_t unpacked_size() const { return unpacked_size_; }
  /// Writes the counts for one outer necklace of rows and one of columns: a matrix for each inner necklace of
  /// columns. They must be followed by ShapeMatrix::slack more. Throws if a count passes 24 bits.
  void unpack(const Shapes& rows, std::size_t outer_rows, const Shapes& columns, std::size_t outer_columns,
              std::uint32_t* counts) const;

 private:
  /// The table of those inner sets that skip the same sections.
  struct Sheet {
    Table table;
    std::vector<std::uint32_t> places;  ///< Where each lane's counts begin, once unpacked.
  };

  const Squares& squares_;
  Order order_;
  OuterList outer_;
  TilePair tiles_;
  JoinKind kind_ = JoinKind::dense;
  std::array<Sheet, section_count> sheets_;
  std::size_t unpacked_size_ = 0;
};

}  // namespace queens::counting
