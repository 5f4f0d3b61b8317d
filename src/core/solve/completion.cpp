// Completion is NP-complete, and no one tool suits every board. Those that can take the problem run in turns,
// for twice as long each round, so a poor guess about which suits it costs only a constant factor. Turns are
// measured in steps, not seconds, so the answer does not depend on the machine's speed.
#include "solve/completion.hpp"

#include <limits>

#include "solve/cover_search.hpp"
#include "solve/endgame.hpp"
#include "solve/local_search.hpp"
#include "solve/plain_search.hpp"
#include "solve/sat.hpp"
#include "solve/weight_bound.hpp"

namespace queens {
namespace {

#ifdef __EMSCRIPTEN__
using AnyWidthSearch = PlainSearch;
#else
using AnyWidthSearch = SatSearch;
#endif

// Past this, a proof would not fit in memory, let alone be found.
constexpr std::int64_t max_exact_squares = 250'000;

// One turn of each. A branch takes about a three-hundredth of the time of a conflict.
constexpr std::int64_t branches_a_turn = 100'000;
constexpr std::int64_t conflicts_a_turn = 300;
constexpr std::int64_t sweeps_a_turn = 500;

/// Up to here CoverSearch nearly always wins, so it gets most of the time.
constexpr int most_rows_for_backtracking = 64;

Completion play_endgame(const Remainder& remainder, const Deadline& deadline) {
  Endgame endgame(remainder);
  if (!endgame.advance(deadline)) return {endgame.finished() ? Outcome::impossible : Outcome::gave_up};
  Completion completion{Outcome::solved};
  endgame.append_columns(completion.columns);
  return completion;
}

class Portfolio {
 public:
  Portfolio(const Remainder& remainder, const Deadline& deadline)
      : remainder_(remainder), deadline_(deadline) {}

  Completion run() {
    const bool is_small = remainder_.open_rows() <= CoverSearch::max_line_width;
    if (!is_small && search_locally(2)) return std::move(answer_);
    if (remainder_.allows_at_most(max_exact_squares)) {
      search_exactly();
    } else {
      search_locally(std::numeric_limits<std::int64_t>::max());
    }
    return std::move(answer_);
  }

 private:
  /// Keeps the answer, and says whether the work is over.
  bool settles(Completion answer) {
    answer_ = std::move(answer);
    return answer_.outcome != Outcome::gave_up || deadline_.passed();
  }

  bool search_locally(std::int64_t attempts) {
    for (; attempts > 0; --attempts) {
      if (settles(local_search(remainder_, random_, deadline_))) return true;
    }
    return false;
  }

  void search_exactly() {
    const Cover cover(remainder_);
    if (settles({cover.has_perfect_matching() ? Outcome::gave_up : Outcome::impossible})) return;
    std::optional<CoverSearch> backtracking;
    if (cover.rows <= CoverSearch::max_rows && cover.widest_line() <= CoverSearch::max_line_width) {
      backtracking.emplace(cover);
    }
    const std::int64_t lead = backtracking && cover.rows <= most_rows_for_backtracking ? 16 : 1;
    WeightBound bound(cover);
    std::optional<AnyWidthSearch> sat;
    for (std::int64_t turns = 1;; turns *= 2) {
      if (backtracking && settles(backtracking->run(turns * branches_a_turn, deadline_))) return;
      if (settles(bound.run(turns * sweeps_a_turn / lead, deadline_))) return;
      if (search_locally(4 * turns / lead)) return;
      if (turns < lead) continue;
      if (!sat) sat.emplace(remainder_, cover);
      if (settles(sat->run(turns / lead * conflicts_a_turn, deadline_))) return;
    }
  }

  const Remainder& remainder_;
  const Deadline& deadline_;
  Random random_{0};
  Completion answer_;
};

}  // namespace

Completion complete(const Remainder& remainder, const Deadline& deadline) {
  if (remainder.open_rows() <= Endgame::max_rows) return play_endgame(remainder, deadline);
  return Portfolio(remainder, deadline).run();
}

}  // namespace queens
