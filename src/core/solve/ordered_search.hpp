// Walks through a remainder's completions in a fixed order, without the thrashing of plain backtracking.
//
// Rows are filled from the top, and a queen stays only if `complete` finds that the rest can be done, so the
// walk never enters a barren subtree. The order is therefore independent of how `complete` works. Near the
// bottom that question costs more than it saves, and an Endgame takes over.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solve/endgame.hpp"

namespace queens {

class OrderedSearch {
 public:
  /// The order is lexicographic. With a seed, each row instead tries its columns in a shuffled order.
  explicit OrderedSearch(Remainder remainder, std::optional<std::uint64_t> seed = {});

  /// Moves to the next completion. False if there is none, or if the deadline passed first.
  bool advance(const Deadline& deadline);
  bool finished() const { return finished_; }

  /// The current completion's column for each open row.
  std::vector<int> columns() const;

 private:
  struct Choice {
    Square queen;
    int rank;  ///< Its place in the order in which the row tries its columns.
  };

  Outcome descend(const Deadline& deadline);
  void backtrack();

  Remainder remainder_;
  std::optional<std::uint64_t> seed_;
  std::vector<Choice> path_;
  int next_rank_ = 0;
  /// A known completion of the path, last row first, or nothing. Following it needs no search.
  std::vector<int> witness_;
  std::unique_ptr<Endgame> endgame_;
  bool finished_ = false;
};

}  // namespace queens
