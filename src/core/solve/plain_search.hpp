#pragma once

#include <cstdint>
#include <vector>

#include "solve/cover.hpp"
#include "solve/deadline.hpp"

namespace queens {

/// Backtracking on the row with the fewest squares left. Where there is no CaDiCaL, as in a browser, it
/// stands in for SatSearch, so that boards whose lines are too wide for CoverSearch still get a complete
/// search.
class PlainSearch {
 public:
  /// The cover must outlive the search.
  PlainSearch(const Remainder& /*remainder*/, const Cover& cover) : cover_(cover) {}

  /// Gives up after as much work as this many of a SAT solver's conflicts. Another call starts again.
  Completion run(std::int64_t conflicts, const Deadline& deadline);

 private:
  bool is_free(int square) const;
  void mark(int square, bool taken);
  Outcome fill(const Deadline& deadline);

  const Cover& cover_;
  std::vector<bool> taken_;   ///< By line.
  std::vector<int> columns_;  ///< By row.
  std::int64_t branches_left_ = 0;
};

}  // namespace queens
