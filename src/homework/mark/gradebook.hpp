// Moodle's grading worksheet, or Canvas's export of its gradebook. Only the cells for the marks are changed.
#pragma once

#include <span>

#include "mark/marks.hpp"

namespace queens::mark {

class Gradebook {
 public:
  /// Throws InputError if it is neither, or if it is not clear which column is the assignment's.
  Gradebook(std::string csv, const Assignment& assignment);

  bool lists(const Student& student) const { return !rows_of(student).empty(); }
  /// Moodle says so here, and not in its download.
  bool says_late(const Student& student) const;
  /// What the assignment is worth there. Scores are scaled to it.
  double full_marks() const { return full_marks_; }

  /// The cell of a student who needs a person, or who is excused, stays as it is.
  std::string filled_in(std::span<const Marked> all, const Assignment& assignment) const;

 private:
  struct Cell {
    std::string text;
    std::size_t from = 0, to = 0;  ///< In the file, with any quotes.
  };
  using Row = std::vector<Cell>;

  void split();
  std::optional<std::size_t> column_named(std::string_view name) const;
  void find_moodle_columns();
  void find_canvas_columns(const Assignment& assignment);
  std::vector<const Row*> rows_of(const Student& student) const;

  std::string csv_;
  char separator_ = ',';
  Row heading_;
  std::vector<Row> rows_;
  System system_ = System::unknown;
  std::size_t id_column_ = 0;
  std::size_t grade_column_ = 0;
  double full_marks_ = 0;
  bool has_decimal_comma_ = false;
};

}  // namespace queens::mark
