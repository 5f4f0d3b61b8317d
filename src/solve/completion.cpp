#include "solve/completion.hpp"

#include "solve/endgame.hpp"
#include "solve/local_search.hpp"
#include "solve/sat.hpp"

namespace queens {

Completion complete(const Remainder& remainder, const Deadline& deadline) {
  if (remainder.open_rows() <= Endgame::max_rows) {
    Endgame endgame(remainder);
    if (!endgame.advance(deadline)) return {endgame.finished() ? Outcome::impossible : Outcome::gave_up};
    Completion completion{Outcome::solved};
    endgame.append_columns(completion.columns);
    return completion;
  }
  Random random(0);
  do {
    Completion completion = local_search(remainder, random, deadline);
    if (completion.outcome != Outcome::gave_up || deadline.passed()) return completion;
  } while (remainder.open_rows() > 1000);
  std::vector<Square> squares;
  for (const int row : remainder.rows()) {
    for (const int column : remainder.columns()) {
      if (remainder.allows({row, column})) squares.push_back({row, column});
    }
  }
  return sat_search(remainder, squares, deadline);
}

}  // namespace queens
