#include "words/names.hpp"

namespace queens {

Labels parse_labels(std::string_view text) {
  if (text == "0") return Labels::from_zero;
  if (text == "1") return Labels::from_one;
  if (text == "chess") return Labels::chess;
  throw InputError("labels must be 0, 1 or chess");
}

std::string Names::row_label(int row) const {
  return std::to_string(labels == Labels::chess ? size - row : labels == Labels::from_one ? row + 1 : row);
}

std::string Names::column_label(int column) const {
  if (labels != Labels::chess) return row_label(column);
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + (rest - 1) % 26));
  }
  return letters;
}

std::string Names::row(int row) const {
  return (labels == Labels::chess ? "rank " : "row ") + row_label(row);
}

std::string Names::column(int column) const { return column_noun() + " " + column_label(column); }

std::string Names::brief(Square square) const {
  if (labels == Labels::chess) return column_label(square.column) + row_label(square.row);
  return "(" + row_label(square.row) + "," + column_label(square.column) + ")";
}

std::string Names::square(Square square) const {
  if (labels == Labels::chess) return "square " + column_label(square.column) + row_label(square.row);
  return row(square.row) + ", " + column(square.column);
}

}  // namespace queens
