#include "queens/solve.hpp"

#include <stdexcept>

#include "board/symmetry.hpp"
#include "queens/check.hpp"
#include "solve/completion.hpp"
#include "solve/construction.hpp"
#include "solve/local_search.hpp"
#include "solve/ordered_search.hpp"
#include "solve/textbook.hpp"

namespace queens {
namespace {

constexpr int largest_textbook_size = 13;

void verify(const Solution& solution, const Board& problem) {
  if (!completes(solution, problem))
    throw std::logic_error("internal error: the checker rejected a solution");
}

Completion construct(int size) {
  if (size == 2 || size == 3) return {Outcome::impossible};
  Solution solution(size);
  for (int row = 0; row < size; ++row) solution[row] = constructed_column(size, row);
  return {Outcome::solved, std::move(solution)};
}

Completion first_of(OrderedSearch search, const Deadline& deadline) {
  if (search.advance(deadline)) return {Outcome::solved, search.columns()};
  return {search.finished() ? Outcome::impossible : Outcome::gave_up};
}

Completion find_first(const Board& problem, const Deadline& deadline) {
  if (!is_empty(problem) || problem.size > largest_textbook_size) {
    return first_of(OrderedSearch(Remainder(problem)), deadline);
  }
  if (auto solution = textbook_solution(problem.size)) return {Outcome::solved, std::move(*solution)};
  return {Outcome::impossible};
}

/// Both stages give an answer that depends on the seed alone, whatever the machine or the SAT solver.
Completion find_random(const Board& problem, std::uint64_t seed, const Deadline& deadline) {
  constexpr int attempts = 16;
  Remainder remainder(problem);
  Random random(seed);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Completion completion = local_search(remainder, random, deadline);
    if (completion.outcome != Outcome::gave_up || deadline.passed()) return completion;
  }
  return first_of(OrderedSearch(std::move(remainder), seed), deadline);
}

Completion find(const Board& problem, const SolveOptions& options) {
  const Deadline deadline(options.patience);
  if (options.method == Method::construct && !is_empty(problem)) {
    throw InputError("the construction needs an empty board; the method \"any\" completes this one");
  }
  if (!problem.queens.empty() && !check(problem, 0).is_legal()) return {Outcome::impossible};
  if (options.method == Method::first) return find_first(problem, deadline);
  if (options.method == Method::random) return find_random(problem, options.seed, deadline);
  return is_empty(problem) ? construct(problem.size) : complete(Remainder(problem), deadline);
}

}  // namespace

SolveResult solve(const Board& problem, const SolveOptions& options) {
  validate(problem);
  Completion completion = find(problem, options);
  if (completion.outcome != Outcome::solved) return {completion.outcome};
  Solution solution = merge_with_pins(std::move(completion.columns), problem);
  verify(solution, problem);
  return {Outcome::solved, std::move(solution)};
}

std::optional<std::uint64_t> count_by_listing(const Board& problem, const Patience& patience) {
  if (!check(problem, 0).is_legal()) return 0;
  const Deadline deadline(patience);
  OrderedSearch search{Remainder(problem)};
  std::uint64_t count = 0;
  while (search.advance(deadline)) ++count;
  if (!search.finished()) return std::nullopt;
  return count;
}

struct Solutions::State {
  Board problem;
  bool unique;
  std::optional<OrderedSearch> search = {};  ///< Absent once there is nothing more to find.
};

Solutions::Solutions(const Board& problem, bool unique) : state_(new State{problem, unique}) {
  if (unique && !is_empty(problem)) {
    throw InputError("solutions are unique up to symmetry only on an empty board, with no pins or blocks");
  }
  normalise(state_->problem);
  if (check(problem, 0).is_legal()) state_->search.emplace(Remainder(problem));
}

Solutions::Solutions(Solutions&&) noexcept = default;
Solutions& Solutions::operator=(Solutions&&) noexcept = default;
Solutions::~Solutions() = default;

std::optional<Solution> Solutions::next(const Patience& patience) {
  const Deadline deadline(patience);
  auto& [problem, unique, search] = *state_;
  while (search && !deadline.passed() && search->advance(deadline)) {
    Solution solution = merge_with_pins(search->columns(), problem);
    verify(solution, problem);
    if (!unique || is_canonical(solution)) return solution;
    // From the middle of the first row on, every solution's mirror image has come before it.
    if (2 * solution.front() >= problem.size) search.reset();
  }
  if (search && search->finished()) search.reset();
  return std::nullopt;
}

bool Solutions::finished() const { return !state_->search; }

}  // namespace queens
