// Finding solutions: one, all of them in order, or the reason why there is none.
// Everything here honours pinned queens, blocked squares and excluded diagonals, and throws InputError for a
// malformed board. Every solution has passed `completes` before it is returned.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "queens/board.hpp"

namespace queens {

/// When to give up.
struct Patience {
  std::stop_token stop = {};
  std::optional<std::chrono::duration<double>> time_limit = {};
};

enum class Method {
  any,        ///< Whatever is fastest.
  first,      ///< The lexicographically first solution.
  construct,  ///< A formula. Only for an empty board.
  random,     ///< Depends on the board and the seed alone. Not uniform over all solutions.
};

struct SolveOptions {
  Method method = Method::any;
  std::uint64_t seed = 0;
  Patience patience = {};
};

enum class Outcome {
  solved,
  impossible,  ///< Proved to have no solution.
  gave_up,     ///< Stopped, or out of time.
};

struct SolveResult {
  Outcome outcome = Outcome::gave_up;
  Solution solution = {};  ///< Empty unless solved.
};

SolveResult solve(const Board& problem, const SolveOptions& options = {});

/// Pinned queens that cannot be completed together, though they can if any one of them is lifted. Empty if
/// the problem has no solution even without pins. Nothing if it has a solution, or if patience ran out.
std::optional<std::vector<Square>> blame(const Board& problem, const Patience& patience = {});

/// A problem's solutions in lexicographic order, each found when it is asked for.
class Solutions {
 public:
  /// `unique` keeps only the first of each solution's rotations and reflections. It needs an empty board.
  explicit Solutions(const Board& problem, bool unique = false);
  Solutions(Solutions&&) noexcept;
  Solutions& operator=(Solutions&&) noexcept;
  ~Solutions();

  /// Nothing if there are no more, or if patience ran out; after that, another call carries on.
  std::optional<Solution> next(const Patience& patience = {});

  /// Whether `next` has found that there are no more.
  bool finished() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace queens
