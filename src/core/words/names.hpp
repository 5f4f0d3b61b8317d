// What rows, columns and squares are called in sentences and on the board.
#pragma once

#include <string>
#include <string_view>

#include "queens/board.hpp"
#include "words/phrases.hpp"

namespace queens {

enum class Labels { from_zero, from_one, chess };

/// Reads "0", "1" or "chess". Throws InputError for anything else.
Labels parse_labels(std::string_view text);

struct Names {
  int size = 8;
  Labels labels = Labels::from_zero;

  std::string row_label(int row) const;        ///< "3"
  std::string column_label(int column) const;  ///< "1" or "b"
  std::string row(int row) const;              ///< "row 3" or "rank 5"
  std::string column(int column) const;        ///< "column 1" or "file b"
  std::string square(Square square) const;     ///< "row 3, column 1" or "square b5"
  std::string brief(Square square) const;      ///< "(3,1)" or "b5"
  std::string column_noun() const { return labels == Labels::chess ? "file" : "column"; }
};

}  // namespace queens
