// What rows, columns, squares and numbers are called in sentences and on the board.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "queens/board.hpp"

namespace queens::lesson {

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
};

std::string capitalised(std::string text);
std::string with_commas(std::string digits);
inline std::string with_commas(std::uint64_t number) { return with_commas(std::to_string(number)); }
/// "1 square", "1,024 squares".
std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace queens::lesson
