#include "mark/assignment.hpp"

#include <fmt/format.h>

#include "board/geometry.hpp"
#include "count/published.hpp"
#include "notation/limits.hpp"
#include "queens/solve.hpp"

namespace queens::mark {
namespace {

/// A submission's solutions are all kept in memory. 15 queens have 2,279,184.
constexpr std::uint64_t most_listed = 3'000'000;
constexpr int largest_listed_empty_board = 16;

}  // namespace

std::size_t max_output_bytes(const Task& task) {
  constexpr std::uint64_t for_words = 16 << 20;
  constexpr std::uint64_t most = 1 << 30;
  // A framed square takes up to ten bytes, and an entry in a list up to sixteen.
  const std::uint64_t size = task.problem.size;
  const std::uint64_t per_board = size <= notation::max_drawn_size ? 10 * size * size + 200 : 16 * size;
  const BigCount boards = task.expect == Expect::all      ? *task.total
                          : task.expect == Expect::unique ? *task.classes
                                                          : 1;
  return std::min(for_words + static_cast<std::uint64_t>(boards) * per_board, most);
}

std::optional<Task> make_task(Board problem, Expect expect, const ReadOptions& reading,
                              const CountOptions& counting) {
  validate(problem);
  normalise(problem);
  if (expect == Expect::one || expect == Expect::last) {
    const Outcome outcome = solve(problem, {.patience = {counting.stop}}).outcome;
    if (outcome == Outcome::gave_up) return std::nullopt;
    return homework::with_known_totals({std::move(problem), expect, reading, outcome == Outcome::solved});
  }
  if (expect == Expect::unique && !is_empty(problem))
    throw InputError(
        "expecting 'unique' needs an empty board, because turning any other changes the problem");
  const std::string too_many =
      fmt::format("there are over {} solutions to compare; expect 'one' or 'count' instead", most_listed);
  const bool lists = expect != Expect::count;
  if (lists && is_empty(problem) && problem.size > largest_listed_empty_board) throw InputError(too_many);
  CountOptions options = counting;
  options.unique = expect == Expect::unique;
  std::optional<BigCount> total =
      is_empty(problem) && !options.unique ? counting::published_count(problem.size) : std::nullopt;
  if (!total) total = count(problem, options);
  if (!total) return std::nullopt;
  if (lists && *total > most_listed) throw InputError(too_many);
  Task task{std::move(problem), expect, reading};
  (options.unique ? task.classes : task.total) = total;
  return with_known_totals(std::move(task));
}

double Assignment::points() const {
  double sum = 0;
  for (const Test& test : tests) sum += test.points;
  return sum;
}

}  // namespace queens::mark
