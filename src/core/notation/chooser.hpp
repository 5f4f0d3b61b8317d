// Boards are taken from the front of the rows, one at a time. Every recogniser says how many rows it can
// explain from there. The one that explains most is right, and a tie is an error that asks for --from.
#pragma once

#include "notation/reader.hpp"
#include "notation/row.hpp"

namespace queens::notation {

/// The rows that no board has taken yet. Asking for one that has not been read puts the choice off until it
/// has, so what a text means never depends on how it arrives.
class Rows {
 public:
  Rows(std::span<const Row> rows, bool& ran_out) : rows_(rows), ran_out_(&ran_out) {}

  const Row& front() const { return rows_.front(); }
  /// Null past the end.
  const Row* operator[](std::size_t i) const {
    if (i < rows_.size()) return &rows_[i];
    *ran_out_ = true;
    return nullptr;
  }
  /// Row `i` must exist.
  Rows from(std::size_t i) const { return {rows_.subspan(i), *ran_out_}; }

 private:
  std::span<const Row> rows_;
  bool* ran_out_;
};

struct Claim {
  std::size_t rows = 0;          ///< To be taken; 0 declines.
  std::size_t explained = rows;  ///< More if it needed others to be sure, and 0 for a last resort.
};

struct Recogniser {
  std::optional<Notation> notation;  ///< None for what may stand beside any.
  Claim (*claim)(Rows rows, const Reader& reader);
  /// Delivers the board in the first `count` rows, or throws InputError.
  void (*read)(Rows rows, std::size_t count, Reader& reader);
};

extern const Recogniser list_in_a_row, numbered_list, wrapped_list, lone_number;        // lists.cpp
extern const Recogniser drawn_grid, spaced_grid, ruler, decoration;                     // grid.cpp
extern const Recogniser pairs_of_numbers, chess_squares, stated_size, csplib_instance;  // squares.cpp
extern const Recogniser padded_arrays, region_map;                                      // lookalikes.cpp
extern const Recogniser sat_model;

class Chooser {
 public:
  explicit Chooser(Reader& reader) : reader_(reader) {}

  void add(Row row);
  /// Reads the boards that are certain, or at the end all of them.
  void choose(bool at_end);

 private:
  Reader& reader_;
  std::vector<Row> rows_;
  std::size_t wanted_ = 1;  ///< Doubles while a choice is put off, which keeps the time linear.
};

}  // namespace queens::notation
